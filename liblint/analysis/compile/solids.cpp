#include "liblint/analysis/compile/solids.h"

#include "libmap/base/numbers.h"
#include "libmap/base/polygon.h"
#include "libmap/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace maplint {
namespace {

/// The part of the way before it enters the brush. A line along a face counts as entering.
double part_before(const SourceBrush& brush, Vec3 from, Vec3 to) {
    constexpr double skin = 0.01;
    double enters = 0;
    double leaves = 1;
    for (const SourceFace& face : brush.faces) {
        const double start = face.plane.height_of(from) - skin;
        const double end = face.plane.height_of(to) - skin;
        if (start > 0 && end > 0) {
            return 1;
        }
        if (start > 0) {
            enters = std::max(enters, start / (start - end));
        } else if (end > 0) {
            leaves = std::min(leaves, start / (start - end));
        }
    }
    return enters <= leaves ? enters : 1;
}

} // namespace

bool Solid::is_closed() const {
    constexpr double past_any_map = 500'000;
    return length(bounds.size()) < past_any_map;
}

bool Solid::is_built() const {
    return owner != BrushOwner::hull_shape && entity->get("zhlt_usemodel").empty();
}

bool Solid::shows_textures() const {
    return is_built() && !filling.is_marker() && is_one_of(entity->get("zhlt_invisible"), {"", "0"});
}

Vec3 Solid::position() const {
    Bounds around = is_closed() ? bounds : Bounds{};
    if (around.empty()) {
        std::ranges::for_each(brush->faces, [&](const SourceFace& face) { around.add(face.point.whole()); });
    }
    return whole_units(around.centre());
}

std::string Solid::words() const {
    return fmt::format("brush {} of entity {}, at {}", brush->number, brush->entity, show(position()));
}

Solid solid_of(const Map& map, const SourceBrush& brush) {
    const Entity* entity = map.numbered(brush.entity);
    return {&brush, entity, filling_of(brush), reach_behind(brush.planes()), owner_kind(entity->classname)};
}

std::vector<Solid> solids_of(const Map& map) {
    std::vector<Solid> solids;
    solids.reserve(map.brushes.size());
    for (const SourceBrush& brush : map.brushes) {
        if (!brush.damaged && map.numbered(brush.entity)->is_read_whole()) {
            solids.push_back(solid_of(map, brush));
        }
    }
    return solids;
}

SolidsView::SolidsView(const std::vector<Solid>& solids) {
    constexpr std::size_t group_size = 64;
    for (const Solid& solid : solids) {
        if (solid.bounds.empty() || solid.filling.contents == BrushContents::empty ||
            solid.filling.contents == BrushContents::split || solid.filling.is_marker()) {
            continue;
        }
        if (groups_.empty() || groups_.back().solids.size() == group_size) {
            groups_.emplace_back();
        }
        groups_.back().bounds.add(solid.bounds);
        groups_.back().solids.push_back(&solid);
    }
}

double SolidsView::free_part(Vec3 from, Vec3 to, const Entity* entity) {
    if (is_spent()) {
        return 0;
    }
    budget_ -= std::ssize(groups_);
    const Bounds way = bounds_of(from, to).grown({1, 1, 1});
    double part = 1;
    for (const Group& group : groups_) {
        if (!group.bounds.overlaps(way)) {
            continue;
        }
        budget_ -= std::ssize(group.solids);
        for (const Solid* solid : group.solids) {
            if (solid->bounds.overlaps(way) && (solid->is_in_world() || solid->entity == entity)) {
                budget_ -= std::ssize(solid->brush->faces);
                part = std::min(part, part_before(*solid->brush, from, to));
            }
        }
    }
    return part;
}

} // namespace maplint
