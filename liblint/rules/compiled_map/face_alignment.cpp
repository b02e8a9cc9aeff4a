#include "liblint/analysis/compile/solids.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libmap/base/polygon.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace maplint {
namespace {

/// The compiler warns under the first. RAD stops only at 0, so between the two, rounding decides.
constexpr double nearly_along = 1e-5;
constexpr double exactly_along = 1e-14;

bool has_axis_along_normal(const SourceFace& face, double least) {
    const Vec3 texture_normal = cross(face.u.whole(), face.v.whole());
    return std::abs(dot(texture_normal, face.plane.normal)) <= least * length(texture_normal);
}

/// The compiler cuts a face into parts of 240 pixels. It never ends when one is too thin, and a map holds
/// only so many.
bool has_tiny_scale(const SourceFace& face, std::span<const Vec3> corners) {
    constexpr double pixels_in_a_part = 240;
    constexpr double thinnest_part = 0.05;
    constexpr double most_faces = 65'535;
    double parts = 1;
    for (const Vec3 axis : {face.u.whole(), face.v.whole()}) {
        const auto [least, most] =
            std::ranges::minmax(collect(corners, [&](Vec3 corner) { return dot(corner, axis); }));
        parts *= std::max(1.0, (most - least) / pixels_in_a_part);
        if (pixels_in_a_part / length(axis) < thinnest_part) {
            return true;
        }
    }
    return parts > most_faces;
}

/// A cheap test that lets nearly every face pass.
bool may_have_tiny_scale(const SourceFace& face, const Solid& solid) {
    constexpr double harmless_pixels = 50'000;
    const double pixels_in_a_unit = std::max(length(face.u.whole()), length(face.v.whole()));
    return pixels_in_a_unit * std::max(length(solid.bounds.size()), 16.0) > harmless_pixels;
}

/// Tells the faces that the compiler surely keeps: it drops those that are covered, or outside the map.
class KeptFaces {
public:
    explicit KeptFaces(const MapFacts& facts) : view_(facts.solids()) {
        for (const Entity& entity : facts.map().entities) {
            // The compiler does not count an entity at 0 0 0 as being inside.
            if (!entity.brush_model && !(entity.origin() == Vec3{})) {
                inside_.push_back(entity.origin());
            }
        }
    }

    bool has(const Solid& solid, const SourceFace& face, const Polygon& corners) {
        Vec3 middle;
        std::ranges::for_each(corners, [&](Vec3 corner) {
            middle = middle + corner * (1.0 / static_cast<double>(corners.size()));
        });
        std::vector<Vec3> points = collect(corners, [&](Vec3 corner) { return lerp(corner, middle, 0.125); });
        points.insert(points.begin(), middle);
        return std::ranges::any_of(points, [&](Vec3 point) {
            const Vec3 front = point + face.plane.normal * 0.5;
            return view_.free_part(point + face.plane.normal * 0.05, front, solid.entity) == 1 &&
                   (!solid.is_in_world() || is_inside(front, 2));
        });
    }

private:
    /// Whether a few straight steps lead from the point to an entity.
    bool is_inside(Vec3 point, int steps) {
        constexpr std::size_t most_tried = 6;
        constexpr double longest_step = 512;
        if (view_.is_spent()) {
            return false;
        }
        std::vector<Vec3> near(std::min(most_tried, inside_.size()));
        std::ranges::partial_sort_copy(inside_, near, [&](Vec3 a, Vec3 b) {
            return dot(a - point, a - point) < dot(b - point, b - point);
        });
        if (std::ranges::any_of(near, [&](Vec3 entity) { return view_.free_part(point, entity) == 1; })) {
            return true;
        }
        constexpr std::array<Vec3, 6> ways{
            {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
        return steps > 0 && std::ranges::any_of(ways, [&](Vec3 way) {
                   const double room = longest_step * view_.free_part(point, point + way * longest_step);
                   return room > 2 && is_inside(point + way * (room / 2), steps - 1);
               });
    }

    SolidsView view_;
    std::vector<Vec3> inside_;
};

void check_face(const Solid& solid, const SourceFace& face, KeptFaces& kept, Reporter& report) {
    const bool is_along_normal = has_axis_along_normal(face, nearly_along);
    if ((!is_along_normal && !may_have_tiny_scale(face, solid)) || !face.has_plane() ||
        !kind_of_texture(face.texture).is_lit || !solid.shows_textures()) {
        return;
    }
    const Polygon corners = face_on(face.plane, solid.brush->planes());
    if (corners.size() < 3 || (!is_along_normal && !has_tiny_scale(face, corners))) {
        return;
    }
    const bool is_sure =
        (!is_along_normal || has_axis_along_normal(face, exactly_along)) && kept.has(solid, face, corners);
    report.add(texture_invalid, is_sure ? Severity::error : Severity::warning,
               {.entity = solid.entity,
                .location = solid.location_of(face),
                .subject = show(solid.position()),
                .spot = solid.position()},
               fmt::format("the texture {} {} on a face of {}, so the compile {}", quote(face.texture),
                           is_along_normal ? "has an axis that points straight out"
                                           : "has a scale that is far too small",
                           solid.words(), is_sure ? "fails" : "may fail, unless that face is hidden"),
               is_along_normal ? "select the face, and align its texture to Face or World"
                               : "select the face, and give its texture a scale near 1");
}

void check_face_alignment(const MapFacts& facts, Reporter& report) {
    if (facts.solids().empty()) {
        return;
    }
    KeptFaces kept(facts);
    for (const Solid& solid : facts.solids()) {
        if (solid.is_closed()) {
            std::ranges::for_each(solid.brush->faces,
                                  [&](const SourceFace& face) { check_face(solid, face, kept, report); });
        }
    }
}

} // namespace

RuleFamily face_alignment_rules() {
    return {.group = RuleGroup::compiled_map,
            .check_map = check_face_alignment,
            .also_reports = {&texture_invalid}};
}

} // namespace maplint
