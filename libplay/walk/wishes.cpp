#include "libplay/walk/wishes.h"

#include "libplay/entities/behaviour.h"

namespace maplint {

Passage passage_of(const Edge& edge, const PlaceGraph& graph, const Run& run, const Wishes& wishes) {
    constexpr double seconds_between_hits = 0.5;
    Passage passage;
    for (const Overlap& overlap : graph.overlaps_of(edge)) {
        const Collider& collider = graph.scene().colliders()[overlap.collider];
        if ((collider.yields && !collider.is_ready) ||
            (collider.is_ready && wishes.is_shunned[collider.entity])) {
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
    passage.is_open = edge.to != no_place && passage.harm < Passage::health &&
                      std::ranges::none_of(
                          run.level().entities().catches(),
                          [&](EntityId id) {
                              const Vec3 feet =
                                  graph.stance_of(edge.to).origin - up(half_size(Hull::crouching).z);
                              return run.behaviour_of(id).catches(run, id, feet);
                          });
    return passage;
}

} // namespace maplint
