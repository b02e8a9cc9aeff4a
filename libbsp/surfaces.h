#pragma once

#include "libbsp/faces.h"
#include "libmap/base/polygon.h"

namespace maplint {

struct Surface {
    Polygon corners; ///< Relative to the model's origin.
    Vec3 normal;
    bool is_sky = false;
    bool is_liquid = false;
};

/// The visible faces of a map, for drawing it.
class Surfaces {
public:
    explicit Surfaces(const BspFile& bsp) : bsp_(bsp), corners_(bsp) {}

    /// A face that points outside its lumps is left out.
    std::vector<Surface> of(const BrushModel& model) const;
    std::optional<Surface> surface(const Face& face) const;

private:
    const BspFile& bsp_;
    Corners corners_;
};

} // namespace maplint
