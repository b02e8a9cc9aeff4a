#pragma once

#include "libplay/space/arrival.h"

namespace maplint {

struct FloorCell {
    Vec3 origin;             ///< Of a player who stands there.
    std::uint32_t start = 0; ///< Which of the starting points leads here.
};

/// The floor that a player reaches by steps and slopes, without a jump or a fall. Nearest first.
struct Walk {
    std::vector<FloorCell> cells;
    bool reached_bound = false;
};

constexpr std::size_t most_floor_cells = 100'000;

Walk walk_from(const Space& space, std::span<const Vec3> starts);

} // namespace maplint
