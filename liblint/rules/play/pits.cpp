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

A catch counts only if it respawns players, or fires something that may move or kill them. It must also be on for as
long as players can fall in. A trigger_hurt counts only if it kills. It is a note in a map that ends by itself.

Pits are not looked for when players may have a gauss gun, a grapple or a displacer, or in a game that has no catch.
)",
                              {"The floor is at z 0, with a pit down to z -256 at x 400.",
                               R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "400 0 -120" "spawnflags" "1")"}};

struct PitAdvice {
    std::string why; ///< The end of the message.
    std::string cure;
};

PitAdvice advice_on_lapse(const MapFacts& facts, const Pit& pit) {
    const Entity& entity = facts.entities()[pit.idle_rescue];
    const std::string name = describe(entity);
    const std::string switcher =
        pit.switcher != nullptr ? describe_with_place(facts.entities()[pit.switcher->from]) : "something";
    if (pit.lapse == Pit::Lapse::lost_its_line) {
        return {fmt::format("; {} watches {}, which {} has removed by then", name, quote(entity.get("watch")),
                            switcher),
                "watch something that stays, or empty \"watch\" for a fixed line"};
    }
    if (pit.lapse == Pit::Lapse::switched_off) {
        return {fmt::format("; {} has switched {} off by then", switcher, name),
                fmt::format("do not let {} fire the catch, or first shut the way to the pit", switcher)};
    }
    return {fmt::format("; {} is not on until {} fires it", name, switcher),
            fmt::format("set its \"initial_state\" to 1, and do not let {} fire it", switcher)};
}

std::string keys_of_catch(const Pit& pit, std::string_view between) {
    return fmt::format(R"("origin" "{1}"{0}"radius" "{2}"{0}"offset" "{3}")", between, show(pit.catch_origin),
                       show(pit.catch_radius), show(pit.catch_offset));
}

PitAdvice advice_on_pit(const MapFacts& facts, const Pit& pit) {
    const std::string new_catch = fmt::format(
        "place a trigger_fall_catch with {} and the flag Respawn Player", keys_of_catch(pit, ", "));
    if (pit.idle_rescue == no_entity) {
        return {"", (pit.is_a_crack ? "fill the crack with a CLIP brush, or " : "add a way out, or ") +
                        new_catch};
    }
    if (pit.lapse != Pit::Lapse::none) {
        return advice_on_lapse(facts, pit);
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

/// By a limit in its cfg, or by a clock of its own. Then nobody waits in a pit for ever.
bool ends_by_itself(const MapFacts& facts) {
    const Level& level = facts.level();
    if (level.exits().empty()) {
        return level.has_any_setting(level.table().settings.limits);
    }
    const std::optional<Search>& search = facts.play().search;
    return search && search->exit() && steps_to_exit(*search).empty();
}

void check_pits(const MapFacts& facts, Reporter& report) {
    if (facts.bsp() == nullptr) {
        return;
    }
    const Severity severity = ends_by_itself(facts) ? Severity::note : Severity::warning;
    if (!report.wants(pit_no_way_out, severity)) {
        return;
    }
    for (const Pit& pit : facts.pits()) {
        const auto [why, cure] = advice_on_pit(facts, pit);
        report.add(pit_no_way_out, severity,
                   {.subject = show(whole_units(pit.bounds.centre())),
                    .spot = pit.bottom,
                    .related = {{RelatedPlace::Kind::advice, keys_of_catch(pit, " "), pit.catch_origin}}},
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
