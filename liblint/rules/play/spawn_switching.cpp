#include "liblint/analysis/play/spawn_switching.h"

#include "liblint/findings/reporter.h"
#include "libplay/map/links.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule spawn_all_off{"spawn-all-off",
                             Severity::warning,
                             "No spawn point is on",
                             R"(
Every spawn point has the flag Start Off, and nothing switches one on as the map starts. Or something
switches the last one off, and none can come on again. That is fine where it also ends the map, and in a map
for survival mode.
)",
                             {R"(The map has no spawn point.
info_player_deathmatch "origin" "0 0 36" "spawnflags" "2")",
                              R"(The map has no spawn point.
info_player_deathmatch "origin" "0 0 36")"}};

void check_spawn_switching(const MapFacts& facts, Reporter& report) {
    const std::optional<SpawnsOff> off = find_spawns_off(facts);
    if (!off) {
        return;
    }
    const Entity& spawn = facts.entities()[off->spawn];
    if (const Link* link = off->last_link) {
        const Entity& sender = facts.entities()[link->from];
        report.add(
            spawn_all_off, {&sender, link->pair->key},
            fmt::format(
                "{} {} {}, and no spawn point can come on after it, so players who die or join cannot play",
                describe(sender), link->kind == LinkKind::kills ? "removes" : "switches off",
                describe(spawn)),
            "switch another spawn point on at the same time");
    } else {
        report.add(spawn_all_off, {&spawn, "spawnflags"},
                   "every spawn point starts off, and nothing switches one on, so players cannot start",
                   "clear the flag Start Off (2), or fire one with On from a trigger_auto");
    }
}

} // namespace

RuleFamily spawn_switching_rules() {
    return {.group = RuleGroup::play,
            .rules = {&spawn_all_off},
            .check_map = check_spawn_switching,
            .needs = &GameFeatures::map_cfg};
}

} // namespace maplint
