#include "liblint/analysis/links/activators.h"
#include "liblint/analysis/links/loops.h"
#include "liblint/analysis/links/switching.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"

namespace maplint {
namespace {

constexpr Rule activator_lost{"activator-lost",
                              Severity::warning,
                              "\"!activator\" is no longer the player",
                              R"(
A trigger_relay or trigger_condition makes itself the activator, unless it has the flag Keep '!activator'
(64). After it, "!activator" is no longer the player. A "delay" on a trigger may do the same; this is not
certain. A multi_manager keeps the player, with or without a delay. `maplint trace` shows the activator at
each step.
)",
                              {R"(trigger_fall_catch "target" "relay"
trigger_respawn "targetname" "back" "target" "!activator" "spawnflags" "1"
trigger_relay "targetname" "relay" "target" "back")",
                               R"(trigger_fall_catch "target" "relay"
trigger_respawn "targetname" "back" "target" "!activator" "spawnflags" "1"
trigger_relay "targetname" "relay" "target" "back" "spawnflags" "64")"}};

constexpr Rule trigger_loop{"trigger-loop",
                            Severity::warning,
                            "Entities fire each other for ever with no delay",
                            R"(
Once it starts, the loop hangs or crashes the server, or runs on every frame. Give one step a delay. A loop
is not reported if it ends: one of its entities fires only once, or the loop kills or changes it. This also reports
a multithreaded multi_manager that fires itself twice in each run, with any delay.
)",
                            {R"(func_button (brush) "target" "a"
trigger_relay "targetname" "a" "target" "b"
trigger_relay "targetname" "b" "target" "a")",
                             R"(func_button (brush) "target" "a"
trigger_relay "targetname" "a" "target" "b"
trigger_relay "targetname" "b" "target" "a" "delay" "0.1")"}};

void check_doubling(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    for (const EntityId id :
         entities.where([](const ClassTraits& traits) { return traits.refiring == Refiring::if_threaded; })) {
        const auto runs = std::ranges::count_if(facts.links().from(id), [&](const Link& link) {
            return link.kind == LinkKind::fires && link.name == facts.links().name_of(id) && link.delay > 0;
        });
        const PossibleChanges changes = runs > 1 ? facts.switching().changes_of(id) : PossibleChanges{};
        if (runs > 1 && entities[id].has_flag(1) && !changes.killed && changes.keeps_its_keys()) {
            report.add(
                trigger_loop, {.entity = &entities[id], .key = "spawnflags", .is_met_anyway = true},
                fmt::format("each run of this {} starts {} more, until the game has no free entity and stops",
                            entities[id].classname, runs),
                "let it fire its own name only once");
        }
    }
}

void check_chains(const MapFacts& facts, Reporter& report) {
    check_doubling(facts, report);
    const Links& links = facts.links();
    const MapEntities& entities = facts.entities();
    for (const std::vector<EntityId>& loop : find_loops(links)) {
        std::vector<std::string> members = collect(loop, [&](EntityId id) { return describe(entities[id]); });
        std::ranges::sort(members);
        const EntityId first_by_name = std::ranges::min(loop, {}, [&](EntityId id) {
            return std::pair(entities[id].classname, entities[id].targetname);
        });
        report.add(trigger_loop,
                   {.entity = &entities[loop.front()],
                    .other = &entities[first_by_name],
                    .only_leads_there = true,
                    .merge = Merge::namesakes,
                    .items = members},
                   fmt::format("{} {} for ever with no delay, which can hang the server", listed(members, 6),
                               loop.size() == 1 ? "fires itself" : "fire each other"),
                   "give one step a delay, such as 0.1");
    }
    if (!facts.game().has.rich_names || !links.names().contains("!activator")) {
        return;
    }
    for (const auto& [at, wanted] : Activators(links).losses()) {
        const Entity& entity = entities[at->from];
        const std::string user = at == wanted ? "it" : describe(entities[wanted->from]);
        if (passing_of(*at, entities) == Passing::maybe_replaced) {
            report.add(
                activator_lost, {&entity, "delay"},
                fmt::format(
                    "a delay may replace the activator, so {} may not get the player for \"!activator\"",
                    user),
                "move the delay to a multi_manager, which keeps the player");
        } else {
            report.add(
                activator_lost, {&entity, at->pair->key},
                fmt::format(
                    "this {} makes itself the activator, so {} does not get the player for \"!activator\"",
                    entity.classname, user),
                "tick its flag Keep '!activator' (64)");
        }
    }
}

} // namespace

RuleFamily chain_rules() {
    return {RuleGroup::keys_and_links, {&trigger_loop, &activator_lost}, check_chains};
}

} // namespace maplint
