#pragma once

#include "libbsp/cell_tree.h"

#include <cstdint>
#include <vector>

namespace maplint {

/// An opening between two cells.
struct Portal {
    std::uint32_t one = 0;
    std::uint32_t other = 0;
    float bottom = 0;
    float top = 0;
};

/// A face that holds a player up: of the world, or of an obstacle.
struct Ground {
    std::uint32_t cell = 0; ///< The one above it.
    Bounds bounds;
    double normal_z = 1;
    /// Its run of `corners`. Empty where it fills its box, as seen from above.
    std::uint32_t first_corner = 0;
    std::uint32_t corner_count = 0;
    std::uint32_t cover = 0; ///< That of the one obstacle whose face it is, if any.
};

struct CellFaces {
    std::vector<Portal> portals;
    std::vector<Ground> grounds;
    std::vector<Vec3> corners;
};

/// Throws TooLarge.
CellFaces find_cell_faces(const CellTree& tree);

} // namespace maplint
