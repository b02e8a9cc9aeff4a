#include "libmap/base/polygon.h"

namespace maplint {
namespace {

constexpr double beyond_any_map = 1 << 20;
constexpr double on_plane = 0.001;

Polygon square_on(const Plane& plane) {
    Vec3 across = cross(plane.normal, std::abs(plane.normal.z) < 0.9 ? up(1) : Vec3{1, 0, 0});
    across = across * (beyond_any_map / length(across));
    const Vec3 along = cross(plane.normal, across);
    const Vec3 middle = plane.normal * plane.distance;
    return {middle + across + along, middle + across - along, middle - across - along,
            middle - across + along};
}

void keep_behind(const Plane& plane, Polygon& polygon, Polygon& scratch) {
    if (std::ranges::all_of(polygon, [&](Vec3 corner) { return plane.height_of(corner) <= on_plane; })) {
        return;
    }
    scratch.clear();
    Vec3 from = polygon.back();
    for (const Vec3 to : polygon) {
        const double from_height = plane.height_of(from);
        const double to_height = plane.height_of(to);
        if ((from_height < -on_plane && to_height > on_plane) ||
            (from_height > on_plane && to_height < -on_plane)) {
            scratch.push_back(lerp(from, to, from_height / (from_height - to_height)));
        }
        if (to_height <= on_plane) {
            scratch.push_back(to);
        }
        from = to;
    }
    polygon.swap(scratch);
}

/// Clipping a huge square leaves errors in the last digits, which would change a truncated origin.
Vec3 snapped(Vec3 v) {
    const auto snap = [](double value) { return std::round(value * 1024) / 1024; };
    return {snap(v.x), snap(v.y), snap(v.z)};
}

} // namespace

std::optional<Plane> plane_through(Vec3 p0, Vec3 p1, Vec3 p2) {
    const Vec3 direction = cross(p0 - p1, p2 - p1);
    if (!is_finite(direction) || length(direction) < 1e-5) {
        return std::nullopt;
    }
    const Vec3 normal = direction * (1 / length(direction));
    return Plane{normal, dot(normal, p0)};
}

Polygon face_on(const Plane& plane, std::span<const Plane> planes) {
    Polygon polygon = square_on(plane);
    Polygon scratch;
    for (const Plane& other : planes) {
        keep_behind(other, polygon, scratch);
    }
    return polygon;
}

Bounds reach_behind(std::span<const Plane> planes) {
    // Faces along the axes come first, then each face's neighbours. Most faces of a round brush then soon
    // lie inside the bounds so far, and need no more clipping.
    std::vector<Plane> sorted(planes.begin(), planes.end());
    const auto axial = static_cast<std::size_t>(
        std::ranges::partition(sorted,
                               [](const Plane& plane) {
                                   return std::max({std::abs(plane.normal.x), std::abs(plane.normal.y),
                                                    std::abs(plane.normal.z)}) == 1;
                               })
            .begin() -
        sorted.begin());
    const std::size_t slanted = sorted.size() - axial;
    Bounds bounds;
    Polygon scratch;
    for (std::size_t face = 0; face < sorted.size(); ++face) {
        Polygon polygon = square_on(sorted[face]);
        const Bounds known = bounds.grown({on_plane, on_plane, on_plane});
        const auto adds_nothing = [&] {
            return std::ranges::all_of(polygon,
                                       [&](Vec3 corner) { return known.overlaps({corner, corner}); });
        };
        for (std::size_t step = 0; step < sorted.size() && (step < axial || !adds_nothing()); ++step) {
            const std::size_t turn = step - axial;
            const std::size_t away = turn % 2 == 0 ? turn / 2 : slanted - 1 - (turn / 2);
            keep_behind(
                sorted[step < axial ? step : axial + ((std::max(face, axial) - axial + away) % slanted)],
                polygon, scratch);
        }
        for (const Vec3 corner : polygon) {
            bounds.add(snapped(corner));
        }
    }
    return bounds;
}

Bounds bounds_behind(std::span<const Plane> planes) {
    const Bounds bounds = reach_behind(planes);
    const bool open = !(length(bounds.size()) < beyond_any_map);
    return open ? Bounds{} : bounds;
}

} // namespace maplint
