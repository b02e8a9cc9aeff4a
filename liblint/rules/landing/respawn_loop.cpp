#include "liblint/analysis/landing/respawn_loops.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libplay/entities/set_origin.h"

namespace maplint {
namespace {

constexpr Rule respawn_loop{"respawn-loop",
                            Severity::error,
                            "A respawned player is caught again",
                            R"(
The spawn point is under a catch's line and inside its radius, or a player drops there from it. So players
respawn for ever. Lower the line, give the catch a radius, or move the spawn point. If the line follows a
train, move the spawn point with it, by a trigger_setorigin.

Only the spawn points that are on while the catch is count, where they then are. It is an error when this is so as
the map starts, or when maplint has walked a player until it was so. Otherwise it is a warning. It is a warning too for
players of some names, and when the drop passes a trigger, a moving brush or a brush of an unknown class.
)",
                            {R"(The floor is at z 0, with a pit down to z -256 at x 400.
info_player_deathmatch "origin" "0 0 36"
trigger_fall_catch "origin" "400 0 64" "spawnflags" "1")",
                             R"(The floor is at z 0, with a pit down to z -256 at x 400.
info_player_deathmatch "origin" "0 0 36"
trigger_fall_catch "origin" "400 0 -64" "spawnflags" "1")"}};

std::string whereabouts(const CatchPose& pose) {
    if (pose.watched.at_far_end) {
        return "its far end";
    }
    return pose.watched.stop_name.empty() ? show(whole_units(pose.reference)) : quote(pose.watched.stop_name);
}

std::string when_it_holds(const MapFacts& facts, const Catch& judged, const RespawnLoop& loop) {
    if (loop.has_moved) {
        return fmt::format("when {} is at {}, ",
                           describe(facts.entities()[judged.watched.value_or(judged.id)]),
                           whereabouts(loop.pose));
    }
    if (!judged.starts_on || !loop.spawn->starts_on) {
        return fmt::format("once the {} is switched on, ", judged.starts_on ? "spawn point" : "catch");
    }
    return "";
}

bool is_sure(const MapFacts& facts, const Catch& judged, const RespawnLoop& loop) {
    const bool is_shown = loop.is_shown && judged.respawns && loop.doubt == nullptr && !loop.in_liquid &&
                          loop.spawn->is_for_everyone && !judged.changes.open_to_a_script &&
                          !loop.spawn->changes.open_to_a_script && facts.scripts().unseen().empty();
    return (loop.at_map_start || is_shown) && facts.entities().is_placed(judged.id) &&
           facts.entities().is_placed(loop.spawn->id);
}

/// Why it is only a warning, where when_it_holds() does not say so.
std::string what_may_prevent(const MapFacts& facts, const Catch& judged, const RespawnLoop& loop) {
    if (loop.doubt != nullptr) {
        return fmt::format(", unless {} stops the drop", describe(*loop.doubt));
    }
    if (loop.in_liquid) {
        return ", unless they swim away";
    }
    if (!loop.spawn->is_for_everyone) {
        return fmt::format("; only players named {} spawn there",
                           quote(facts.entities()[loop.spawn->id].get("message")));
    }
    if (!when_it_holds(facts, judged, loop).empty() || is_sure(facts, judged, loop)) {
        return "";
    }
    if (!judged.respawns) {
        return ", if the catch's target reaches the trigger_respawn";
    }
    if (!loop.spawn->stays()) {
        return ", once a trigger_setorigin has moved the spawn point there";
    }
    if (judged.changes.touched_at_start || loop.spawn->changes.touched_at_start) {
        return fmt::format(", unless a script or trigger_auto changes the {} first",
                           judged.changes.touched_at_start ? "catch or what it watches" : "spawn point");
    }
    const bool are_placed =
        facts.entities().is_placed(judged.id) && facts.entities().is_placed(loop.spawn->id);
    return are_placed ? "" : ", if the script loads these entities";
}

/// One that puts the spawn point with what the catch watches, but only once.
const Entity* idle_follower_of(const MapFacts& facts, const Catch& judged, const Spawn& spawn) {
    const MapEntities& entities = facts.entities();
    for (const EntityId id : entities.whose_profile(
             [](const Profile& profile) { return profile.target_change == TargetChange::position; })) {
        const OriginCopy keys(entities[id]);
        if (judged.watched && !keys.is_constant && keys.source == entities[*judged.watched].targetname &&
            entities[id].get("target") == entities[spawn.id].targetname) {
            return &entities[id];
        }
    }
    return nullptr;
}

std::string cure_for(const MapFacts& facts, const Catch& judged, const RespawnLoop& loop) {
    if (const Entity* follower = loop.has_moved ? idle_follower_of(facts, judged, *loop.spawn) : nullptr) {
        return fmt::format("tick the flag Constant (1) on {}, so that the spawn point goes along",
                           describe(*follower));
    }
    double highest_reference = -Bounds::unbounded;
    for (const CatchPose& pose : judged.poses) {
        highest_reference = std::max(highest_reference, pose.reference.z);
    }
    const double feet = loop.rest.z - feet_under_origin;
    const double offset =
        std::floor(feet - (loop.spawn->stays() ? highest_reference : loop.pose.reference.z) - 16);
    if (loop.has_moved && loop.spawn->stays()) {
        return fmt::format(
            "carry the spawn point along with a trigger_setorigin, or set \"offset\" to {} or lower",
            show(offset));
    }
    // A line under the bottom of a pit would catch nobody.
    constexpr double short_drop = 128;
    if (loop.drops && loop.pose.line - feet > short_drop) {
        return fmt::format("move the spawn point over floor that is above z {}", show(loop.pose.line));
    }
    if (loop.drops) {
        return fmt::format(
            "move the spawn point over floor that is above z {}, or set \"offset\" to {} or lower",
            show(loop.pose.line), show(offset));
    }
    return fmt::format("set \"offset\" to {} or lower, or move the spawn point to floor above z {}",
                       show(offset), show(loop.pose.line));
}

void report_loop(const MapFacts& facts, const Catch& judged, const RespawnLoop& loop, Reporter& report) {
    const Entity& spawn = facts.entities()[loop.spawn->id];
    const Entity& catcher = facts.entities()[judged.id];
    const double feet = loop.rest.z - feet_under_origin;
    const double rounded_line = loop.has_moved ? std::round(loop.pose.line) : loop.pose.line;
    const std::string ending =
        loop.drops ? "drops to z " + show(std::round(feet)) : "has their feet at z " + show(feet);
    report.add(
        respawn_loop, is_sure(facts, judged, loop) ? Severity::error : Severity::warning,
        {.entity = &spawn, .key = "origin", .spot = loop.rest, .other = &catcher, .merge = Merge::namesakes},
        fmt::format("{}a player who spawns at {} {}, under the line of {} at z {}, and {}{}",
                    when_it_holds(facts, judged, loop), show(loop.start - up(1)), ending, describe(catcher),
                    show(rounded_line), loop.has_moved ? "is caught again" : "respawns for ever",
                    what_may_prevent(facts, judged, loop)),
        cure_for(facts, judged, loop));
}

void check_respawn_loops(const MapFacts& facts, Reporter& report) {
    const RespawnLoops& loops = facts.respawn_loops();
    for (std::size_t index = 0; index < loops.by_catch.size(); ++index) {
        for (const RespawnLoop& loop : loops.by_catch[index].loops) {
            report_loop(facts, facts.landing().catches()[index], loop, report);
        }
    }
    if (!loops.damage.empty()) {
        report_damaged_tree(facts, loops.damage, report);
    }
    if (loops.reached_bound) {
        report.add(check_incomplete, {.subject = "loops"},
                   "the search for respawn loops stopped at its limit", "");
    }
}

} // namespace

RuleFamily respawn_loop_rules() {
    return {.group = RuleGroup::landing,
            .rules = {&respawn_loop},
            .check_map = check_respawn_loops,
            .also_reports = {&syntax, &check_incomplete}};
}

} // namespace maplint
