#pragma once

#include "libmap/content/map_cfg.h"

// The text files of a server, which the game reads in other ways than a map's cfg.
namespace maplint {

/// A file that the console runs, such as server.cfg or mapvote.cfg. Each command with its first argument.
std::vector<CfgLine> read_console_commands(const SideFile& file);

/// The maps of mapcycle.txt. A second word on a map's line holds its rules, and a third is a map again.
std::vector<CfgLine> read_map_cycle(const SideFile& file);

/// The value of each "script" in default_plugins.txt.
std::vector<std::string_view> read_plugin_list(const SideFile& file);

} // namespace maplint
