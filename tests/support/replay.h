#pragma once

#include "tests/support/loaded_map.h"

namespace maplint::test {

constexpr std::size_t no_limit = SIZE_MAX / 2;

struct Tally {
    int moves = 0;
    int made = 0;
    std::string missed;
    std::vector<Vec3> trail; ///< The feet in each frame. Rides, climbs and missed moves are straight lines.
};

/// Lets a mover make each move of the map's shown walks, in a new run that has only their deeds and times.
void replay(const LoadedMap& map, Tally& tally);

} // namespace maplint::test
