#include "liblint/analysis/play/play.h"
#include "liblint/rules/shared_findings.h"
#include "libplay/map/starters.h"

// Buttons and triggers that work once, in a game that has more than one player or more than one round.
namespace maplint {

constexpr Rule one_use_wasted{"one-use-wasted",
                              Severity::warning,
                              "Something that works once can be used up for nothing",
                              R"(
The way to the exit needs a button or trigger that works only once. It fires something that may still be
locked by its master. Or it starts a train or lift that makes no other trip, and no spawn point lies beyond.

In Counter-Strike, a new round puts doors, trains and breakables back. On Valve's server it does not put back a
trigger_once, or a button with a "wait" of -1. So what those fire works in the first round only.
)",
                              {R"(game_end "targetname" "end" "master" "lock"
multisource "targetname" "lock"
func_button (brush) "target" "lock"
func_button (brush) "target" "end" "wait" "-1")",
                               R"(game_end "targetname" "end" "master" "lock"
multisource "targetname" "lock"
func_button (brush) "target" "lock"
func_button (brush) "target" "end" "wait" "-1" "master" "lock")"}};

namespace {

constexpr Rule one_player_only{"one-player-only",
                               Severity::warning,
                               "A scene is played for only one player",
                               R"(
A player_weaponstrip or trigger_camera acts on its activator alone, unless it is set to take all players. Only a
trigger_once or a trigger_auto fires this one, so it acts on the first player or on nobody. The others keep their
weapons, or miss the scene.
)",
                               {R"(trigger_once (brush) "target" "strip"
player_weaponstrip "targetname" "strip")",
                                R"(trigger_once (brush) "target" "strip"
player_weaponstrip "targetname" "strip" "m_iAffected" "1")"},
                               Met::if_it_acts};

bool is_used_once(const Level& level, EntityId id) {
    const Profile& profile = level[id];
    return profile.most_times == 1 && (profile.action == Action::touch || profile.action == Action::use) &&
           profile.effect == PlayEffect::none && level.changes_of(id).keeps_its_keys();
}

void check_scenes(const Level& level, Reporter& report) {
    const MapEntities& entities = level.entities();
    for (const EntityId id : entities.whose_profile(&Profile::takes_only_its_activator)) {
        const std::vector<EntityId> starters = starters_of(level, id);
        const bool is_played_once = !starters.empty() && std::ranges::all_of(starters, [&](EntityId starter) {
            return level[starter].fires_at_start ||
                   (is_used_once(level, starter) && level[starter].action == Action::touch);
        });
        if (!is_played_once || !level.changes_of(id).keeps_its_keys()) {
            continue;
        }
        const bool is_a_camera = level[id].shows_a_place;
        report.add(one_player_only,
                   {.entity = &entities[id],
                    .key = is_a_camera ? "spawnflags" : "m_iAffected",
                    .merge = Merge::namesakes},
                   fmt::format("only {} fires {}, which acts on one player, so the others {}",
                               describe_with_place(entities[starters.front()]), describe(entities[id]),
                               is_a_camera ? "miss the scene" : "keep their weapons"),
                   is_a_camera ? "tick its flag All Players (8)" : "set its \"m_iAffected\" to 1");
    }
}

void check_rounds(const Level& level, Reporter& report) {
    const MapEntities& entities = level.entities();
    std::vector<bool> is_reported(level.size());
    for (const std::string_view classname : entities.game().match.reset_classes) {
        for (const EntityId id : entities.of_class(classname)) {
            const std::vector<EntityId> starters =
                level[id].action == Action::none ? starters_of(level, id) : std::vector<EntityId>{};
            if (starters.empty() || is_reported[starters.front()] ||
                !std::ranges::all_of(starters,
                                     [&](EntityId starter) { return is_used_once(level, starter); })) {
                continue;
            }
            is_reported[starters.front()] = true;
            const Entity& once = entities[starters.front()];
            report.add(one_use_wasted, {.entity = &once, .other = &entities[id], .merge = Merge::namesakes},
                       fmt::format("this {} works once, and a new round puts {} back; on Valve's server it "
                                   "then never works again",
                                   once.classname, describe(entities[id])),
                       level[starters.front()].action == Action::touch
                           ? "make it a trigger_multiple"
                           : "set its \"wait\" to a number of seconds");
        }
    }
}

void check_wastes(const MapFacts& facts, Reporter& report) {
    for (const WastedUse& waste : find_wasted_uses(facts)) {
        const Entity& once = facts.entities()[waste.once];
        const Entity& other = facts.entities()[waste.wasted_on];
        report.add(
            one_use_wasted, {.entity = &once, .other = &other},
            fmt::format("this {} works once, and players can set it off while {} is still locked; the map "
                        "then cannot be finished",
                        once.classname, describe(other)),
            fmt::format("give it the \"master\" {} too, or let it work again", quote(other.get("master"))));
    }
}

void check_one_use(const MapFacts& facts, Reporter& report) {
    check_rounds(facts.level(), report);
    if (facts.entities().mode() == PlayMode::cooperative) {
        check_scenes(facts.level(), report);
    }
    if (!facts.level().exits().empty() && report.wants(one_use_wasted, Severity::warning)) {
        check_wastes(facts, report);
    }
}

} // namespace

RuleFamily one_use_rules() {
    return {RuleGroup::play, {&one_use_wasted, &one_player_only}, check_one_use};
}

} // namespace maplint
