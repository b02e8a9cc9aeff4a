#include "libplay/walk/wishes.h"

#include "libplay/entities/behaviour.h"

namespace maplint {
namespace {

/// One that takes the player away comes first, and then the first in the map.
void add_catcher(Passage& passage, Vec3 origin, const PlaceGraph& graph, const Run& run) {
    for (const EntityId id : run.level().entities().catches()) {
        const bool takes_away = graph.scene().influence().may_move_players(id);
        if ((passage.catcher == no_entity || (takes_away && !passage.is_taken_away)) &&
            run.behaviour_of(id).catches(run, id, origin - up(half_size(Hull::crouching).z))) {
            passage.catcher = id;
            passage.is_taken_away = takes_away;
        }
    }
}

} // namespace

Passage passage_of(const Edge& edge, const PlaceGraph& graph, const Run& run, const Wishes& wishes) {
    constexpr double seconds_between_hits = 0.5;
    const bool heeds_catches = wishes.heeds_catches && !run.level().entities().catches().empty();
    Passage passage;
    for (const Overlap& overlap : graph.overlaps_of(edge)) {
        const Collider& collider = graph.scene().colliders()[overlap.collider];
        if ((collider.yields && !collider.is_ready) ||
            (collider.is_ready && wishes.is_shunned[collider.entity])) {
            return passage;
        }
        if (heeds_catches) {
            add_catcher(passage, overlap.origin, graph, run);
        }
        if (passage.is_taken_away) {
            return passage;
        }
        ++passage.overlaps;
        const Behaviour& behaviour = run.behaviour_of(collider.entity);
        const PlayEffect effect = collider.is_ready ? behaviour.profile().effect : PlayEffect::none;
        if (collider.yields) {
            passage.must_yield = passage.must_yield != no_collider ? passage.must_yield : overlap.collider;
            passage.enters_what_yields |= !overlap.was_inside;
        } else if (effect == PlayEffect::harms) {
            passage.harm += std::max(behaviour.profile().amount, 0.0) *
                            (overlap.was_inside ? edge.seconds : seconds_between_hits);
        } else if (effect == PlayEffect::teleports) {
            passage.teleport = behaviour.destination(run, collider.entity, overlap.origin + up(standing_up));
            passage.is_open = passage.teleport.has_value();
        }
        if (passage.is_open || passage.harm >= Passage::health) {
            return passage;
        }
    }
    passage.harm += edge.harm;
    if (heeds_catches) {
        for (const Waypoint& turn : graph.turns_of(edge)) {
            add_catcher(passage, turn.origin, graph, run);
        }
        if (edge.to != no_place) {
            add_catcher(passage, graph.stance_of(edge.to).origin, graph, run);
        }
    }
    passage.is_open = edge.to != no_place && passage.harm < Passage::health && !passage.is_taken_away;
    return passage;
}

} // namespace maplint
