#include "libplay/walk/floors.h"

#include "libbsp/cell_tree.h"
#include "libplay/walk/walker.h"

namespace maplint {
namespace {

bool is_a_door_that_opens(const Level& level, EntityId id) {
    const Profile& profile = level[id];
    return (profile.solidity == Solidity::door || profile.movement == Movement::swing) &&
           (profile.action != Action::none || level.changes_of(id).fired());
}

class FloorFinder {
public:
    FloorFinder(const Level& level, const Bounds& world)
        : course_(level, world, [&level](EntityId id) { return is_a_door_that_opens(level, id); }) {}

    Floors find(std::span<const Vec3> starts) {
        try {
            course_.scene.allow_work(limits::walk_steps.most / 2);
            course_.scene.show(course_.start);
            for (std::uint32_t start = 0; start < starts.size(); ++start) {
                if (const PlaceId place = course_.graph.place_for_arrival(starts[start]); place != no_place) {
                    go_on(place, start);
                }
            }
            for (std::size_t next = 0; next < places_.size() && !floors_.reached_bound; ++next) {
                go_on(places_[next], floors_.points[next].start);
                floors_.reached_bound = places_.size() >= most_floor_points;
            }
        } catch (const TooLarge&) {
            floors_.reached_bound = true;
        }
        return std::move(floors_);
    }

private:
    bool stops_players(const Overlap& overlap) const {
        const Collider& collider = course_.scene.colliders()[overlap.collider];
        const Profile& profile = course_.scene.level()[collider.entity];
        return collider.yields || profile.effect == PlayEffect::teleports ||
               profile.effect == PlayEffect::ends_map ||
               (collider.is_ready && profile.effect == PlayEffect::harms &&
                profile.amount >= 2 * Passage::health);
    }

    bool is_walked(const Stance& from, const Edge& edge) {
        PlaceGraph& graph = course_.graph;
        if (from.support == Support::air) {
            return from.origin.z - graph.stance_of(edge.to).origin.z < Stepper::step_height;
        }
        Stepper stepper(course_.scene, graph.physique(), {});
        Vec3 last = from.origin;
        return edge.by == Gait::walk &&
               std::ranges::none_of(graph.overlaps_of(edge),
                                    [this](const Overlap& one) { return stops_players(one); }) &&
               std::ranges::all_of(graph.turns_of(edge),
                                   [&](const Waypoint& turn) {
                                       return turn.by == Gait::walk &&
                                              stepper.has_floor(std::exchange(last, turn.origin),
                                                                turn.origin);
                                   }) &&
               stepper.has_floor(last, graph.stance_of(edge.to).origin);
    }

    void go_on(PlaceId place, std::uint32_t start) {
        PlaceGraph& graph = course_.graph;
        const PlaceGraph::Exits exits = graph.exits_of(place, MoveSet::plain);
        is_known_.resize(graph.size());
        for (std::uint32_t index = exits.first; index < exits.end; ++index) {
            const Edge& edge = graph.edge(index);
            if (edge.to != no_place && !is_known_[edge.to] &&
                graph.stance_of(edge.to).support != Support::air && is_walked(graph.stance_of(place), edge)) {
                is_known_[edge.to] = true;
                places_.push_back(edge.to);
                floors_.points.push_back({graph.stance_of(edge.to).origin + up(standing_up), start});
            }
        }
    }

    Course course_;
    Floors floors_;
    std::vector<PlaceId> places_;
    std::vector<bool> is_known_;
};

} // namespace

Floors floors_from(const Level& level, const Bounds& world, std::span<const Vec3> starts) {
    return FloorFinder(level, world).find(starts);
}

} // namespace maplint
