#pragma once

#include "libplay/map/level.h"

namespace maplint {

/// A walk off a floor that the player lives through. Both points are their feet.
struct Fall {
    Vec3 edge;
    Vec3 bottom;
};

/// Places from which there may be no way out. Points are the origins of crouching players.
struct Hollows {
    std::function<std::optional<std::size_t>(Vec3)> hollow_at;
    /// For each, points on floors over it, from which one may step in.
    std::vector<std::vector<Vec3>> rims;
    double least_drop = 0;
    /// A fall through such a trigger does not count.
    std::function<bool(EntityId)> may_rescue;
};

/// For each hollow, a fall into it from one of its rims, as the map starts. Throws DamagedTree and TooLarge.
std::vector<std::optional<Fall>> find_falls(const Level& level, const Bounds& world, const Hollows& hollows);

} // namespace maplint
