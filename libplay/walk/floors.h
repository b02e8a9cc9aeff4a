#pragma once

#include "libplay/map/level.h"

namespace maplint {

struct FloorPoint {
    Vec3 origin;             ///< Of a player who stands there.
    std::uint32_t start = 0; ///< Which of the starting points leads here.
};

/// The floor that a player reaches by steps and slopes, without a jump or a fall. Nearest first.
struct Floors {
    std::vector<FloorPoint> points;
    bool reached_bound = false;
};

constexpr std::size_t most_floor_points = 25'000;

/// As the map starts, and through each door that can open. Throws DamagedTree.
Floors floors_from(const Level& level, const Bounds& world, std::span<const Vec3> starts);

} // namespace maplint
