#pragma once

#include "libplay/search/search.h"

#include <optional>

namespace maplint {

/// Where the floor that players have got to comes nearest to a place that they have not. Both points are at
/// their feet.
struct Gap {
    Vec3 from;
    Vec3 to;
    bool is_in_sight = false;
    bool leads_to_floor = false; ///< Otherwise `to` is the place itself, which no floor is near.
};

/// The gap on the way to an entity that players must get at. None when no player fits near it.
std::optional<Gap> find_gap(const Search& stuck, EntityId goal, bool looks_past_doors);

} // namespace maplint
