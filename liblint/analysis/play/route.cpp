#include "liblint/analysis/play/route.h"

#include "liblint/analysis/exits.h"
#include "liblint/analysis/landing/landing.h"

namespace maplint {
namespace {

constexpr std::size_t most_team_goals = 32;

std::vector<EntityId> entities_of(const std::vector<RouteStep>& steps) {
    return collect(steps, [](const RouteStep& step) { return step.entity; });
}

std::vector<const TeamGoal*> hoped_goals(const Play& play) {
    std::vector<const TeamGoal*> goals;
    for (const TeamGoal& goal : play.goals) {
        if (goal.search != nullptr && goals.size() < most_team_goals) {
            goals.push_back(&goal);
        }
    }
    return goals;
}

/// One point stands for a straight stretch.
void add_point(std::vector<RoutePoint>& path, const RoutePoint& point) {
    if (path.size() >= 2 && (point.by == Gait::walk || point.by == Gait::climb || point.by == Gait::swim ||
                             point.by == Gait::ride)) {
        const RoutePoint& last = path.back();
        const Vec3 before = last.feet - path[path.size() - 2].feet;
        const Vec3 after = point.feet - last.feet;
        if (last.by == point.by && last.step == point.step && dot(before, after) >= 0 &&
            length(cross(before, after)) <= 0.001 * length(before) * length(after)) {
            path.pop_back();
        }
    }
    path.push_back(point);
}

void add_shown(Route& route, const Level& level, const Walk& walk, const TeamGoal* goal) {
    std::vector<std::pair<RouteStep, const Deed*>> steps = steps_of(level, walk);
    const Team* team = goal != nullptr ? goal->team : nullptr;
    route.has_help |= walk.has_help;
    route.may_have_detours |= walk.may_have_detours;
    std::size_t step = 0;
    for (std::size_t at = 0; at < walk.path.size(); ++at) {
        while (step + 1 < steps.size() && steps[step].second->points <= at &&
               !(steps[step].first.action == Action::ride && walk.path[at].by == Gait::ride)) {
            ++step;
        }
        add_point(route.path, {walk.path[at].feet, walk.path[at].by, route.steps.size() + step, team});
    }
    for (auto& [one, deed] : steps) {
        one.team = team;
        route.steps.push_back(std::move(one));
    }
    if (!steps.empty()) {
        route.steps.back().ends_map = goal == nullptr;
        route.steps.back().objective = goal != nullptr ? goal->objective : nullptr;
    }
}

/// Each point leads to the first of the hopeful steps that the walk has not done by then.
void add_unfinished(Route& route, const Walk& walk, const Team* team) {
    std::size_t step = 0;
    auto deed = walk.deeds.begin();
    std::vector<EntityId> done;
    for (std::size_t at = 0; at < walk.path.size(); ++at) {
        for (; deed != walk.deeds.end() && deed->points <= at; ++deed) {
            done.push_back(deed->entity);
        }
        while (step + 1 < route.steps.size() &&
               (route.steps[step].team != team || std::ranges::count(done, route.steps[step].entity) > 0)) {
            ++step;
        }
        add_point(route.path, {walk.path[at].feet, walk.path[at].by, step, team});
    }
}

std::string_view next_map_after(const MapFacts& facts, EntityId exit) {
    for (const Exit& one : find_exits(facts)) {
        if (one.entity == &facts.entities()[exit]) {
            return one.replaced_by != nullptr ? one.replaced_by->value : one.map;
        }
    }
    const CfgLine* next = facts.cfg() != nullptr ? facts.cfg()->find("nextmap") : nullptr;
    return next != nullptr ? next->value : "";
}

} // namespace

std::string_view name_of(Gait gait) {
    constexpr std::array<std::string_view, 9> names{"spawn", "walk", "jump", "fall",    "climb",
                                                    "swim",  "ride", "push", "teleport"};
    return names[static_cast<std::size_t>(gait)];
}

Destination destination_of(const Search& search) {
    const std::optional<EntityId> hoped = search.exit();
    return {hoped ? search.level().exits_like(*hoped) : search.level().onward_exits(),
            entities_of(steps_to_exit(search))};
}

const Space* space_to_walk_in(const MapFacts& facts) {
    const Space* space = facts.landing().space();
    return space != nullptr && facts.cfg_access_fault() == nullptr &&
                   space->hulls().head(0, Hull::crouching) >= 0
               ? space
               : nullptr;
}

std::vector<Walk> find_walks(const MapFacts& facts) {
    const Play& play = facts.play();
    const Level& level = facts.level();
    const Space* space = space_to_walk_in(facts);
    if (space == nullptr) {
        return {};
    }
    std::vector<Destination> destinations;
    for (const TeamGoal* goal : hoped_goals(play)) {
        Search aimed = *goal->search;
        aimed.aim_at({goal->entity});
        destinations.push_back({{goal->entity}, entities_of(steps_to_exit(aimed)), goal->team});
    }
    if (!level.exits().empty()) {
        destinations.push_back(play.search ? destination_of(*play.search)
                                           : Destination{level.onward_exits()});
    }
    try {
        return walk_to(level, space->bounds(), destinations);
    } catch (const DamagedTree&) {
        return {};
    }
}

Route find_route(const MapFacts& facts) {
    const Play& play = facts.play();
    const std::vector<Walk>& walks = facts.walks();
    const std::vector<const TeamGoal*> goals = hoped_goals(play);
    const auto unfinished =
        std::ranges::find_if(walks, [](const Walk& walk) { return walk.end != Walk::End::exit; });
    Route route{.is_shown = !walks.empty() && unfinished == walks.end()};
    if (!route.is_shown) {
        route.steps = hoped_steps(play);
    }
    for (std::size_t at = 0; at < walks.size(); ++at) {
        const TeamGoal* goal = at < goals.size() ? goals[at] : nullptr;
        if (route.is_shown) {
            add_shown(route, facts.level(), walks[at], goal);
        } else if (&walks[at] == &*unfinished) {
            add_unfinished(route, walks[at], goal != nullptr ? goal->team : nullptr);
        }
    }
    if (!walks.empty()) {
        route.walk_end = route.is_shown ? Walk::End::exit : unfinished->end;
    }
    const std::optional<EntityId> hoped = play.search ? play.search->exit() : std::nullopt;
    if (const EntityId exit = route.is_shown ? walks.back().exit : hoped.value_or(no_entity);
        exit != no_entity && goals.empty()) {
        route.next_map = next_map_after(facts, exit);
    }
    return route;
}

} // namespace maplint
