#include "libplay/walk/agenda.h"

namespace maplint {
namespace {

/// One who stands on it does not see it as in their way.
bool covers_a_hole(const Scene& scene, const Collider& collider) {
    constexpr double depth = 24;
    const Bounds box = box_of(scene.level().entities()[collider.entity]);
    return box.size().z < std::min(box.size().x, box.size().y) / 2 &&
           scene.level().hulls()->contents(0, Hull::crouching, box.centre() - up(depth)) != Contents::solid;
}

/// A trigger that is not for players, near a friend who can follow them into it or a crate that they can
/// push.
bool takes_what_players_bring(const Level& level, EntityId id) {
    constexpr double farthest = 2'048;
    const Profile& profile = level[id];
    if (profile.action != Action::none || profile.effect != PlayEffect::none ||
        !(profile.monsters_touch || profile.pushables_touch)) {
        return false;
    }
    const Bounds near = box_of(level.entities()[id]).grown({farthest, farthest, farthest / 8});
    for (EntityId other = 1; other < level.size(); ++other) {
        const bool fits = level[other].is_ally
                              ? profile.monsters_touch
                              : level[other].action == Action::push && profile.pushables_touch;
        if (fits && near.overlaps(box_of(level.entities()[other]))) {
            return true;
        }
    }
    return false;
}

} // namespace

Agenda::Agenda(const Scene& scene, const Influence& influence, const Destination& destination, bool tries_all)
    : destination_(&destination) {
    const Level& level = scene.level();
    for (EntityId id = 1; id < level.size(); ++id) {
        const Profile& profile = level[id];
        const bool is_likely = std::ranges::count(destination.likely_steps, id) > 0;
        if (!is_likely && !tries_all) {
            continue;
        }
        const bool is_brought_to = takes_what_players_bring(level, id);
        const bool can_be_operated = is_brought_to || profile.action != Action::none || profile.can_be_shot ||
                                     profile.is_operated_aboard;
        const bool is_a_way =
            profile.effect == PlayEffect::teleports || profile.effect == PlayEffect::harms ||
            profile.effect == PlayEffect::objective || profile.effect == PlayEffect::ends_map;
        if (!can_be_operated || is_a_way || profile.is_absent ||
            (profile.is_ally && profile.action == Action::kill) ||
            (profile.is_unknown && profile.action != Action::touch)) {
            continue;
        }
        const ColliderId collider = scene.collider_of(id);
        const bool moves_itself = collider != no_collider && scene.colliders()[collider].carries &&
                                  influence.matters(id) && profile.action != Action::push;
        const bool is_a_lift = moves_itself && influence.may_move_players(id);
        const bool is_of_use =
            influence.leads_on(id) || is_a_lift ||
            (level.changes_of(id).changed &&
             (profile.action == Action::use || profile.action == Action::touch)) ||
            profile.effect == PlayEffect::long_jump ||
            (profile.effect == PlayEffect::scales_gravity && profile.amount < 1) ||
            (profile.is_creature && is_likely) ||
            (influence.matters(id) && profile.action == Action::use && !level.entities()[id].brush_model);
        const bool is_in_the_way =
            collider != no_collider && (profile.action == Action::smash || profile.action == Action::push) &&
            (is_likely || (profile.action == Action::smash && !scene.colliders()[collider].yields) ||
             covers_a_hole(scene, scene.colliders()[collider]));
        if (!is_of_use && !moves_itself && !is_in_the_way) {
            continue;
        }
        Item item{.entity = id,
                  .first_rank = ranks::last,
                  .can_repeat = is_of_use && profile.most_times > 1 && !profile.is_creature,
                  .moves_players = influence.may_move_players(id),
                  .is_of_use = is_of_use,
                  .is_likely = is_likely};
        if (is_of_use && !is_brought_to && (is_likely || !acts_in_a_scene(level, id))) {
            item.first_rank = item.moves_players ? ranks::later : ranks::at_once;
        }
        if (profile.is_creature) {
            item.fresh_times = influence.kills_worth_making(id);
            item.can_repeat = profile.most_times > item.fresh_times || profile.goes_on_when_hurt;
        }
        items_.push_back(item);
    }
}

/// It waits for the likely steps, and then for nothing.
Goal Agenda::last_goal(const Run& run) const {
    const EntityId last = destination_->last_step;
    const bool is_due = std::ranges::none_of(items_, [&](const Item& item) {
        return item.is_likely && item.entity != last && item.fresh_times > 0 && item.failures == 0 &&
               item.first_rank < ranks::last && run.is_ready(item.entity);
    });
    const Rank rank = is_due ? ranks::at_once : ranks::again - 1;
    if (destination_->boarding == Boarding::any) {
        return {last, rank, rank};
    }
    return destination_->boarding == Boarding::aboard ? Goal{last, static_cast<Rank>(rank + 1), rank}
                                                      : Goal{last, rank, ranks::never};
}

std::vector<Goal> Agenda::goals(const Run& run) const {
    constexpr std::uint8_t most_repeats = 2;
    constexpr std::uint8_t most_failures = 2;
    std::vector<Goal> goals;
    for (const Item& item : items_) {
        const bool is_fresh = item.fresh_times > 0;
        if (!run.state().entities[item.entity].exists || item.failures >= most_failures ||
            (!is_fresh && (!item.can_repeat || item.repeats >= most_repeats))) {
            continue;
        }
        Rank rank = is_fresh ? item.first_rank : static_cast<Rank>(ranks::again + (2 * item.repeats));
        // What has been done since may have freed a train's way.
        if (!is_fresh && item.repeats == 0 && run.level()[item.entity].is_operated_aboard &&
            !run.state().entities[item.entity].motion) {
            rank = ranks::later + 1;
        }
        // A lift is first sent off with the player on it, and the second time without.
        const Rank next = item.moves_players ? rank + 1 : rank;
        if (item.entity == destination_->last_step && is_fresh) {
            goals.push_back(last_goal(run));
            continue;
        }
        goals.push_back(item.repeats == 1 ? Goal{item.entity, rank, next} : Goal{item.entity, next, rank});
    }
    return goals;
}

void Agenda::note_done(EntityId id, Rank rank) {
    const auto done = std::ranges::find(items_, id, &Item::entity);
    if (done == items_.end()) {
        return;
    }
    if (done->fresh_times == 0) {
        ++done->repeats;
        return;
    }
    --done->fresh_times;
    if (rank < ranks::last || done->is_of_use) {
        for (Item& item : items_) {
            item.repeats = 0;
            item.failures = std::min<std::uint8_t>(item.failures, 1);
        }
    }
}

void Agenda::note_failed(EntityId id) {
    if (const auto failed = std::ranges::find(items_, id, &Item::entity); failed != items_.end()) {
        ++failed->failures;
    }
}

} // namespace maplint
