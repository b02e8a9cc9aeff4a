#pragma once

#include "libbsp/faces.h"
#include "libmap/base/polygon.h"

namespace maplint {

struct Surface {
    Polygon corners; ///< Relative to the model's origin, and clockwise from the front.
    Vec3 normal;

    Vec3 middle() const;
};

/// None for a face that points outside its lumps.
std::optional<Surface> surface_of(const BspFile& bsp, const Face& face);

} // namespace maplint
