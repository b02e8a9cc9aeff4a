#include "libplay/walk/falls.h"

namespace maplint {

FallFinder::FallFinder(const Level& level, const Bounds& world, Hollows hollows)
    : course_(level, world), hollows_(std::move(hollows)) {
    course_.scene.allow_work(limits::walk_steps.most / 4);
    course_.scene.show(course_.start);
}

/// With room to stand, on the world or on what stays as it is.
bool FallFinder::is_plain(const Stance& stance) {
    const Level& level = course_.scene.level();
    const Vec3 origin = stance.origin + up(standing_up);
    const EntityId floor =
        stance.floor != no_collider ? course_.scene.colliders()[stance.floor].entity : no_entity;
    return stance.support != Support::air && stance.support != Support::ladder &&
           (floor == no_entity ||
            (!level[floor].opens() && !level.changes_of(floor).killed && !level.changes_of(floor).changed)) &&
           !course_.scene.trace(origin, origin, {}, Hull::standing).trace.starts_solid;
}

/// That may be anywhere about its origin, and so in the way.
bool FallFinder::is_near_what_turns(Vec3 from, Vec3 to) const {
    const Bounds way = bounds_of(from, to).grown(half_size(Hull::standing));
    return std::ranges::any_of(course_.scene.colliders(), [&](const Collider& collider) {
        const double radius = std::max(length(collider.own_box.min), length(collider.own_box.max));
        return course_.scene.level()[collider.entity].solidity == Solidity::turning &&
               !(collider.origin == Vec3{}) &&
               length(way.nearest_to(collider.origin) - collider.origin) < radius;
    });
}

std::optional<std::size_t> FallFinder::hollow_after(const Stance& from, const Edge& edge) {
    if (edge.to == no_place || edge.harm >= Passage::health) {
        return std::nullopt;
    }
    const Stance to = course_.graph.stance_of(edge.to);
    const std::optional<std::size_t> hollow =
        from.origin.z - to.origin.z > hollows_.least_drop ? hollows_.hollow_at(to.origin) : std::nullopt;
    const bool is_in_doubt =
        std::ranges::any_of(course_.graph.overlaps_of(edge), [this](const Overlap& overlap) {
            const Collider& collider = course_.scene.colliders()[overlap.collider];
            return collider.yields || hollows_.may_rescue(collider.entity);
        });
    return hollow && !is_in_doubt && !hollows_.hollow_at(from.origin) && is_plain(from) && is_plain(to) &&
                   !is_near_what_turns(from.origin, to.origin)
               ? hollow
               : std::nullopt;
}

std::optional<Fall> FallFinder::fall_from(Vec3 rim, std::size_t hollow) {
    PlaceGraph& graph = course_.graph;
    std::vector<PlaceId> places{graph.place_for_arrival(rim + up(standing_up + 1))};
    for (std::size_t at = 0; at < places.size() && at < 6 && places[at] != no_place; ++at) {
        const PlaceGraph::Exits exits = graph.exits_of(places[at], MoveSet::plain);
        for (std::uint32_t index = exits.first; index < exits.end; ++index) {
            const Edge edge = graph.edge(index);
            if (hollow_after(graph.stance_of(places[at]), edge) == hollow) {
                const Vec3 feet = up(half_size(Hull::crouching).z);
                return Fall{graph.stance_of(places[at]).origin - feet,
                            graph.stance_of(edge.to).origin - feet};
            }
            if (edge.to != no_place && !edge.is_one_way) {
                places.push_back(edge.to);
            }
        }
    }
    return std::nullopt;
}

} // namespace maplint
