#pragma once

#include "libmap/base/geometry.h"

#include <span>

namespace maplint {

/// The corners of a convex polygon, in either order, as seen from above. Their heights do not count.
using Outline = std::span<const Vec3>;

double area_of(Outline outline);
/// 0 where they overlap.
double distance_between(Outline one, Outline other);
/// On its rim, or the point itself if that is inside.
Vec3 nearest_in(Outline outline, Vec3 point);

} // namespace maplint
