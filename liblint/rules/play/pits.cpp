#include "liblint/analysis/play/play.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule pit_no_way_out{"pit-no-way-out",
                              Severity::warning,
                              "Players can fall in, live, and never get out",
                              R"(
A player can walk off an edge and live through the fall. No jump, climb, ladder or teleport leads out, and
nothing there kills or catches them. The help gives a trigger_fall_catch that takes them back to a spawn point.

Pits are not looked for when players may have a gauss gun, a grapple or a displacer, or in a game that has no catch.
)",
                              {"The floor is at z 0, with a pit down to z -256 at x 400.",
                               R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "400 0 -120" "spawnflags" "1")"}};

void check_pits(const MapFacts& facts, Reporter& report) {
    if (facts.bsp() == nullptr) {
        return;
    }
    for (const Pit& pit : facts.pits()) {
        report.add(pit_no_way_out, {.subject = show(whole_units(pit.bounds.centre())), .spot = pit.bottom},
                   fmt::format("a player who steps off at {} falls {} units, lives, and cannot get out",
                               show(pit.edge), show(pit.edge.z - pit.bottom.z)),
                   fmt::format("add a way out, or place a trigger_fall_catch with \"origin\" \"{}\", "
                               "\"radius\" \"{}\", \"offset\" \"{}\" and the flag Respawn Player",
                               show(pit.catch_origin), show(pit.catch_radius), show(pit.catch_offset)));
    }
}

} // namespace

RuleFamily pit_rules() {
    return {.group = RuleGroup::play,
            .rules = {&pit_no_way_out},
            .check_map = check_pits,
            .needs = &GameFeatures::scripts};
}

} // namespace maplint
