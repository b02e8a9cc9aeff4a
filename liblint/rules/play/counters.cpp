#include "liblint/analysis/play/play.h"
#include "liblint/findings/reporter.h"

#include <fmt/core.h>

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
    for (const Link* link : search.level().callers(counter)) {
        if (link->kind != LinkKind::kills && search.propagation().milestones(link->from).acted != no_event) {
            by_class[search.level().entities()[link->from].classname].push_back(link->from);
        }
    }
    return listed(collect(by_class, [&](const auto& feeders) {
        const auto& [classname, ids] = feeders;
        return ids.size() == 1 ? describe(search.level().entities()[ids.front()])
                               : fmt::format("{} {}", ids.size(), classname);
    }));
}

void check_counters(const MapFacts& facts, Reporter& report) {
    for (const EntityId id : find_short_counters(facts)) {
        const std::optional<Search>& search = facts.play_without_walls();
        const Entity& entity = facts.entities()[id];
        const Profile& profile = facts.level()[id];
        if (search && facts.scripts().unseen().empty()) {
            report.add(counter_short, {&entity, profile.goal_key},
                       fmt::format("this {} must be fired {}, and can be fired only {}: by {}",
                                   entity.classname, counted(profile.goal, "time"),
                                   counted(search->propagation().milestones(id).received, "time"),
                                   feeder_words(*search, id)),
                       "lower its number, or add what is missing; a monster needs a Trigger Condition too");
        }
    }
}

} // namespace

RuleFamily counter_rules() {
    return {RuleGroup::play, {&counter_short}, check_counters};
}

} // namespace maplint
