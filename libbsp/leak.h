#pragma once

#include "libbsp/hulls.h"

#include <optional>

namespace maplint {

/// The compiler fills all that lies outside a sealed map, and leaves it open when it finds a leak.
/// Both throw DamagedTree.
bool is_leaked(const Hulls& hulls, const Bounds& world);
/// The directions along the axes in which nothing lies between the point and the outside.
std::vector<Vec3> ways_out(const Hulls& hulls, const Bounds& world, Vec3 point);

} // namespace maplint
