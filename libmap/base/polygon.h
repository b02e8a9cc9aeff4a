#pragma once

#include "libmap/base/geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace maplint {

using Polygon = std::vector<Vec3>;

/// The plane of a .map face, facing out of its brush. None when the points lie on one line.
std::optional<Plane> plane_through(Vec3 p0, Vec3 p1, Vec3 p2);

/// The corners of the face that one of the planes gives their solid. Empty when it gives none.
Polygon face_on(const Plane& plane, std::span<const Plane> planes);
/// Like bounds_behind(), but an open solid has bounds too, which pass those of any map.
Bounds reach_behind(std::span<const Plane> planes);
/// The bounds of the solid that lies behind every plane. Empty when the planes enclose nothing.
Bounds bounds_behind(std::span<const Plane> planes);

} // namespace maplint
