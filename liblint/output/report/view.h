#pragma once

#include "libbsp/surfaces.h"
#include "liblint/analysis/map_facts.h"

#include <set>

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

/// The faces that a player would see, where they stand as the map starts.
std::vector<Surface> gather_surfaces(const MapFacts& facts);

/// SVG for the faces that look towards the viewer, from far to near, and the others that it sees edge on.
std::string draw_terrain(const std::vector<Surface>& surfaces, const View& view);

/// A kind of thing in the picture. The style is a class in report.css.
struct MarkKind {
    std::string_view style;
    std::string_view words;
};

/// SVG for the catches, spawn points, trigger_hurts, the route, pits and a leak, with their labels. Adds each
/// kind that it draws.
std::string draw_marks(const MapFacts& facts, const View& view, const Bounds& frame,
                       std::set<const MarkKind*>& drawn);

} // namespace maplint
