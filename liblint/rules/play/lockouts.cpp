#include "liblint/analysis/play/lockouts.h"

#include "liblint/analysis/play/spawn_switching.h"
#include "liblint/rules/shared_findings.h"

namespace maplint {
namespace {

constexpr Rule spawn_all_off{"spawn-all-off",
                             Severity::warning,
                             "No spawn point is on",
                             R"(
Every spawn point has the flag Start Off, and nothing switches one on as the map starts. Or something
switches the last one off, and no other comes on within two seconds. That is fine where it also ends the map, and in a map
for survival mode.
)",
                             {R"(The map has no spawn point.
info_player_deathmatch "origin" "0 0 36" "spawnflags" "2")",
                              R"(The map has no spawn point.
info_player_deathmatch "origin" "0 0 36")"}};

constexpr Rule spawn_cut_off{
    "spawn-cut-off",
    Severity::warning,
    "Players who die or join cannot follow the others",
    R"(
A door has shut for good, or a lift has gone, and a spawn point that is on lies behind it. Players who appear there
cannot get to the end. When the others die too, nobody can. `maplint route` gives the steps, so that you can try it in the game.

maplint has walked a player to that state, and has found no way on from the spawn point. It is a warning since a
script or a trick may still help. It is a note when the way is open again within two more steps, and in a map for
survival mode.
)",
    {"A trigger_once shuts the door behind the first player, and its button works only once.",
     "That trigger also switches on a spawn point past the door, and switches the first one off."}};

constexpr Rule soft_lock{
    "soft-lock",
    Severity::warning,
    "Players can do something after which nobody can finish",
    R"(
Something that the way to the end needs is removed, shut again, broken, sent off empty, or left behind a drop.
`maplint route` gives the steps, so that you can try it in the game.

maplint has walked a player to that state, and has found no way on from there or from a spawn point. It is a warning
since a script or a trick may still help.
)",
    {"A button that works once opens the only door, which shuts after 4 seconds.", "That door stays open."}};

void check_start(const MapFacts& facts, Reporter& report) {
    if (const std::optional<EntityId> first = find_spawns_off_at_start(facts)) {
        report.add(spawn_all_off, {&facts.entities()[*first], "spawnflags"},
                   "every spawn point starts off, and nothing switches one on, so players cannot start",
                   "clear the flag Start Off (2), or fire one with On from a trigger_auto");
    }
}

std::vector<RelatedPlace> places_of(const MapEntities& entities, const LockStory& story) {
    using enum RelatedPlace::Kind;
    std::vector<RelatedPlace> places = collect(story.steps, [&](const RouteStep& one) {
        return RelatedPlace{step, step_words(entities, one), place_of(entities[one.entity])};
    });
    const auto add = [&](RelatedPlace::Kind kind, EntityId id) {
        places.push_back({kind, describe_with_place(entities[id]), place_of(entities[id])});
    };
    if (story.cause != no_entity) {
        add(shut, story.cause);
    }
    std::ranges::for_each(story.spawn_points, [&](EntityId id) { add(cut_off, id); });
    return places;
}

void report_story(const MapEntities& entities, const LockStory& story, Reporter& report) {
    FaultSite site{.related = places_of(entities, story)};
    if (story.link != nullptr) {
        site.entity = &entities[story.link->from];
        site.key = story.link->pair->key;
        report.add(spawn_all_off, site, story.words, story.help);
        return;
    }
    const Rule* rule = story.kind == LockStory::Kind::soft_lock ? &soft_lock : &spawn_cut_off;
    site.entity = &entities[story.cause != no_entity ? story.cause : story.spawn_points.front()];
    if (story.spent != no_entity) {
        rule = &one_use_wasted;
        site.other = std::exchange(site.entity, &entities[story.spent]);
    }
    report.add(*rule, story.is_mild ? Severity::note : Severity::warning, site, story.words, story.help);
}

void check_lockouts(const MapFacts& facts, Reporter& report) {
    check_start(facts, report);
    for (const LockStory& story : find_lock_stories(facts, report.wants(spawn_cut_off, Severity::note))) {
        report_story(facts.entities(), story, report);
    }
}

} // namespace

RuleFamily lockout_rules() {
    return {.group = RuleGroup::play,
            .rules = {&spawn_all_off, &spawn_cut_off, &soft_lock},
            .check_map = check_lockouts,
            .also_reports = {&one_use_wasted},
            .needs = &GameFeatures::map_cfg};
}

} // namespace maplint
