#pragma once

#include "libmap/base/text.h"
#include <algorithm>

namespace maplint {

using Names = std::vector<std::string_view>;

/// Both ignore case.
inline bool is_among(std::string_view text, const Names& names) {
    return std::ranges::any_of(names, [text](std::string_view name) { return iequals(text, name); });
}

inline bool starts_with_any(std::string_view text, const Names& starts) {
    return std::ranges::any_of(starts, [text](std::string_view start) { return istarts_with(text, start); });
}

/// The folders in the one that a game is installed in.
struct InstallFolders {
    Names content; ///< In the order in which the game searches them.
    Names stock;   ///< Those of them that it ships with.
    std::string_view base, addon, downloads;
    std::string_view fgd; ///< With a wildcard, it means those of `base` alone.
    Names marks;          ///< Files of `base` that tell the game from a folder of maps.
    Names stock_marks;    ///< A few files that ship in `stock`, and that every list of the game has.
    Names borrowed;       ///< Those of `content` that are another game's.
    /// Custom files usually lie in `base` too, so that only a list can say what is stock.
    bool mixes_files = false;
};

/// Where things lie in a content folder.
struct ContentFolders {
    Names assets; ///< The folders at the top, besides maps.
    /// Linux servers look for these, and for the folders at the top, in lower case only.
    Names lower_case;
    std::string_view scripts;
    std::string_view script_store; ///< The one folder in which a map's scripts may write.

    // What follows a map's name in the files of maps/.
    Names server_side_files;   ///< Only the server reads them.
    Names offered_side_files;  ///< The game offers them to players by itself, with or without a .res.
    Names carried_side_files;  ///< A new name loses them. Of two that end alike, the longer comes first.
    std::string_view briefing; ///< Players read it, and so download it.
    std::string_view stock_sentences;
    std::string_view saved_state; ///< A trigger_save writes it.

    bool is_top_folder(std::string_view name) const {
        return iequals(name, "maps") || is_among(name, assets);
    }

    /// The path that a file has in a release, and so in the .res.
    std::string release_path(std::string_view path) const {
        for (const std::string_view folder : lower_case) {
            if (istarts_with(path, folder)) {
                return std::string(folder).append(path.substr(folder.size()));
            }
        }
        const std::string_view top = before(path, "/");
        return is_top_folder(top) ? lower(top).append(path.substr(top.size())) : std::string(path);
    }
};

} // namespace maplint
