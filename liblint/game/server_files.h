#pragma once

#include "liblint/game/folders.h"
#include "libmap/content/asset_path.h"

#include <algorithm>
#include <array>

// What a server's content folders hold besides the files of its maps.
namespace maplint {

/// The console runs these as a server starts.
inline constexpr std::array startup_cfg_files{"autoexec.cfg", "server.cfg"};

/// A list of the server, and the setting that gives it another name.
struct ServerList {
    std::string_view usual_file;
    std::string_view setting;
};
constexpr ServerList map_cycle_list{"mapcycle.txt", "mapcyclefile"};
constexpr ServerList map_vote_list{"mapvote.cfg", "mapvotecfgfile"};
constexpr ServerList plugin_list{"default_plugins.txt", "plugin_list_file"};
constexpr std::string_view add_vote_command = "addvotemap";

/// The game reads it for every map, before the map's own cfg.
constexpr std::string_view default_cfg_file = "default_map_settings.cfg";
constexpr std::string_view plugins_folder = "scripts/plugins/";
/// Metamod, AMX Mod X and their plugins.
constexpr std::string_view addons_folder = "addons/";
constexpr std::string_view logs_folder = "logs/";
constexpr std::string_view admins_file = "admins.txt";
constexpr std::string_view plugin_entry_point = "PluginInit";
/// Players choose these models themselves.
constexpr std::string_view player_models_folder = "models/player/";

/// Where the files of maps lie, besides WADs at the top.
inline constexpr std::array map_content_folders{"maps/",    "models/",     "sound/",     "sprites/",
                                                "gfx/env/", "gfx/detail/", "overviews/", "scripts/maps/"};
/// The game writes a file here for each map, under its name.
inline constexpr std::array generated_folders{"maps/graphs/", "maps/soundcache/"};
/// They hold a player's spray.
inline constexpr std::array spray_wads{"tempdecal.wad", "pldecal.wad"};

inline bool is_generated(std::string_view path) {
    return std::ranges::any_of(generated_folders,
                               [path](const char* folder) { return istarts_with(path, folder); });
}

/// Whether it lies where the files of maps do. The server's own settings, logs and programs lie elsewhere.
inline bool is_map_content(std::string_view path) {
    if (folder_of(path).empty()) {
        return iends_with(path, ".wad") &&
               std::ranges::none_of(spray_wads, [path](const char* wad) { return iequals(path, wad); });
    }
    return !istarts_with(path, script_store_folder) &&
           std::ranges::any_of(map_content_folders,
                               [path](const char* folder) { return istarts_with(path, folder); });
}

} // namespace maplint
