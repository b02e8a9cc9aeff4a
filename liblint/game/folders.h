#pragma once

#include "libmap/base/text.h"

#include <algorithm>
#include <array>

namespace maplint {

/// The folders in the game's own, in the order in which it searches them.
inline constexpr std::array<std::string_view, 4> content_folders{"svencoop_addon", "svencoop_hd", "svencoop",
                                                                 "svencoop_downloads"};

/// The folders at the top of a content folder, besides maps.
inline constexpr std::array<std::string_view, 7> asset_folders{"models",  "sound",  "sprites",  "gfx",
                                                               "scripts", "events", "overviews"};

constexpr std::string_view scripts_folder = "scripts/maps/";
/// The one folder in which a map's scripts may write.
constexpr std::string_view script_store_folder = "scripts/maps/store/";

/// Linux servers look for these, and for the folders at the top, in lower case only.
inline constexpr std::array<std::string_view, 3> lower_case_folders{scripts_folder, "gfx/env/",
                                                                    "gfx/detail/"};

/// What follows a map's name in the files of maps/ that only the server reads.
inline constexpr std::array server_side_files{".cfg", ".res", "_skl.cfg", "_readme.txt"};
/// A trigger_save writes this beside the map.
constexpr std::string_view saved_state_suffix = ".save";

/// What a map loses when it gets a new name. Of two that end alike, the longer comes first.
inline constexpr std::array carried_side_files{"_skl.cfg",    ".cfg",        "_motd.txt",
                                               "_detail.txt", "_readme.txt", ".txt"};

/// The game offers these files of a map to players by itself, with or without a .res.
inline constexpr std::array offered_side_files{".res", ".txt", "_motd.txt", ".gmr", ".gsr"};

inline bool is_content_folder_name(std::string_view name) {
    return std::ranges::any_of(content_folders,
                               [name](std::string_view other) { return iequals(name, other); });
}

inline bool is_top_folder_name(std::string_view name) {
    return iequals(name, "maps") || std::ranges::any_of(asset_folders, [name](std::string_view other) {
               return iequals(name, other);
           });
}

/// The path that a file has in a release, and so in the .res.
inline std::string release_path(std::string_view path) {
    for (const std::string_view folder : lower_case_folders) {
        if (istarts_with(path, folder)) {
            return std::string(folder).append(path.substr(folder.size()));
        }
    }
    const std::string_view top = before(path, "/");
    return is_top_folder_name(top) ? lower(top).append(path.substr(top.size())) : std::string(path);
}

} // namespace maplint
