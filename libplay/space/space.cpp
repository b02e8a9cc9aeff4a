#include "libplay/space/space.h"

#include "libbsp/damage.h"

namespace maplint {

Space::Space(const BspFile& bsp, const Level& level) : entities_(level.entities()), hulls_(bsp) {
    if (bsp.models().empty() || bsp.models().front().bounds.empty()) {
        throw DamagedTree("the world has no size");
    }
    if (const std::string damage = find_tree_damage(bsp); !damage.empty()) {
        throw DamagedTree(damage);
    }
    bounds_ = bsp.models().front().bounds;
    for (EntityId id = 1; id < entities_.size(); ++id) {
        const Entity& entity = entities_[id];
        const std::size_t model = entity.brush_model.value_or(0);
        if (model == 0 || model >= bsp.models().size()) {
            continue;
        }
        BrushEntity brush{id, model, level[id].solidity};
        if (brush.solidity == Solidity::none || level[id].is_absent) {
            continue;
        }
        brush.changes = level.changes_of(id);
        // A script may never load its entities.
        brush.changes.changed |= !entities_.is_placed(id);
        brush.is_solid =
            brush.solidity >= Solidity::fixed && brush.solidity <= Solidity::mover && !level[id].starts_off;
        brush.bounds = bsp.models()[model].bounds;
        const bool can_move = brush.solidity == Solidity::door || brush.solidity == Solidity::mover ||
                              brush.solidity == Solidity::liquid;
        brush.pose = can_move ? travel_of(level, id, 1).stops.front() : Pose{entity.origin()};
        const Pose pose = std::exchange(brush.pose, {});
        brushes_.push_back(placed_at(brush, pose));
    }
}

BrushEntity Space::placed_at(BrushEntity brush, const Pose& pose) const {
    const Bounds& placed = entity(brush).bounds;
    const Bounds own = placed.empty() ? brush.bounds.moved(brush.pose.origin * -1) : placed;
    brush.pose = pose;
    brush.bounds = {};
    if (brush.solidity == Solidity::turning && !(pose.origin == Vec3{})) {
        const double reach = std::max(length(own.min), length(own.max));
        brush.bounds = bounds_of(pose.origin, pose.origin).grown({reach, reach, reach});
        return brush;
    }
    for (const Vec3 corner :
         {own.min, own.max, Vec3{own.min.x, own.max.y, own.min.z}, Vec3{own.max.x, own.min.y, own.max.z}}) {
        brush.bounds.add(pose.to_world(corner));
    }
    return brush;
}

std::vector<const BrushEntity*> Space::brushes_along(Vec3 from, Vec3 to) const {
    const Bounds swept = bounds_of(from, to).grown(half_size(Hull::standing) + Vec3{4, 4, 8});
    std::vector<const BrushEntity*> near;
    for (const BrushEntity& brush : brushes_) {
        if (brush.bounds.overlaps(swept)) {
            near.push_back(&brush);
        }
    }
    return near;
}

Trace Space::trace(const BrushEntity& brush, Hull hull, Vec3 from, Vec3 to) const {
    constexpr double room_to_turn = 8;
    if (!brush.bounds.overlaps(
            bounds_of(from, to).grown(half_size(hull) + Vec3{room_to_turn, room_to_turn, 1}))) {
        return {};
    }
    const Pose& pose = brush.pose;
    Trace result = hulls_.trace(brush.model, hull, pose.to_local(from), pose.to_local(to));
    result.normal = turned(result.normal, pose.yaw);
    return result;
}

Contact Space::trace(std::span<const BrushEntity* const> solids, Hull hull, Vec3 from, Vec3 to) const {
    Contact first{hulls_.trace(0, hull, from, to)};
    for (const BrushEntity* brush : solids) {
        if (first.trace.starts_solid) {
            break;
        }
        const Trace other = trace(*brush, hull, from, to);
        if (other.starts_solid || other.fraction < first.trace.fraction) {
            first = {other, brush};
        }
    }
    return first;
}

Contents Space::liquid_at(std::span<const BrushEntity* const> near, Vec3 point) const {
    if (const Contents liquid = liquid_of(hulls_.contents(0, Hull::point, point));
        liquid != Contents::empty) {
        return liquid;
    }
    for (const BrushEntity* brush : near) {
        if (brush->solidity == Solidity::liquid && brush->changes.left_alone() &&
            brush->bounds.overlaps(bounds_of(point, point)) &&
            hulls_.contents(brush->model, Hull::point, point - brush->pose.origin) != Contents::empty) {
            return static_cast<Contents>(entity(*brush).integer("skin"));
        }
    }
    return Contents::empty;
}

} // namespace maplint
