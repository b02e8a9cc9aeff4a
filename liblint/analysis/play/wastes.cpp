#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/play.h"

#include <algorithm>

namespace maplint {
namespace {

/// The player's action that alone sets off an event, through entities that only pass it on. `no_event` when
/// there is none.
EventId lone_action_behind(const Search& search, EventId event) {
    const Journal& journal = search.journal();
    while (event != no_event && journal[event].kind == Event::Kind::effect) {
        const EntityId id = journal[event].entity;
        const std::span<const EventId> causes = journal.causes_of(event);
        const std::vector<const Link*> callers = search.level().callers(id);
        const bool has_one_caller = !callers.empty() && std::ranges::all_of(callers, [&](const Link* link) {
            return link->from == callers.front()->from;
        });
        if (!has_one_caller || causes.empty() || search.level()[id].is_gate || search.level()[id].goal > 0 ||
            search.level()[id].action != Action::none) {
            return no_event;
        }
        event = causes.back();
    }
    const bool works_once = journal[event].kind == Event::Kind::action &&
                            search.level()[journal[event].entity].most_times == 1 &&
                            search.level().changes_of(journal[event].entity).keeps_its_keys();
    return works_once ? event : no_event;
}

std::optional<WastedUse> waste_on_a_lock(const Search& search, EventId effect) {
    const Journal& journal = search.journal();
    const EntityId id = journal[effect].entity;
    const EntityId master = search.level().master_of(id);
    const EventId action = master != no_entity ? lone_action_behind(search, effect) : no_event;
    const EventId unlocked = action != no_event ? search.propagation().milestones(master).open : no_event;
    if (unlocked == no_event || unlocked < action || journal.needed_by(unlocked)[action]) {
        return std::nullopt;
    }
    return WastedUse{journal[action].entity, id, false};
}

/// A door that slides sideways is a bridge, and stays. A train that never waits comes back by itself.
bool leaves_for_good(const Level& level, EntityId mover) {
    constexpr double highest_jump = 128;
    const Movement movement = level[mover].movement;
    const Travel travel = widest_travel_of(level.links(), mover, 1'024);
    if (level[mover].solidity == Solidity::door) {
        return std::abs(travel.stops.back().origin.z - travel.stops.front().origin.z) > highest_jump;
    }
    const bool is_ring =
        std::ranges::any_of(travel.legs, [](const auto& leg) { return leg.second <= leg.first; });
    const bool waits = std::ranges::any_of(travel.stops, [&](const Pose& stop) {
        const Name* name = level.links().names().find(stop.stop_name);
        return name != nullptr && !name->bearers.empty() && level[name->bearers.front()].stop.holds;
    });
    return (movement == Movement::train || movement == Movement::track_train) && (!is_ring || waits);
}

/// Whether a player who respawns at the end, with all doors open, can get to the entity without the mover.
bool can_follow(const Search& search, EntityId mover, EntityId goal) {
    Progress progress = search.progress();
    Flood flood(search.terrain(), search.flood().abilities());
    for (const Entrance& entrance : search.entrances()) {
        flood.seed(entrance.box, Journal::map_start, progress);
    }
    for (bool goes_on = true; goes_on;
         goes_on = flood.board(progress, [mover](EntityId other) { return other != mover; })) {
        flood.spread(progress);
    }
    return std::ranges::any_of(flood.reached(), [&](const auto& reached) {
        return search.terrain().spot(reached.first).entity == goal;
    });
}

std::optional<WastedUse> waste_on_a_ride(const Search& search, EventId ride,
                                         const std::vector<bool>& needed) {
    const Journal& journal = search.journal();
    const Level& level = search.level();
    const EntityId mover = journal[ride].entity;
    const EventId action = lone_action_behind(search, search.propagation().milestones(mover).acted);
    if (action == no_event || search.propagation().milestones(mover).received > 1 ||
        !leaves_for_good(level, mover)) {
        return std::nullopt;
    }
    // If a touch is all that is left to do, the first to arrive ends the map for all.
    for (auto later = static_cast<EventId>(needed.size() - 1); later > ride; --later) {
        const Event& event = journal[later];
        if (needed[later] && event.kind == Event::Kind::action && event.action != Action::touch &&
            event.action != Action::ride && event.action != Action::respawn) {
            return can_follow(search, mover, event.entity)
                       ? std::nullopt
                       : std::optional(WastedUse{journal[action].entity, mover, true});
        }
    }
    return std::nullopt;
}

std::vector<WastedUse> wastes_before(const MapFacts& facts, const Search& search, EventId end) {
    constexpr std::size_t most_tried = 64;
    const Level& level = search.level();
    const std::vector<Spawn>& spawns = facts.landing().spawns();
    const bool players_may_follow = level.has_survival_mode() || !facts.script_doubt().empty() ||
                                    !std::ranges::all_of(spawns, &Spawn::stays);
    const std::vector<bool> needed = search.journal().needed_by(end);
    std::vector<WastedUse> wastes;
    std::vector<EntityId> ridden;
    for (EventId id = 0; id <= end && wastes.size() + ridden.size() < most_tried; ++id) {
        const Event& event = search.journal()[id];
        std::optional<WastedUse> waste;
        if (needed[id] && event.kind == Event::Kind::effect &&
            search.propagation().milestones(event.entity).acted == id) {
            waste = waste_on_a_lock(search, id);
        } else if (needed[id] && event.action == Action::ride && !players_may_follow &&
                   std::ranges::count(ridden, event.entity) == 0) {
            ridden.push_back(event.entity);
            waste = waste_on_a_ride(search, id, needed);
        }
        if (waste) {
            wastes.push_back(*waste);
        }
    }
    return wastes;
}

} // namespace

std::vector<WastedUse> find_wasted_uses(const MapFacts& facts) {
    return within_limits(facts.play(), [&facts](const Search& search) {
        const std::optional<EntityId> exit = search.exit();
        return exit ? wastes_before(facts, search, search.propagation().milestones(*exit).acted)
                    : std::vector<WastedUse>{};
    });
}

} // namespace maplint
