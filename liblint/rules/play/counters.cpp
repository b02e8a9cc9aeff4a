#include "liblint/analysis/play/play.h"
#include "liblint/findings/reporter.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule counter_short{"counter-short",
                             Severity::warning,
                             "A counter can never reach its number",
                             R"(
A game_counter or trigger_counter is fired, but not often enough, even if players do all that can be done. A
monster counts only if it has a Trigger Condition, and a maker as often as it makes one.
)",
                             {R"(game_counter "targetname" "kills" "health" "2" "target" "gate"
trigger_once (brush) "target" "kills")",
                              R"(game_counter "targetname" "kills" "health" "2" "target" "gate"
trigger_multiple (brush) "target" "kills")"}};

/// "3 monster_zombie and trigger_once "in""
std::string feeder_words(const Search& search, EntityId counter) {
    ViewMap<std::vector<EntityId>> by_class;
    for (const Link* link : search.parts().callers(counter)) {
        if (link->kind != LinkKind::kills && search.logic().fate(link->from).acted != no_event) {
            by_class[search.parts().entities()[link->from].classname].push_back(link->from);
        }
    }
    return listed(collect(by_class,
                          [&](const auto& feeders) {
                              const auto& [classname, ids] = feeders;
                              return ids.size() == 1 ? describe(search.parts().entities()[ids.front()])
                                                     : fmt::format("{} {}", ids.size(), classname);
                          }),
                  4);
}

void check_counters(const MapFacts& facts, Reporter& report) {
    const Parts& parts = facts.parts();
    for (EntityId id = 0; id < parts.size(); ++id) {
        // One without a target only keeps a number for others to read.
        const bool acts_on_others = std::ranges::any_of(
            parts.links().from(id), [&](const Link& link) { return parts.is_live(link); });
        if (parts[id].goal <= 1 || !acts_on_others || !facts.scripts().unseen().empty()) {
            continue;
        }
        const std::optional<Search>& search = facts.play_without_walls();
        const Fate fate = search ? search->logic().fate(id) : Fate{};
        if (search && fate.acted == no_event && fate.received > 0 && fate.received < parts[id].goal) {
            const Entity& entity = facts.entities()[id];
            report.add(counter_short, {&entity, parts[id].row->goal_key},
                       fmt::format("this {} must be fired {}, and can be fired only {}: by {}",
                                   entity.classname, counted(parts[id].goal, "time"),
                                   counted(fate.received, "time"), feeder_words(*search, id)),
                       "lower its number, or add what is missing; a monster needs a Trigger Condition too");
        }
    }
}

} // namespace

RuleFamily counter_rules() {
    return {RuleGroup::play, {&counter_short}, check_counters};
}

} // namespace maplint
