#include "liblint/analysis/play/play.h"
#include "liblint/findings/reporter.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule exit_unreachable{"exit-unreachable",
                                Severity::error,
                                "Players cannot get to the end of the map",
                                R"(
The map has a game_end or a trigger_changelevel, and players can reach or fire none. The finding names the
first cause, such as a door that nothing opens. `maplint route` shows how a map is played.

It is an error when not even a player who flies gets there. It is a warning when only a height or a gap stops
them, or when a shot, a monster, a script or the map before might still open the way. It is a note when players need each other or a
weapon to get up, and when another exit works that is not the way back. Nothing is reported when a script may hide the answer, or for a
deathmatch or team map, which needs no exit.
)",
                                {R"(game_end "targetname" "end")", R"(game_end "targetname" "end"
func_button (brush) "target" "end")"}};

constexpr Rule one_use_wasted{"one-use-wasted",
                              Severity::warning,
                              "Something that works once can be used up for nothing",
                              R"(
The way to the exit needs a button or trigger that works only once. It fires something that may still be
locked by its master. Or it starts a train or lift that does not come back, and no spawn point lies beyond.
)",
                              {R"(game_end "targetname" "end" "master" "lock"
multisource "targetname" "lock"
func_button (brush) "target" "lock"
func_button (brush) "target" "end" "wait" "-1")",
                               R"(game_end "targetname" "end" "master" "lock"
multisource "targetname" "lock"
func_button (brush) "target" "lock"
func_button (brush) "target" "end" "wait" "-1" "master" "lock")"}};

void report_waste(const MapEntities& entities, const WastedUse& waste, Reporter& report) {
    const Entity& once = entities[waste.once];
    const Entity& other = entities[waste.wasted_on];
    if (waste.is_ride) {
        report.add(one_use_wasted, {.entity = &once, .other = &other},
                   fmt::format("this {} works once, so {} makes one trip; a player who stays behind or "
                               "respawns cannot follow",
                               once.classname, describe(other)),
                   "let it work again, or switch on a spawn point on the far side");
    } else {
        report.add(
            one_use_wasted, {.entity = &once, .other = &other},
            fmt::format("this {} works once, and players can set it off while {} is still locked; the map "
                        "then cannot be finished",
                        once.classname, describe(other)),
            fmt::format("give it the \"master\" {} too, or let it work again", quote(other.get("master"))));
    }
}

void check_exits(const MapFacts& facts, Reporter& report) {
    if (facts.level().exits().empty()) {
        return;
    }
    const Play& play = facts.play();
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
    for (const WastedUse& waste : find_wasted_uses(facts)) {
        report_waste(facts.entities(), waste, report);
    }
}

} // namespace

RuleFamily exit_rules() {
    return {RuleGroup::play, {&exit_unreachable, &one_use_wasted}, check_exits};
}

} // namespace maplint
