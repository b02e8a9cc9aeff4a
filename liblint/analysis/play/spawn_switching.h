#pragma once

#include "liblint/analysis/map_facts.h"
#include "libplay/map/links.h"

#include <optional>

namespace maplint {

/// A time at which a map has no spawn point on.
struct SpawnsOff {
    EntityId spawn = 0;
    const Link* last_link = nullptr; ///< What switches that one off. Null when none is on as the map starts.
};

/// The first spawn point, if all of them start off and nothing switches one on at once.
std::optional<EntityId> find_spawns_off_at_start(const MapFacts& facts);
std::optional<SpawnsOff> find_spawns_off(const MapFacts& facts);

} // namespace maplint
