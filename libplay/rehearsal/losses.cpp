#include "libplay/rehearsal/losses.h"

#include "libplay/space/shapes.h"

#include <set>

namespace maplint {
namespace {

/// The search goes over and past whatever is there, such as a crate or the edge of a door.
bool is_by_chance(const Terrain& terrain, const Event& need, bool is_opened) {
    const Level& level = terrain.level();
    const EntityId id = need.entity;
    if (need.kind == Event::Kind::pass_veil) {
        return is_opened && level[id].movement != Movement::none;
    }
    if (need.kind == Event::Kind::stand && level[id].effect != PlayEffect::ladder) {
        const Vec3 size = level.entities()[id].bounds.size();
        return is_opened || !is_meant_to_carry(level, id) || size.z > std::min(size.x, size.y) ||
               (level[id].most_times == 1 && !spans_a_drop(terrain, id));
    }
    return need.action == Action::ride && !is_meant_to_carry(level, id);
}

} // namespace

RouteNeeds::RouteNeeds(const Search& search) : search_(search) {
    const std::vector<bool> needed = needed_events_of(search);
    std::set<std::tuple<EntityId, Event::Kind, Action>> known;
    for (EventId id = 0; id < needed.size(); ++id) {
        const Event& event = search.journal()[id];
        if (needed[id] && event.entity != no_entity &&
            known.emplace(event.entity, event.kind, event.action).second) {
            needs_.push_back(id);
        }
    }
    std::ranges::copy_if(needs_, std::back_inserter(steps_), [&](EventId need) {
        const Event& event = search.journal()[need];
        return event.kind == Event::Kind::action &&
               (event.action == Action::touch || event.action == Action::use);
    });
    std::erase_if(needs_, [&](EventId need) {
        const Event& event = search.journal()[need];
        const bool is_opened = known.contains({event.entity, Event::Kind::pass, Action::none}) ||
                               known.contains({event.entity, Event::Kind::effect, Action::none});
        return is_by_chance(search.terrain(), event, is_opened);
    });
}

/// By the same deed of a player, and through the same entities.
bool RouteNeeds::can_happen_again(EventId event, const Run& run) const {
    const Journal& journal = search_.journal();
    while (event != no_event && journal[event].kind == Event::Kind::effect) {
        const EntityId id = journal[event].entity;
        const Profile& profile = run.level()[id];
        if (!run.state().entities[id].exists || profile.goal > 0 || profile.is_gate || run.is_locked(id)) {
            return false;
        }
        event = journal.causes_of(event).empty() ? no_event : journal.causes_of(event).back();
    }
    return event != no_event &&
           (journal[event].kind == Event::Kind::script ||
            (journal[event].kind == Event::Kind::action && run.is_ready(journal[event].entity)));
}

Loss::Kind RouteNeeds::loss_of_a_step(EventId need, const Run& run) const {
    using enum Loss::Kind;
    const Level& level = run.level();
    const EntityId id = search_.journal()[need].entity;
    const EntityState& state = run.state().entities[id];
    if (level[id].effect == PlayEffect::teleports && state.has_acted && !run.is_ready(id)) {
        return state.exists ? switched_off : removed;
    }
    // The way may need no more of it than that it goes.
    if (state.has_acted || state.is_in_doubt || search_.propagation().milestones(id).acted == no_event ||
        (level.links().from(id).empty() && level[id].effect == PlayEffect::none)) {
        return none;
    }
    if (!state.exists) {
        return removed;
    }
    const EntityId master = level.master_of(id);
    if (master == no_entity || !run.state().entities[master].has_acted || !run.is_locked(id)) {
        return none;
    }
    const auto can_be_used_again = [&](EntityId input) {
        return level[input].action != Action::none && run.is_ready(input);
    };
    return std::ranges::all_of(level.inputs_of(master), can_be_used_again) ? none : locked;
}

Loss::Kind RouteNeeds::loss_of(EventId need, const Run& run) const {
    using enum Loss::Kind;
    const Level& level = run.level();
    const Event& event = search_.journal()[need];
    const EntityState& state = run.state().entities[event.entity];
    const Profile& profile = level[event.entity];
    const Milestones& hoped = search_.propagation().milestones(event.entity);
    const auto outlook = [&] {
        return level.entities().behaviour(event.entity).outlook(level, run.state(), event.entity);
    };
    const bool has_come_to_rest = state.exists && state.has_acted && !state.next_think && !state.is_in_doubt;
    if (event.kind == Event::Kind::pass) {
        return has_come_to_rest && !has_left(profile, state) && !can_happen_again(hoped.open, run) ? shut
                                                                                                   : none;
    }
    if (event.kind == Event::Kind::pass_veil) {
        return state.exists && !state.next_think && !state.is_in_doubt && outlook().is_veiled ? in_the_way
                                                                                              : none;
    }
    if (event.kind != Event::Kind::stand && event.action != Action::ride) {
        return event.kind == Event::Kind::script ? none : loss_of_a_step(need, run);
    }
    if (!state.exists) {
        // A crate that is pushed is still there.
        if (profile.action == Action::push) {
            return none;
        }
        return state.has_acted && profile.takes_damage ? broken : removed;
    }
    if (!has_come_to_rest || profile.starts ||
        (event.kind == Event::Kind::stand && !has_left(profile, state))) {
        return none;
    }
    if (profile.movement == Movement::none) {
        return profile.solidity == Solidity::removable && !state.is_solid ? switched_off : none;
    }
    const Outlook left_to_do = outlook();
    return !left_to_do.acts_alone &&
                   (left_to_do.is_spent || left_to_do.is_stranded || !can_happen_again(hoped.runs, run))
               ? left
               : none;
}

std::vector<Loss> RouteNeeds::losses_in(const Run& run) const {
    std::vector<Loss> losses;
    for (const EventId need : needs_) {
        const Loss loss{loss_of(need, run), search_.journal()[need].entity, need};
        if (loss.kind != Loss::Kind::none && std::ranges::count(losses, loss.entity, &Loss::entity) == 0) {
            losses.push_back(loss);
        }
    }
    return losses;
}

bool RouteNeeds::has_a_way_round(const Loss& loss, const Run& run) const {
    const Terrain& terrain = search_.terrain();
    const Event::Kind kind = search_.journal()[loss.need].kind;
    const auto next = std::ranges::upper_bound(steps_, loss.need);
    if (next == steps_.end() ||
        (kind != Event::Kind::stand && kind != Event::Kind::pass && kind != Event::Kind::pass_veil)) {
        return false;
    }
    const Bounds lost = box_of(run.level().entities()[loss.entity]);
    std::optional<std::pair<double, std::uint32_t>> nearest;
    for (const auto& [index, event] : search_.flood().reached()) {
        const Spot spot = terrain.spot(index);
        if (event >= loss.need) {
            break;
        }
        if (const double distance = length(spot.box.gap_to(lost));
            spot.kind == Spot::Kind::floor && spot.entity == no_entity && distance > 2 * crouching_feet &&
            (!nearest || distance < nearest->first)) {
            nearest = {distance, index};
        }
    }
    if (!nearest) {
        return false;
    }
    Search search = Search::of_newcomer(run.state(), terrain, {});
    search.add_player(terrain.middle_of(terrain.spot(nearest->second)) + up(1));
    search.aim_at({});
    return search.run_to(search_.journal()[*next].entity, search_.allowance());
}

/// For each entity. Empty for a point that the search has not got to.
const std::vector<bool>& RouteNeeds::behind(EntityId spawn_point) {
    constexpr double deepest_drop = 256;
    const auto [known, is_new] = behind_.try_emplace(spawn_point);
    if (!is_new) {
        return known->second;
    }
    const Level& level = search_.level();
    if (level.start().entities[spawn_point].is_on && level.master_of(spawn_point) == no_entity) {
        known->second.resize(level.size());
        return known->second;
    }
    const Vec3 origin = level[spawn_point].origin;
    const Bounds under = bounds_of(origin, origin - up(deepest_drop));
    std::optional<std::pair<double, EventId>> highest;
    for (const auto& [index, event] : search_.flood().reached()) {
        if (const Spot spot = search_.terrain().spot(index);
            spot.kind != Spot::Kind::contact && spot.box.overlaps(under) &&
            (!highest || spot.box.max.z > highest->first + 1)) {
            highest = {spot.box.max.z, event};
        }
    }
    if (highest) {
        known->second.resize(level.size());
        const std::vector<bool> needed = search_.journal().needed_by(highest->second);
        for (EventId id = 0; id <= highest->second; ++id) {
            if (needed[id] && search_.journal()[id].entity != no_entity) {
                known->second[search_.journal()[id].entity] = true;
            }
        }
    }
    return known->second;
}

} // namespace maplint
