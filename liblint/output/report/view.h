#pragma once

#include "libmap/base/geometry.h"
#include <string_view>

namespace maplint {

/// A way of looking at the map along one axis. A pixel of the drawing is a unit of the map.
struct View {
    std::string_view name;
    Vec3 right;
    Vec3 upward;

    Vec3 to_viewer() const { return cross(right, upward); }
    bool is_top() const { return upward.z == 0; }

    std::int64_t x(Vec3 point) const { return rounded(dot(point, right)); }
    std::int64_t y(Vec3 point) const { return rounded(-dot(point, upward)); }

    static std::int64_t rounded(double value) {
        constexpr double farthest = 1e7;
        return std::isnan(value) ? 0 : std::llround(std::clamp(value, -farthest, farthest));
    }
};

} // namespace maplint
