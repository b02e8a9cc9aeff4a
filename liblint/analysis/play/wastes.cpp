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
    return WastedUse{journal[action].entity, id};
}

/// The first search goes everywhere at once, so its way may lead through a side room.
bool is_needed(const Search& search, EntityId id) {
    std::vector<bool> allowed(search.level().size(), true);
    allowed[id] = false;
    return !search.again_with_only(std::move(allowed)).run_to_an_exit(search.allowance());
}

std::vector<WastedUse> wastes_before(const Search& search, EventId end) {
    constexpr std::size_t most_tried = 16;
    const std::vector<bool> needed = search.journal().needed_by(end);
    std::vector<WastedUse> wastes;
    for (EventId id = 0; id <= end && wastes.size() < most_tried; ++id) {
        const Event& event = search.journal()[id];
        if (needed[id] && event.kind == Event::Kind::effect &&
            search.propagation().milestones(event.entity).acted == id) {
            if (const std::optional<WastedUse> waste = waste_on_a_lock(search, id)) {
                wastes.push_back(*waste);
            }
        }
    }
    std::erase_if(wastes, [&](const WastedUse& waste) { return !is_needed(search, waste.once); });
    return wastes;
}

} // namespace

std::vector<WastedUse> find_wasted_uses(const MapFacts& facts) {
    return within_limits(facts.play(), [](const Search& search) {
        const std::optional<EntityId> exit = search.exit();
        return exit ? wastes_before(search, search.propagation().milestones(*exit).acted)
                    : std::vector<WastedUse>{};
    });
}

} // namespace maplint
