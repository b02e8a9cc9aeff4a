#include "liblint/analysis/compile/solids.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace maplint {
namespace {

constexpr Rule brush_invalid{"brush-invalid",
                             Severity::error,
                             "The compiler refuses a brush",
                             R"(
The brush is not closed, has no volume, has a face with no plane or two faces in one plane, or is past the edge of the
world. Or its textures make it two things at once, such as water and wall. Or it is of a kind that must not be
where it is, such as an ORIGIN brush in the world, or a second one in an entity. CLIP or NULL on one face is fine.

In Hammer and J.A.C.K., Go to Brush Number takes the two numbers. Those of the exported .map are the ones
that count.
)",
                             {"A brush of mymap.map has water on one face, and stone on the others.",
                              "It has water on all its faces."}};

constexpr std::string_view draw_again =
    "delete the brush and draw it again, or undo what was done to its corners";

struct BrushFault {
    std::string words; ///< What the brush is or has.
    std::string_view help;
    const SourceFace* face = nullptr;
};

/// The later of two faces that the compiler takes for one plane, whichever way they face.
const SourceFace* repeated_plane(const SourceBrush& brush) {
    constexpr double same_direction = 0.0001;
    constexpr double same_distance = 0.04;
    // Along a direction that no editor prefers, only planes that are nearly parallel are neighbours.
    constexpr Vec3 askew{0.267, 0.535, 0.801};
    auto sorted = collect(brush.faces, [&](const SourceFace& face) {
        return std::pair(std::abs(dot(face.plane.normal, askew)), &face);
    });
    std::ranges::sort(sorted);
    for (auto one = sorted.begin(); one != sorted.end(); ++one) {
        for (auto other = one + 1; other != sorted.end() && other->first - one->first < 2 * same_direction;
             ++other) {
            const auto [earlier, later] = std::minmax(one->second, other->second);
            const Vec3 normal = earlier->plane.normal;
            const Vec3 gap =
                later->plane.normal - (dot(normal, later->plane.normal) > 0 ? normal : normal * -1);
            if (std::max({std::abs(gap.x), std::abs(gap.y), std::abs(gap.z)}) < same_direction &&
                std::abs(earlier->plane.height_of(later->point.whole())) < same_distance) {
                return later;
            }
        }
    }
    return nullptr;
}

std::optional<BrushFault> fault_of_shape(const Solid& solid, double edge) {
    const std::vector<SourceFace>& faces = solid.brush->faces;
    if (faces.empty()) {
        return BrushFault{"has no faces", "remove its two braces from the file"};
    }
    if (!solid.is_built() && !solid.filling.is_marker()) {
        return std::nullopt;
    }
    if (const auto flat = std::ranges::find(faces, false, &SourceFace::has_plane); flat != faces.end()) {
        return BrushFault{"has a face whose three points are in one line", draw_again, &*flat};
    }
    if (const SourceFace* twin = repeated_plane(*solid.brush)) {
        return BrushFault{"has two faces in one plane",
                          "merge the two faces, or move a corner so that they are not flat together", twin};
    }
    if (solid.bounds.empty()) {
        return BrushFault{"has no volume", draw_again};
    }
    if (!solid.is_closed()) {
        return BrushFault{"is not closed",
                          "a face is gone, or faces the wrong way; delete the brush and draw it again"};
    }
    const Bounds box = solid.bounds.moved(
        solid.is_in_world() || solid.filling.is_marker() ? Vec3{} : solid.entity->origin() * -1);
    if (std::max({-box.min.x, -box.min.y, -box.min.z, box.max.x, box.max.y, box.max.z}) > edge &&
        solid.entity->find("zhlt_transform") == nullptr) {
        return BrushFault{fmt::format("goes past the edge of the world, {} units from 0 0 0", show(edge)),
                          "move it in; if it looks small in the editor, delete it and draw it again"};
    }
    return std::nullopt;
}

/// Remembers what the brushes so far have given their entity.
class ContentsJudge {
public:
    std::optional<BrushFault> fault_of(const Solid& solid) {
        const auto [contents, deciding, conflicting] = solid.filling;
        if (conflicting != nullptr) {
            return BrushFault{fmt::format("has the textures {} and {}, which make different kinds of brush",
                                          quote(deciding->texture), quote(conflicting->texture)),
                              "give water, ORIGIN, HINT and the like to all faces of a brush, or to none",
                              conflicting};
        }
        if (solid.filling.is_marker()) {
            return fault_of_marker(solid);
        }
        const bool is_plain = solid.brush->entity == 0 || solid.owner == BrushOwner::group;
        const bool needs_world = contents == BrushContents::sky || contents == BrushContents::current ||
                                 contents == BrushContents::translucent;
        const bool is_wet_detail = contents >= BrushContents::water && contents <= BrushContents::lava &&
                                   solid.entity->integer("zhlt_detaillevel") > 0;
        if ((needs_world && !is_plain) || is_wet_detail) {
            return BrushFault{fmt::format("has the texture {}, which a {} cannot have",
                                          quote(deciding->texture), solid.entity->classname),
                              "move the brush to the world, or give it another texture", deciding};
        }
        return std::nullopt;
    }

private:
    std::optional<BrushFault> fault_of_marker(const Solid& solid) {
        const bool is_origin = solid.filling.contents == BrushContents::origin;
        const std::string_view name = is_origin ? "ORIGIN" : "BOUNDINGBOX";
        if (solid.brush->entity == 0 || (!is_origin && solid.owner == BrushOwner::group)) {
            return BrushFault{fmt::format("has the texture {} and is part of the world", name),
                              "select it with the brushes that it belongs to, and tie them to their entity"};
        }
        if (std::exchange(is_origin ? with_origin_ : with_box_, solid.entity) == solid.entity) {
            return BrushFault{fmt::format("is the second {} brush of its entity", name),
                              "delete one of the two"};
        }
        if (is_origin && solid.brush->follows_origin_key) {
            return BrushFault{"is an ORIGIN brush in an entity that has the key \"origin\" too",
                              "remove the key"};
        }
        return std::nullopt;
    }

    const Entity* with_origin_ = nullptr;
    const Entity* with_box_ = nullptr;
};

void check_source_brushes(const MapFacts& facts, Reporter& report) {
    ContentsJudge contents;
    for (const Solid& solid : facts.solids()) {
        for (const std::optional<BrushFault>& fault :
             {fault_of_shape(solid, facts.game().limits.coordinate), contents.fault_of(solid)}) {
            if (!fault) {
                continue;
            }
            report.add(
                brush_invalid,
                {.entity = solid.entity,
                 .location = fault->face != nullptr ? solid.location_of(*fault->face) : solid.brush->location,
                 .subject = show(solid.position()),
                 .spot = solid.position(),
                 .merge = Merge::never},
                fmt::format("{}, {}, so the compiler refuses the map", solid.words(), fault->words),
                std::string(fault->help));
        }
    }
}

} // namespace

RuleFamily invalid_brush_rules() {
    return {RuleGroup::compiled_map, {&brush_invalid}, check_source_brushes};
}

} // namespace maplint
