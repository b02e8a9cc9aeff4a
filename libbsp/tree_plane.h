#pragma once

#include "libmap/base/geometry.h"

#include <cmath>
#include <utility>

namespace maplint {

/// How far in front of a plane the middle of the box is, and how much further its corners are at most.
inline std::pair<double, double> height_and_spread(const Plane& plane, const Bounds& box) {
    const Vec3 slope{std::abs(plane.normal.x), std::abs(plane.normal.y), std::abs(plane.normal.z)};
    return {plane.height_of((box.min + box.max) * 0.5), dot(slope, (box.max - box.min) * 0.5)};
}

/// Whether the box lies in front (1), behind (-1), or on both sides (0). What passes by less than `slack`
/// does not count.
inline int side_of(const Plane& plane, const Bounds& box, double slack) {
    const auto [height, spread] = height_and_spread(plane, box);
    if (height - spread >= -slack) {
        return 1;
    }
    return height + spread <= slack ? -1 : 0;
}

inline bool is_axial(const Plane& plane) {
    const Vec3 normal = plane.normal;
    return (normal.x != 0 ? 1 : 0) + (normal.y != 0 ? 1 : 0) + (normal.z != 0 ? 1 : 0) == 1 &&
           dot(normal, normal) == 1;
}

/// The plane, turned so that the side of a node's first or second child is in front.
constexpr Plane facing(const Plane& plane, std::size_t child) {
    const double sign = child == 0 ? 1 : -1;
    return {plane.normal * sign, plane.distance * sign};
}

/// The box around the part of a box that lies in front of a plane that cuts it.
inline Bounds part_in_front(const Plane& plane, const Bounds& box) {
    const auto& [normal, distance] = plane;
    if (is_axial(plane)) {
        return {{normal.x > 0 ? distance : box.min.x, normal.y > 0 ? distance : box.min.y,
                 normal.z > 0 ? distance : box.min.z},
                {normal.x < 0 ? -distance : box.max.x, normal.y < 0 ? -distance : box.max.y,
                 normal.z < 0 ? -distance : box.max.z}};
    }
    // A box that stayed whole would be cut again by planes that miss the part, into cells that hold no point.
    constexpr double rounding = 0.005;
    const auto [height, spread] = height_and_spread(plane, box);
    const double depth = height + spread + rounding;
    const auto least = [depth](double slope, double min, double max) {
        return slope * (max - min) > depth ? max - (depth / slope) : min;
    };
    const auto most = [&least](double slope, double min, double max) { return -least(-slope, -max, -min); };
    return {{least(normal.x, box.min.x, box.max.x), least(normal.y, box.min.y, box.max.y),
             least(normal.z, box.min.z, box.max.z)},
            {most(normal.x, box.min.x, box.max.x), most(normal.y, box.min.y, box.max.y),
             most(normal.z, box.min.z, box.max.z)}};
}

} // namespace maplint
