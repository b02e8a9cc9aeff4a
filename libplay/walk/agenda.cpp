#include "libplay/walk/agenda.h"

namespace maplint {
namespace {

bool sets_off_what_matters(const Level& level, const Influence& influence, EntityId id) {
    bool found = false;
    for (const Link& link : level.links().from(id)) {
        // A maker fires its "target" whether anything is killed or not.
        if (level.is_live(link) && (!level[id].is_creature || level.waits_for_a_kill(link))) {
            level.for_each_bearer(link.name,
                                  [&](EntityId other) { found = found || influence.matters(other); });
        }
    }
    return found;
}

/// Makers that keep few alive go on only as those are killed.
bool makes_room(const Level& level, const Influence& influence, EntityId id) {
    const Name* target = level.links().names().find(level.entities()[id].get("target"));
    return level[id].is_creature && level[id].most_times > 1 && target != nullptr &&
           std::ranges::any_of(target->bearers, [&](EntityId other) { return influence.matters(other); });
}

/// A trigger that is not for players, near a friend who can follow them into it or a crate that they can
/// push.
bool takes_what_players_bring(const Level& level, EntityId id) {
    constexpr double farthest = 1'024;
    const Profile& profile = level[id];
    if (profile.action != Action::none || profile.effect != PlayEffect::none ||
        !(profile.monsters_touch || profile.pushables_touch)) {
        return false;
    }
    const Bounds near = box_of(level.entities()[id]).grown({farthest, farthest, farthest / 4});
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

Agenda::Agenda(const Scene& scene, const Influence& influence, const std::vector<EntityId>* only) {
    constexpr std::uint32_t most_kills = 64;
    constexpr std::uint32_t kills_of_an_endless_supply = 4;
    const Level& level = scene.level();
    for (EntityId id = 1; id < level.size(); ++id) {
        const Profile& profile = level[id];
        const bool is_brought_to = takes_what_players_bring(level, id);
        const bool can_be_operated = is_brought_to || profile.action != Action::none || profile.can_be_shot ||
                                     profile.is_operated_aboard;
        const bool is_a_way =
            profile.effect == PlayEffect::teleports || profile.effect == PlayEffect::harms ||
            profile.effect == PlayEffect::objective || profile.effect == PlayEffect::ends_map;
        if (!can_be_operated || is_a_way || profile.is_absent ||
            (profile.is_ally && profile.action == Action::kill) ||
            (profile.is_unknown && profile.action != Action::touch) ||
            (only != nullptr && std::ranges::count(*only, id) == 0)) {
            continue;
        }
        const ColliderId collider = scene.collider_of(id);
        const bool moves_itself = collider != no_collider && scene.colliders()[collider].carries &&
                                  influence.matters(id) && profile.action != Action::push;
        const bool is_a_lift = moves_itself && influence.may_move_players(id);
        const bool is_of_use =
            sets_off_what_matters(level, influence, id) || makes_room(level, influence, id) || is_a_lift ||
            (level.changes_of(id).changed && profile.action == Action::use) ||
            profile.effect == PlayEffect::long_jump ||
            (profile.effect == PlayEffect::scales_gravity && profile.amount < 1) ||
            (influence.matters(id) && profile.action == Action::use && !level.entities()[id].brush_model);
        const bool is_in_the_way =
            collider != no_collider && !scene.colliders()[collider].yields && profile.action == Action::smash;
        if (!is_of_use && !moves_itself && !is_in_the_way) {
            continue;
        }
        Item item{.entity = id,
                  .first_rank = ranks::last,
                  .can_repeat = is_of_use && profile.most_times > 1 && !profile.is_creature,
                  .moves_players = influence.may_move_players(id),
                  .is_of_use = is_of_use};
        if (is_of_use && !is_brought_to) {
            item.first_rank = item.moves_players ? ranks::later : ranks::at_once;
        }
        if (profile.is_creature) {
            item.fresh_times = profile.most_times == endless ? kills_of_an_endless_supply
                                                             : std::min(profile.most_times, most_kills);
            item.can_repeat = profile.most_times > item.fresh_times;
        }
        items_.push_back(item);
    }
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
        const Rank rank = is_fresh ? item.first_rank : static_cast<Rank>(ranks::again + (2 * item.repeats));
        // A lift is first sent off with the player on it, and the second time without.
        const Rank next = item.moves_players ? rank + 1 : rank;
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
