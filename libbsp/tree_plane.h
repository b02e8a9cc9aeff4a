#pragma once

#include "libmap/base/geometry.h"

#include <array>
#include <cmath>

namespace maplint {

constexpr std::array<double Vec3::*, 3> axis_parts{&Vec3::x, &Vec3::y, &Vec3::z};

/// Whether the box lies in front (1), behind (-1), or on both sides (0). What passes by less than `slack`
/// does not count.
inline int side_of(const Plane& plane, const Bounds& box, double slack) {
    const Vec3 normal = plane.normal;
    const double height = plane.height_of((box.min + box.max) * 0.5);
    const double spread =
        dot({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}, (box.max - box.min) * 0.5);
    if (height - spread >= -slack) {
        return 1;
    }
    return height + spread <= slack ? -1 : 0;
}

/// A plane, with a fast way for those along an axis.
struct TreePlane {
    Plane plane;
    double Vec3::* axis = nullptr; ///< Null for a slanted one.

    explicit TreePlane(const Plane& given) : plane(given) {
        for (const auto part : axis_parts) {
            if (std::abs(plane.normal.*part) == 1 && dot(plane.normal, plane.normal) == 1) {
                axis = part;
            }
        }
    }

    /// The box around the part of `box` that lies on one side. The plane cuts it.
    Bounds narrowed(Bounds box, bool is_front) const {
        if (axis != nullptr) {
            const double sign = plane.normal.*axis;
            Vec3& corner = is_front == (sign > 0) ? box.min : box.max;
            corner.*axis = plane.distance * sign;
            return box;
        }
        // A box that stayed whole would be cut again by planes that miss the part, into cells that are empty.
        constexpr double rounding = 0.005;
        const Vec3 inward = is_front ? plane.normal : plane.normal * -1;
        const Vec3 deepest{inward.x > 0 ? box.max.x : box.min.x, inward.y > 0 ? box.max.y : box.min.y,
                           inward.z > 0 ? box.max.z : box.min.z};
        const double depth = std::abs(plane.height_of(deepest)) + rounding;
        for (const auto part : axis_parts) {
            if (std::abs(inward.*part) * (box.max.*part - box.min.*part) > depth) {
                Vec3& corner = inward.*part > 0 ? box.min : box.max;
                corner.*part = deepest.*part - (depth / inward.*part);
            }
        }
        return box;
    }
};

} // namespace maplint
