#pragma once

#include "libgame/folders.h"
#include "libmap/content/asset_path.h"

namespace maplint {

/// A list of the server, and the setting that gives it another name.
struct ServerList {
    std::string_view usual_file;
    std::string_view setting;
};

/// What a server's content folders hold besides the files of its maps.
struct ServerFiles {
    Names startup_cfgs; ///< The console runs these as a server starts.
    ServerList map_cycle, map_votes, plugin_list;
    std::string_view add_vote_command;
    std::string_view default_cfg; ///< The game reads it for every map, before the map's own cfg.
    std::string_view admins;
    std::string_view plugins;
    std::string_view addons; ///< Metamod, AMX Mod X and their plugins.
    std::string_view logs;
    std::string_view player_models; ///< Players choose these themselves.
    Names map_content;              ///< Where the files of maps lie, besides WADs at the top.
    Names generated;                ///< The game writes a file there for each map, under its name.
    Names spray_wads;
};

} // namespace maplint
