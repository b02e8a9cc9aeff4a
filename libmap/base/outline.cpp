#include "libmap/base/outline.h"

namespace maplint {
namespace {

/// Over 0 for a point to the left of the line.
double side_of_line(Vec3 from, Vec3 to, Vec3 point) {
    return cross(to - from, point - from).z;
}

double signed_area_of(Outline outline) {
    double twice = 0;
    for (std::size_t at = 2; at < outline.size(); ++at) {
        twice += side_of_line(outline[0], outline[at - 1], outline[at]);
    }
    return twice / 2;
}

/// Whether all of `other` lies outside one of the sides.
bool has_a_side_between(Outline one, Outline other) {
    const double inwards = signed_area_of(one) < 0 ? -1 : 1;
    for (std::size_t from = one.size() - 1, to = 0; to < one.size(); from = to++) {
        if (std::ranges::all_of(
                other, [&](Vec3 point) { return inwards * side_of_line(one[from], one[to], point) < 0; })) {
            return true;
        }
    }
    return false;
}

double squared_distance(Vec3 one, Vec3 other) {
    const Vec3 way{other.x - one.x, other.y - one.y, 0};
    return dot(way, way);
}

Vec3 nearest_on_rim(Outline outline, Vec3 point) {
    Vec3 nearest = outline.front();
    double least = squared_distance(nearest, point);
    for (std::size_t from = outline.size() - 1, to = 0; to < outline.size(); from = to++) {
        const Vec3 side{outline[to].x - outline[from].x, outline[to].y - outline[from].y, 0};
        const double share = side == Vec3{} ? 0 : dot(point - outline[from], side) / dot(side, side);
        const Vec3 foot = lerp(outline[from], outline[to], std::clamp(share, 0.0, 1.0));
        if (const double distance = squared_distance(foot, point); distance < least) {
            nearest = foot;
            least = distance;
        }
    }
    return nearest;
}

} // namespace

double area_of(Outline outline) {
    return std::abs(signed_area_of(outline));
}

double distance_between(Outline one, Outline other) {
    if (!has_a_side_between(one, other) && !has_a_side_between(other, one)) {
        return 0;
    }
    double least = Bounds::unbounded;
    for (const auto& [points, rim] : {std::pair(one, other), std::pair(other, one)}) {
        for (const Vec3 point : points) {
            least = std::min(least, horizontal_distance(nearest_on_rim(rim, point), point));
        }
    }
    return least;
}

Vec3 nearest_in(Outline outline, Vec3 point) {
    return has_a_side_between(outline, {&point, 1}) ? nearest_on_rim(outline, point) : point;
}

} // namespace maplint
