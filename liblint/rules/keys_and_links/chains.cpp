#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libplay/map/activators.h"
#include "libplay/map/level.h"
#include "libplay/search/loops.h"
#include "libplay/search/search.h"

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

A trigger_respawn without the flag Respawn Target (1) moves every player. So a catch that fires one sends all back when one falls.

In Half-Life and its mods, some entities crash the server when they get no activator at all: game_score,
game_player_hurt, game_player_equip, and a game_text without All Players. A func_breakable, a multisource and a
scripted sequence send none. Nor does a "delay", unless the activator is a player. That is an error when the chain
can run, in a game whose code is known.
)",
                              {R"(trigger_fall_catch "target" "relay"
trigger_respawn "targetname" "back" "target" "!activator" "spawnflags" "1"
trigger_relay "targetname" "relay" "target" "back")",
                               R"(trigger_fall_catch "target" "relay"
trigger_respawn "targetname" "back" "target" "!activator" "spawnflags" "1"
trigger_relay "targetname" "relay" "target" "back" "spawnflags" "64")"},
                              Met::if_it_acts};

constexpr Rule trigger_loop{"trigger-loop",
                            Severity::warning,
                            "Entities fire each other for ever with no delay",
                            R"(
Once it starts, the loop hangs or crashes the server, or runs on every frame. Give one step a delay. maplint
runs each loop, and does not report one that ends. Remove On fire does not end one, since it acts after the firing.
This also reports a multithreaded multi_manager that fires itself twice in each run, with any delay, and also through relays.
)",
                            {R"(func_button (brush) "target" "a"
trigger_relay "targetname" "a" "target" "b"
trigger_relay "targetname" "b" "target" "a")",
                             R"(func_button (brush) "target" "a"
trigger_relay "targetname" "a" "target" "b"
trigger_relay "targetname" "b" "target" "a" "delay" "0.1")"}};

/// How many ways lead from the manager back to it, with a delay, through entities that pass each firing on.
int runs_started_by(const Level& level, EntityId manager, std::int64_t& firings_left) {
    struct Step {
        EntityId at;
        double delay;
    };
    constexpr std::size_t most_steps = 64;
    std::vector<Step> steps{{manager, 0}};
    int runs = 0;
    for (std::size_t next = 0; next < steps.size(); ++next) {
        const Step step = steps[next];
        for (const Link& link : level.links().from(step.at)) {
            if (firings_left <= 0) {
                return runs;
            }
            if (link.kind != LinkKind::fires ||
                (link.pair->key != "target" && !level.entities().traits(step.at).keys_are_targets)) {
                continue;
            }
            level.for_each_bearer(link.name, [&](EntityId id) {
                --firings_left;
                const Profile& profile = level[id];
                if (id == manager) {
                    runs += step.delay + link.delay > 0 ? 1 : 0;
                } else if (steps.size() < most_steps && profile.only_passes_on &&
                           profile.passes_each_firing && profile.most_times == endless && profile.goal == 0 &&
                           !profile.decides && profile.master.empty() &&
                           (profile.forks || !level.entities().traits(id).keys_are_targets) &&
                           !level.changes_of(id).killed && level.changes_of(id).keeps_its_keys()) {
                    steps.push_back({id, step.delay + link.delay});
                }
            });
        }
    }
    return runs;
}

void check_doubling(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    // Where thousands of managers all fire each other, the work would grow with the square.
    std::int64_t firings_left = 1'000'000;
    for (const EntityId id : entities.whose_profile(&Profile::forks)) {
        const int runs = runs_started_by(facts.level(), id, firings_left);
        const PossibleChanges changes = runs > 1 ? facts.level().changes_of(id) : PossibleChanges{};
        if (runs > 1 && !changes.killed && changes.keeps_its_keys()) {
            report.add(
                trigger_loop, {.entity = &entities[id], .key = "spawnflags", .is_met_anyway = true},
                fmt::format("each run of this {} starts {} more, until the game has no free entity and stops",
                            entities[id].classname, runs),
                "let it fire its own name only once");
        }
    }
    if (firings_left <= 0) {
        report.add(check_incomplete, {.subject = "managers"},
                   "not every multi_manager was checked for a loop: too many fire each other", "");
    }
}

void check_missing_activators(const MapFacts& facts, Reporter& report) {
    for (const auto& [at, user] : find_missing_activators(facts.links())) {
        const Entity& sender = facts.entities()[at->from];
        const bool is_by_delay = facts.level()[at->from].passing != Passing::nobody;
        const std::optional<Search>& search = facts.play_without_walls();
        const auto acts = [&](EntityId id) {
            return search && search->propagation().milestones(id).acted != no_event;
        };
        const bool is_sure = facts.level().has_valves_code() && acts(at->from) && acts(user) &&
                             facts.level()[user].master.empty();
        report.add(activator_lost, is_sure ? Severity::error : Severity::warning,
                   {.entity = &sender,
                    .key = at->pair->key,
                    .other = &facts.entities()[user],
                    .is_met_anyway = true},
                   fmt::format("{} sends no activator{}, and {} crashes the server when it gets none",
                               describe(sender), is_by_delay ? " past a \"delay\"" : "",
                               describe(facts.entities()[user])),
                   "fire that through a trigger_relay with no delay, which makes itself the activator");
    }
}

void check_catch_respawners(const MapFacts& facts, Reporter& report) {
    const Level& level = facts.level();
    for (const EntityId id : facts.entities().catches()) {
        const std::vector<bool> fired = facts.links().reach({id}, [&](const Link& link) {
            return link.kind == LinkKind::fires && (link.from == id || level[link.from].only_passes_on);
        });
        for (const EntityId other : facts.entities().whose_profile([](const Profile& profile) {
                 return profile.effect == PlayEffect::respawns &&
                        profile.target_role == TargetRole::also_fired;
             })) {
            if (fired[other]) {
                const Entity& respawner = facts.entities()[other];
                report.add(
                    activator_lost,
                    {.entity = &respawner, .key = "spawnflags", .other = &facts.entities()[id]},
                    fmt::format("{} fires {}, which respawns every player, and not only the one who fell",
                                describe(facts.entities()[id]), describe(respawner)),
                    "tick its flag Respawn Target (1), and set its \"target\" to \"!activator\"");
            }
        }
    }
}

void check_chains(const MapFacts& facts, Reporter& report) {
    check_doubling(facts, report);
    check_missing_activators(facts, report);
    check_catch_respawners(facts, report);
    const Links& links = facts.links();
    const MapEntities& entities = facts.entities();
    for (const std::vector<EntityId>& loop : find_loops(facts.level())) {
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
                   fmt::format("{} {} for ever with no delay, which can hang the server", listed(members),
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
            report.add(activator_lost, {&entity, "delay"},
                       fmt::format("a delay may replace the activator, so maybe {} does not get the player "
                                   "for \"!activator\"",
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
    return {.group = RuleGroup::keys_and_links,
            .rules = {&trigger_loop, &activator_lost},
            .check_map = check_chains,
            .also_reports = {&check_incomplete}};
}

} // namespace maplint
