#include "libplay/rehearsal/newcomers.h"

#include "libplay/run/run.h"

namespace maplint {

Newcomers::Newcomers(const Search& search) : terrain_(search.terrain()), allowance_(search.allowance()) {
    if (const std::optional<EntityId> exit = search.exit()) {
        exits_ = search.level().exits_like(*exit);
    }
}

std::vector<SpawnGroup> Newcomers::groups_in(const Run& run) {
    constexpr double near = 768;
    const Level& level = run.level();
    std::vector<SpawnGroup> groups;
    for (const EntityId id : run.spawn_points()) {
        if (level.changes_of(id).moved) {
            return {};
        }
        if (level[id].is_for_named_players) {
            continue;
        }
        const auto group = std::ranges::find_if(groups, [&](const SpawnGroup& one) {
            return level.entities()[one.front()].targetname == level.entities()[id].targetname &&
                   length(level[one.front()].origin - level[id].origin) < near;
        });
        (group != groups.end() ? *group : groups.emplace_back()).push_back(id);
    }
    return groups;
}

std::optional<Search> Newcomers::stuck_from(const Run& run, std::span<const EntityId> spawn_points) const {
    Search search = Search::of_newcomer(run.state(), terrain_, spawn_points);
    search.aim_at(exits_);
    if (search.run_to_an_exit(allowance_) || search.flood().footholds().empty()) {
        return std::nullopt;
    }
    return search;
}

std::optional<Search> Newcomers::all_stuck(const Run& run, Vec3 player) const {
    Search search = Search::of_newcomer(run.state(), terrain_, run.spawn_points());
    search.aim_at(exits_);
    search.add_player(player);
    if (search.run_to_an_exit(allowance_)) {
        return std::nullopt;
    }
    return search;
}

} // namespace maplint
