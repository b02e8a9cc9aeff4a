#pragma once

#include "libmap/base/geometry.h"

#include <string>

namespace maplint::test {

/// All is first made to rise along x, and then turned about the z axis. Walls stay upright.
struct Warp {
    double yaw = 0;
    double slope = 0;

    Vec3 point(Vec3 at) const { return turned(at + up(slope * at.x), yaw); }

    Plane plane(const Plane& flat) const {
        const Vec3 normal = turned(flat.normal - Vec3{slope * flat.normal.z, 0, 0}, yaw);
        return {normal * (1 / length(normal)), flat.distance / length(normal)};
    }

    Bounds box(Vec3 min, Vec3 max) const {
        Bounds around;
        for (const double x : {min.x, max.x}) {
            for (const double y : {min.y, max.y}) {
                around.add(bounds_of(point({x, y, min.z}), point({x, y, max.z})));
            }
        }
        return around;
    }
};

/// With its hulls. Its doors slide only up and down, so no angle changes.
std::string turned_map(const std::string& path, const Warp& warp);

} // namespace maplint::test
