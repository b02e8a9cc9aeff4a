#include "liblint/analysis/landing/catch_faults.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"

namespace maplint {
namespace {

constexpr Rule catch_on_floor{"catch-on-floor",
                              Severity::warning,
                              "A player can walk under a catch's line",
                              R"(
The catch looks only at height, so it also takes a player who walks down a ramp or stairs. Lower the line,
or give the catch a radius.

maplint follows the floor from each spawn point, over steps of up to 18 units and slopes of up to 45
degrees. It does not jump, fall or climb ladders. A line that moves is checked where it starts.
)",
                              {R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "200 0 64" "radius" "128" "spawnflags" "1")",
                               R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "400 0 -64" "radius" "128" "spawnflags" "1")"}};

constexpr Rule catch_unreachable{"catch-unreachable",
                                 Severity::warning,
                                 "No player can be under a catch's line",
                                 R"(
Not even a crouching player fits under the line and inside the radius, so nobody is ever caught. Raise the
line above the floor of the pit.
)",
                                 {R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "400 0 -300" "spawnflags" "1")",
                                  R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_fall_catch "origin" "400 0 -200" "spawnflags" "1")"}};

constexpr Rule catch_shadowed{"catch-shadowed",
                              Severity::warning,
                              "A trigger_hurt kills falling players before the catch",
                              R"(
On the way down to the line, a player first touches a trigger_hurt that kills in one hit. Remove the
trigger_hurt, or raise the line well above it.
)",
                              {R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_hurt (brush) "origin" "400 0 -160" "dmg" "1000"
trigger_fall_catch "origin" "400 0 -200" "spawnflags" "1")",
                               R"(The floor is at z 0, with a pit down to z -256 at x 400.
trigger_hurt (brush) "origin" "400 0 -160" "dmg" "1000"
trigger_fall_catch "origin" "400 0 -32" "spawnflags" "1")"}};

/// An offset is never positive, so past that the catch itself must move.
std::string set_line_to(const Catch& judged, double line) {
    const double offset = std::round(line - judged.poses.front().reference.z);
    if (offset <= 0) {
        return fmt::format("set \"offset\" to {}", show(offset));
    }
    return fmt::format("raise {} by {}", judged.watched ? "what it watches" : "the catch",
                       show(std::round(line - judged.poses.front().line)));
}

void check_line(const MapFacts& facts, std::size_t index, CatchJudge& judge, Reporter& report) {
    const Catch& judged = facts.landing().catches()[index];
    const Entity& entity = facts.entities()[judged.id];
    const double line = judged.poses.front().line;
    if (const std::optional<double> lowest = judge.lowest_space_over_line(judged)) {
        if (std::isfinite(*lowest)) {
            report.add(
                catch_unreachable, {&entity, "offset"},
                fmt::format(
                    "the line is at z {} and no player's feet get below z {}{}, so nobody is ever caught",
                    show(line), show(*lowest), judged.radius > 0 ? " inside the radius" : ""),
                set_line_to(judged, *lowest + 32) + " to put the line above the floor");
        } else {
            report.add(catch_unreachable, {&entity, "offset"},
                       fmt::format("no player fits within {} of {} at any height, so nobody is ever caught",
                                   show(judged.radius), show(judged.poses.front().reference)),
                       "move the catch over the pit, or widen \"radius\"");
        }
        return;
    }
    double lowest_feet = 0;
    if (const FloorPoint* cell =
            judge.walked_into(judged, facts.respawn_loops().by_catch[index], lowest_feet)) {
        const Spawn& spawn = facts.landing().spawns()[cell->start];
        const Vec3 feet{std::round(cell->origin.x), std::round(cell->origin.y),
                        std::floor(cell->origin.z - feet_under_origin)};
        report.add(catch_on_floor, {.entity = &entity, .key = "offset", .spot = feet},
                   fmt::format("a player can walk from the spawn point at {} to {}, under the line at z {}, "
                               "and is caught without falling",
                               show(spawn.origin), show(feet), show(line)),
                   fmt::format("the floor goes down to z {}: {}, or narrow the catch with \"radius\"",
                               show(std::round(lowest_feet)), set_line_to(judged, lowest_feet - 16)));
    }
    if (const std::optional<Shadow> shadow = judge.shadow(judged)) {
        const Vec3 touch{std::round(shadow->touch.x), std::round(shadow->touch.y),
                         std::round(shadow->touch.z)};
        report.add(catch_shadowed, {.entity = &entity, .key = "offset", .spot = touch},
                   fmt::format("a falling player is killed by {} at {}, before reaching the line at z {}",
                               describe(*shadow->hurt), show(touch), show(line)),
                   fmt::format("remove the trigger_hurt, or {} so that the catch comes first",
                               set_line_to(judged, touch.z + 96)));
    }
}

void check_lines(const MapFacts& facts, Reporter& report) {
    const Landing& landing = facts.landing();
    if (landing.space() == nullptr || landing.catches().empty()) {
        return;
    }
    CatchJudge judge(facts.links(), landing);
    try {
        for (std::size_t index = 0; index < facts.respawn_loops().by_catch.size(); ++index) {
            check_line(facts, index, judge, report);
        }
        if (judge.reached_bound() || judge.walk_reached_bound()) {
            report.add(
                check_incomplete, {.subject = "floor"},
                fmt::format("the search of the map's floor stopped at its limit of {} places, or of steps",
                            most_floor_points),
                "floor that is far from the spawn points may be under a line");
        }
    } catch (const DamagedTree& error) {
        report_damaged_tree(error.what(), report);
    }
}

} // namespace

RuleFamily catch_line_rules() {
    return {.group = RuleGroup::landing,
            .rules = {&catch_on_floor, &catch_unreachable, &catch_shadowed},
            .check_map = check_lines,
            .also_reports = {&syntax, &check_incomplete}};
}

} // namespace maplint
