#include "liblint/analysis/play/play.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libplay/entities/hurt.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule pit_no_way_out{"pit-no-way-out",
                              Severity::warning,
                              "Players can fall in, live, and never get out",
                              R"(
A player can walk off an edge and live through the fall. No jump, climb, ladder or teleport leads out, and
nothing there kills or catches them. The help gives a trigger_fall_catch that takes them back to a spawn point.

A catch counts only if it respawns players, or fires something that may move or kill them. A trigger_hurt counts only
if it kills.

Pits are not looked for when players may have a gauss gun, a grapple or a displacer, or in a game that has no catch.
)",
                              {"The floor is at z 0, with a pit down to z -256 at x 400.",
                               R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "400 0 -120" "spawnflags" "1")"}};

struct PitAdvice {
    std::string why; ///< The end of the message.
    std::string cure;
};

PitAdvice advice_on_pit(const MapFacts& facts, const Pit& pit) {
    const std::string new_catch =
        fmt::format("place a trigger_fall_catch with \"origin\" \"{}\", "
                    "\"radius\" \"{}\", \"offset\" \"{}\" and the flag Respawn Player",
                    show(pit.catch_origin), show(pit.catch_radius), show(pit.catch_offset));
    if (pit.idle_rescue == no_entity) {
        return {"", "add a way out, or " + new_catch};
    }
    const Entity& entity = facts.entities()[pit.idle_rescue];
    const std::string name = describe_with_place(entity);
    if (entity.classname == fgd::fall_catch::classname) {
        return {fmt::format("; {} respawns nobody", name),
                "add a way out, or tick the flag Respawn Player on that catch"};
    }
    const Hurt hurt(entity);
    std::string_view fault = hurt.damage < 0 ? "heals" : "is too weak to kill";
    if (!hurt.touches_players || hurt.harms_players()) {
        fault = hurt.touches_players ? "is never on" : "does not touch players";
    }
    return {fmt::format("; {} {}", name, fault),
            "add a way out, make the trigger_hurt kill, or " + new_catch};
}

void check_pits(const MapFacts& facts, Reporter& report) {
    if (facts.bsp() == nullptr) {
        return;
    }
    for (const Pit& pit : facts.pits()) {
        const auto [why, cure] = advice_on_pit(facts, pit);
        report.add(pit_no_way_out, {.subject = show(whole_units(pit.bounds.centre())), .spot = pit.bottom},
                   fmt::format("a player who steps off at {} falls {} units, lives, and cannot get out{}",
                               show(pit.edge), show(pit.edge.z - pit.bottom.z), why),
                   cure);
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
