#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule spawn_crowded{"spawn-crowded",
                             Severity::warning,
                             "A team's spawn points are too close to each other",
                             R"(
Counter-Strike passes over a spawn point that has any part of a player within 64 units. When a team has no free
one left, the next player kills those who are in the way. Keep the origins 96 units apart. It is a note when the
map has 32 others that are fine, or the team as many as a full server needs.
)",
                             {R"(info_player_start "origin" "0 0 40"
info_player_start "origin" "48 0 40"
$ maplint check maps/mymap.bsp --mod cstrike)",
                              R"(info_player_start "origin" "0 0 40"
info_player_start "origin" "96 0 40"
$ maplint check maps/mymap.bsp --mod cstrike)"}};

constexpr std::size_t full_server = 32;

struct TeamSpawns {
    const Team* team = nullptr;
    std::vector<const Spawn*> usable;
    std::vector<const Spawn*> crowded;

    std::size_t size() const { return usable.size() + crowded.size(); }
};

/// The game takes them in the order of the map, and measures to the box around each player.
TeamSpawns spawns_of(const MapFacts& facts, const Team& team) {
    const Vec3 body = half_size(Hull::standing) + Vec3{1, 1, 1};
    const double spacing = facts.game().match.spawn_spacing;
    TeamSpawns found{&team};
    for (const Spawn& spawn : facts.landing().spawns()) {
        const Bounds point = bounds_of(spawn.origin, spawn.origin);
        const auto is_near = [&](const Spawn* taken) {
            return length(bounds_of(taken->origin, taken->origin).grown(body).gap_to(point)) <= spacing;
        };
        if (team.spawns_at(facts.entities()[spawn.id])) {
            (spacing > 0 && std::ranges::any_of(found.usable, is_near) ? found.crowded : found.usable)
                .push_back(&spawn);
        }
    }
    return found;
}

void check_team_size(const MapFacts& facts, const TeamSpawns& own, const TeamSpawns& largest,
                     Reporter& report) {
    const Team& team = *own.team;
    const FaultSite site{.subject = std::string(team.name)};
    const std::string kind = team.key.empty() ? std::string(team.spawn_classes.front())
                                              : fmt::format("{} with {} {}", team.spawn_classes.front(),
                                                            quote(team.key), team.number);
    const bool is_whole =
        !facts.map().partial && std::ranges::none_of(facts.map().entities, &Entity::damaged);
    if (own.size() == 0) {
        report.add(spawn_missing, is_whole ? team.without_spawn : Severity::warning, site,
                   fmt::format("the map has no {}, so the {} have no spawn point", kind, team.name),
                   "place one for each player of that team");
    } else if (facts.game().match.spawn_spacing > 0 &&
               own.size() * 2 < std::min(largest.size(), full_server)) {
        report.add(spawn_missing, site,
                   fmt::format("only {} can join the {}, and {} the {}", counted(own.size(), "player"),
                               team.name, largest.size(), largest.team->name),
                   fmt::format("place more {}: a team holds one player for each", kind));
    }
}

void check_crowding(const MapFacts& facts, const TeamSpawns& own, std::size_t usable_in_all,
                    Reporter& report) {
    const bool has_enough = usable_in_all >= full_server || own.usable.size() >= full_server / 2;
    FindingDraft draft(report, spawn_crowded, has_enough ? Severity::note : Severity::warning);
    for (const Spawn* spawn : own.crowded) {
        draft.add({&facts.entities()[spawn->id], "origin"});
    }
    draft.finish(fmt::format("the {} can use only {} of their {} spawn points at once, since the others are "
                             "too close; a further player kills one of them",
                             own.team->name, own.usable.size(), own.size()),
                 "move the spawn points 96 units apart");
}

void check_teams(const MapFacts& facts, Reporter& report) {
    const std::vector<Team>& teams = facts.game().match.teams;
    if (teams.empty() || facts.map().world() == nullptr || facts.landing().reached_bound()) {
        return;
    }
    const std::vector<TeamSpawns> all =
        collect(teams, [&](const Team& team) { return spawns_of(facts, team); });
    std::size_t usable = 0;
    for (const TeamSpawns& own : all) {
        usable += own.usable.size();
    }
    for (const TeamSpawns& own : all) {
        check_team_size(facts, own, *std::ranges::max_element(all, {}, &TeamSpawns::size), report);
        check_crowding(facts, own, usable, report);
    }
}

} // namespace

RuleFamily team_rules() {
    return {.group = RuleGroup::landing,
            .rules = {&spawn_crowded},
            .check_map = check_teams,
            .also_reports = {&spawn_missing}};
}

} // namespace maplint
