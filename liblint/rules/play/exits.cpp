#include "liblint/analysis/play/blockable.h"
#include "liblint/rules/shared_findings.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule exit_unreachable{"exit-unreachable",
                                Severity::error,
                                "Players cannot get to the end of the map",
                                R"(
The map has a game_end or a trigger_changelevel, and players can reach or fire none. The finding names the
first cause, such as a door that nothing opens. A catch that respawns is a wall to all that lies under its line
and in its radius. `maplint route` shows how a map is played.

It is an error when not even a player who flies gets there. It is a warning when only a height or a gap stops
them, when a player may get by a catch between two scans, or when a shot, a monster, a script or the map before might still open the way. So is a lift on the way that leaves its riders no room at the top. It is a note when players need each other or a
weapon to get up, and when another exit works that is not the way back. Nothing is reported when a script may hide the answer, or for a
deathmatch or team map, which needs no exit.
)",
                                {R"(game_end "targetname" "end")", R"(game_end "targetname" "end"
func_button (brush) "target" "end")"}};

void check_exits(const MapFacts& facts, Reporter& report) {
    if (facts.level().exits().empty()) {
        return;
    }
    const Play& play = facts.play();
    if (!play.damage.empty()) {
        report_damaged_tree(facts, play.damage, report);
    }
    for (const auto& [lift, rider] : find_crushing_lifts(facts)) {
        report.add(
            exit_unreachable, Severity::warning,
            {.entity = &facts.entities()[lift], .key = "lip", .spot = rider},
            fmt::format("the way to the end needs a ride on {}, which presses its riders into the ceiling",
                        describe(facts.entities()[lift])),
            "let it stop lower, or leave 72 free units above it where it stops");
    }
    if (const std::optional<Blockage>& blockage = play.blockage) {
        report.add(exit_unreachable, blockage->severity,
                   {.entity = &facts.entities()[blockage->entity], .spot = blockage->place},
                   fmt::format("the map {} be finished: {}",
                               blockage->severity == Severity::error ? "cannot" : "probably cannot",
                               blockage->words),
                   blockage->help);
    } else if (play.verdict == Verdict::ends_with_help &&
               facts.entities().mode() == PlayMode::single_player) {
        report.add(exit_unreachable, Severity::note, {.subject = "help"},
                   "the player probably needs a weapon or a crate to get up, and so to finish the map",
                   "`maplint route` shows the way");
    } else if (play.verdict == Verdict::ends_with_help) {
        report.add(exit_unreachable, Severity::note, {.subject = "help"},
                   "one player alone probably cannot finish the map; players must stand on each other, or "
                   "use a weapon to get up",
                   "`maplint route` shows the way");
    }
    if (const std::optional<Blockage> missed =
            report.wants(exit_unreachable, Severity::note) ? find_missed_exit(facts) : std::nullopt) {
        report.add(exit_unreachable, Severity::note,
                   {.entity = &facts.entities()[missed->entity], .spot = missed->place},
                   "one exit works, but another does not: " + missed->words, missed->help);
    }
}

} // namespace

RuleFamily exit_rules() {
    return {.group = RuleGroup::play,
            .rules = {&exit_unreachable},
            .check_map = check_exits,
            .also_reports = {&syntax}};
}

} // namespace maplint
