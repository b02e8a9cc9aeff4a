#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// A trigger that players can set off, and that names the next map.
struct Exit {
    const Entity* entity = nullptr;
    std::string_view key;
    std::string_view map;                 ///< As the trigger names it. It may be empty.
    const CfgLine* replaced_by = nullptr; ///< The cfg's nextmap, where players go there instead.
};

/// None while the cfg cannot be read, since it may close or replace any of them.
std::vector<Exit> find_exits(const MapFacts& facts);
/// The settings of the cfg that name a map to go on with.
std::vector<const CfgLine*> next_map_settings(const MapFacts& facts);
/// A release has its maps in maps/ itself, so it cannot hold the map of such a name.
inline bool has_a_folder(std::string_view map_name) {
    return map_name.find_first_of("/\\") != std::string_view::npos;
}
/// A map beside this one counts as found, and beside a source so does its source.
FileStatus status_of_map(const MapFacts& facts, std::string_view name);

} // namespace maplint
