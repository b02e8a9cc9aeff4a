#include "liblint/analysis/play/route.h"

#include <algorithm>

namespace maplint {

namespace {

/// The first search goes everywhere at once, so its reasons have detours. Each step is left out in turn, to
/// see if it is needed.
std::vector<RouteStep> without_detours(const Search& first, EntityId exit) {
    constexpr std::size_t most_cells_tried = 1'000'000;
    std::vector<RouteStep> steps = steps_to_exit(first);
    std::vector<bool> is_tried(first.level().size());
    for (std::size_t tries_left =
             most_cells_tried / (first.terrain().tree().cells().size() + first.level().size());
         tries_left > 0; --tries_left) {
        const auto step = std::find_if(steps.rbegin(), steps.rend(),
                                       [&](const RouteStep& one) { return !is_tried[one.entity]; });
        if (step == steps.rend()) {
            break;
        }
        is_tried[step->entity] = true;
        std::vector<bool> allowed(first.level().size());
        std::ranges::for_each(
            steps, [&](const RouteStep& one) { allowed[one.entity] = one.entity != step->entity; });
        Search search = first.again_with_only(std::move(allowed));
        search.aim_at({exit});
        search.run(first.allowance());
        if (std::vector<RouteStep> fewer = steps_to_exit(search);
            !fewer.empty() && fewer.size() < steps.size()) {
            steps = std::move(fewer);
        }
    }
    return steps;
}

/// What a team has done for one objective is not said again for the next.
std::vector<RouteStep> steps_of_teams(const std::vector<TeamGoal>& goals) {
    constexpr std::size_t most_goals = 32;
    std::vector<RouteStep> all;
    for (const TeamGoal& goal : std::span(goals).first(std::min(goals.size(), most_goals))) {
        if (goal.search == nullptr) {
            continue;
        }
        Search aimed = *goal.search;
        aimed.aim_at({goal.entity});
        for (RouteStep step : without_detours(aimed, goal.entity)) {
            step.team = goal.team;
            step.objective = std::exchange(step.ends_map, false) ? goal.objective : nullptr;
            if (step.objective != nullptr || std::ranges::none_of(all, [&](const RouteStep& known) {
                    return known.team == step.team && known.entity == step.entity &&
                           known.action == step.action;
                })) {
                all.push_back(std::move(step));
            }
        }
    }
    return all;
}

} // namespace

std::vector<RouteStep> hoped_steps(const Play& play) {
    return within_limits(play, [&](const Search& search) {
        if (!play.goals.empty()) {
            return steps_of_teams(play.goals);
        }
        const std::optional<EntityId> exit = search.exit();
        return exit ? without_detours(search, *exit) : std::vector<RouteStep>{};
    });
}

std::vector<RouteStep> steps_to_exit(const Search& search) {
    const std::optional<EntityId> exit = search.exit();
    if (!exit) {
        return {};
    }
    const EventId end = search.propagation().milestones(*exit).acted;
    const Journal& journal = search.journal();
    const Terrain& terrain = search.terrain();
    const std::vector<bool> needed = journal.needed_by(end);
    std::vector<RouteStep> steps;
    // For each event, the last step that it waits for, counted from 1.
    std::vector<std::size_t> last_step(end + std::size_t{1});
    for (EventId id = 0; id <= end; ++id) {
        if (!needed[id]) {
            continue;
        }
        const Event& event = journal[id];
        for (const EventId cause : journal.causes_of(id)) {
            last_step[id] = std::max(last_step[id], last_step[cause]);
        }
        if (event.kind == Event::Kind::action) {
            const auto known = std::ranges::find_if(steps, [&](const RouteStep& step) {
                return step.entity == event.entity && step.action == event.action;
            });
            const auto index = static_cast<std::size_t>(known - steps.begin());
            if (known == steps.end()) {
                steps.push_back({event.action, event.entity});
            }
            last_step[id] = index + 1;
        } else if (event.kind == Event::Kind::script) {
            steps.push_back({Action::none, event.entity});
            last_step[id] = steps.size();
        } else if (event.kind == Event::Kind::effect && last_step[id] > 0 &&
                   (terrain.blocks(event.entity) || terrain.carries(event.entity))) {
            std::vector<EntityId>& opens = steps[last_step[id] - 1].opens;
            if (std::ranges::count(opens, event.entity) == 0) {
                opens.push_back(event.entity);
            }
        }
    }
    for (const EntityId spawn : search.level().spawn_points()) {
        EventId on = !search.level()[spawn].starts_off ? no_event : search.propagation().switched_on(spawn);
        while (on != no_event && !needed[on] && journal[on].kind == Event::Kind::effect &&
               !journal.causes_of(on).empty()) {
            on = journal.causes_of(on).back();
        }
        if (on != no_event && needed[on] && last_step[on] > 0) {
            steps[last_step[on] - 1].spawns.push_back(spawn);
        }
    }
    if (!steps.empty()) {
        steps.back().ends_map = true;
    }
    return steps;
}

} // namespace maplint
