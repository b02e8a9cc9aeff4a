#include "liblint/analysis/play/play.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

std::vector<TeamGoal> goals_of(const MapEntities& entities, const Team& team) {
    const MatchRules& match = entities.game().match;
    std::vector<TeamGoal> goals;
    for (const Objective& objective : match.objectives) {
        const bool is_of_use =
            objective.partner.empty() || !entities_of_classes(entities, objective.partner).empty();
        if (&match.teams[objective.team] == &team && is_of_use) {
            for (const EntityId id : entities_of_classes(entities, objective.classes)) {
                goals.push_back({&team, &objective, id});
            }
        }
    }
    return goals;
}

/// Returns the objectives that are still not reached.
std::vector<EntityId> note_reached(std::vector<TeamGoal>& goals,
                                   const std::shared_ptr<const Search>& search) {
    std::vector<EntityId> missed;
    for (TeamGoal& goal : goals) {
        if (goal.search == nullptr && search->propagation().milestones(goal.entity).acted != no_event) {
            goal.search = search;
        } else if (goal.search == nullptr) {
            missed.push_back(goal.entity);
        }
    }
    return missed;
}

std::vector<TeamGoal> search_for_goals(const MapFacts& facts, const Terrain& terrain, const Team& team) {
    std::vector<TeamGoal> goals = goals_of(terrain.level().entities(), team);
    if (goals.empty()) {
        return {};
    }
    const auto alone = std::make_shared<Search>(terrain.level(), terrain.level().start(), &terrain, &team);
    alone->run(Allowance::alone);
    if (alone->flood().footholds().empty()) {
        return {};
    }
    std::vector<EntityId> missed = note_reached(goals, alone);
    if (missed.empty()) {
        return goals;
    }
    const auto helped = std::make_shared<Search>(*alone);
    helped->aim_at(std::move(missed));
    helped->run(Allowance::with_help);
    note_reached(goals, helped);
    // Each cause takes several searches.
    int causes_left = 4;
    for (TeamGoal& goal : goals) {
        if (goal.search == nullptr && causes_left-- > 0) {
            Search stuck = *helped;
            stuck.aim_at({goal.entity});
            goal.blockage = stuck_play(facts, stuck).blockage;
        }
    }
    return goals;
}

} // namespace

std::vector<EntityId> entities_of_classes(const MapEntities& entities, std::string_view classes) {
    std::vector<EntityId> ids;
    for (const std::string_view classname : words(classes)) {
        std::ranges::copy(entities.of_class(classname), std::back_inserter(ids));
    }
    return ids;
}

Play play_of_teams(const MapFacts& facts, const Terrain& terrain) {
    Play play{.verdict = Verdict::no_exit,
              .why = "no team has an objective to get to, and a match needs no exit"};
    for (const Team& team : terrain.level().entities().game().match.teams) {
        std::ranges::move(search_for_goals(facts, terrain, team), std::back_inserter(play.goals));
    }
    std::vector<const Objective*> met;
    bool needs_help = false;
    for (const TeamGoal& goal : play.goals) {
        if (goal.search != nullptr) {
            met.push_back(goal.objective);
            needs_help = needs_help || goal.search->allowance() != Allowance::alone;
        }
    }
    const auto lost = std::ranges::find_if(play.goals, [&](const TeamGoal& goal) {
        return goal.blockage && std::ranges::count(met, goal.objective) == 0;
    });
    if (lost != play.goals.end()) {
        play.verdict = Verdict::blocked;
        play.blockage = lost->blockage;
        play.why = fmt::format("for the {}, {}", lost->team->name, lost->blockage.value_or(Blockage{}).words);
    } else if (!met.empty()) {
        play.verdict = needs_help ? Verdict::ends_with_help : Verdict::ends;
        play.why = fmt::format("nothing was found that keeps a team from winning{}",
                               needs_help ? ", if players stand on each other" : "");
    }
    return play;
}

} // namespace maplint
