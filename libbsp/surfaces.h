#pragma once

#include "libbsp/bsp_file.h"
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
    explicit Surfaces(const BspFile& bsp);

    /// A face that points outside its lumps is left out.
    std::vector<Surface> of(const BrushModel& model) const;

private:
    std::optional<Surface> surface(std::string_view face) const;

    Records planes_;
    Records vertices_;
    Records edges_;
    Records surfedges_;
    Records faces_;
    Records texinfo_;
    std::vector<std::string> texture_names_;
};

} // namespace maplint
