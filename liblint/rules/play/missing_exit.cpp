#include "liblint/findings/reporter.h"
#include "libplay/map/level.h"

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule exit_missing{
    "exit-missing",
    Severity::warning,
    "Nothing ends the map",
    R"(
The map has no game_end or trigger_changelevel, no script that may end it, and no mp_timelimit or mp_fraglimit
in its cfg. Players must then vote to leave, or wait for the server's own limit. Only Sven Co-op is checked.
)",
    {"The map has no game_end and no trigger_changelevel.", "maps/mymap.cfg: mp_timelimit 20"}};

void check_missing_exit(const MapFacts& facts, Reporter& report) {
    const Level& level = facts.level();
    const bool is_whole = std::ranges::none_of(facts.map().entities, &Entity::damaged);
    if (level.exits().empty() && is_whole && facts.script_doubt().empty() && facts.map().world() != nullptr &&
        !facts.map().partial && facts.cfg_access_fault() == nullptr &&
        !level.has_any_setting(level.table().settings.limits)) {
        report.add(
            exit_missing, {}, "nothing ends the map, so players must vote to leave it",
            "add a game_end and fire it, or add a trigger_changelevel, or put mp_timelimit in the cfg");
    }
}

} // namespace

RuleFamily missing_exit_rules() {
    return {.group = RuleGroup::play,
            .rules = {&exit_missing},
            .check_map = check_missing_exit,
            .needs = &GameFeatures::map_cfg};
}

} // namespace maplint
