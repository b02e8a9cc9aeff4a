#include "libbsp/leak.h"

#include <algorithm>

namespace maplint {
namespace {

constexpr std::array<Vec3, 6> axis_directions{
    {{0, 0, 1}, {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};

/// Where a line from `point` is well past the world's box.
Vec3 beyond(const Bounds& world, Vec3 point, Vec3 direction) {
    constexpr double margin = 64;
    const double farthest =
        std::max({dot(world.min, direction), dot(world.max, direction), dot(point, direction)});
    return point + direction * (farthest - dot(point, direction) + margin);
}

} // namespace

bool is_leaked(const Hulls& hulls, const Bounds& world) {
    return std::ranges::all_of(axis_directions, [&](Vec3 direction) {
        return hulls.contents(0, Hull::point, beyond(world, world.centre(), direction)) == Contents::empty;
    });
}

std::vector<Vec3> ways_out(const Hulls& hulls, const Bounds& world, Vec3 point) {
    std::vector<Vec3> ways;
    std::ranges::copy_if(axis_directions, std::back_inserter(ways), [&](Vec3 direction) {
        return hulls.is_open_between(point, beyond(world, point, direction));
    });
    return ways;
}

} // namespace maplint
