#include "liblint/analysis/landing/catch_faults.h"
#include "liblint/analysis/play/caught_way.h"
#include "liblint/analysis/play/route.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libplay/walk/straying.h"

namespace maplint {
namespace {

constexpr Rule catch_on_floor{"catch-on-floor",
                              Severity::warning,
                              "A player can walk under a catch's line",
                              R"(
The catch looks only at height, so it also takes a player who walks down a ramp or stairs. Lower the line,
or give the catch a radius.

maplint follows the floor from each spawn point, over steps of up to 18 units and slopes of up to 45
degrees. It does not jump, fall or climb ladders. A line that moves is checked where it starts. A catch that
is off by the time that players get there does not count.

It is reported too where the only way to the end that maplint can walk leads under the line. And a catch takes riders at the low end of a func_tracktrain that it watches, when the train tilts on a slope.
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
trigger_hurt, or raise the line well above it. The catch looks only once in each "scantime", so a trigger_hurt a little
under the line kills some players too.

It is a note when "scantime" is so long that players fall all the way to the floor between two scans.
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

/// False only when a player was walked to the end, and could at no time get under the line.
bool may_be_on_by_then(const MapFacts& facts, const Catch& judged) {
    if (judged.is_steady || judged.changes.open_to_a_script) {
        return true;
    }
    const Play& play = facts.play();
    const Search* const search = play.search ? &*play.search : nullptr;
    if (search == nullptr || !search->exit()) {
        return true;
    }
    const Sighting sighting = look_for_a_place(
        facts.level(), facts.landing().space()->bounds(), destination_of(*search), judged.id,
        [&](const Run& run) { return run.is_ready(judged.id); },
        [&](const Run& run, Vec3 feet, Gait by) {
            return by == Gait::walk && run.behaviour_of(judged.id).catches(run, judged.id, feet);
        });
    return sighting.state || !sighting.is_played_through;
}

/// The hopeful search may jump over what is under a low line, where a walk finds no way.
void check_way(const MapFacts& facts, const Catch& judged, Reporter& report) {
    const Play& play = facts.play();
    if (!judged.is_steady || judged.poses.size() > 1 || !play.search || !play.search->exit() ||
        facts.walks().empty() || facts.walks().back().end == Walk::End::exit) {
        return;
    }
    const std::optional<CaughtWay> way =
        within_limits(play, [&](const Search& search) { return find_caught_way(facts, search, judged); });
    if (way && way->is_walked) {
        report.add(
            catch_on_floor, {.entity = &facts.entities()[judged.id], .key = "offset", .spot = way->first},
            fmt::format("the way to the end leads under the line at z {}, at {}, and no other way was found",
                        show(judged.poses.front().line), show(way->first)),
            way->help);
    }
}

void check_deck(const MapFacts& facts, const Catch& judged, CatchJudge& judge, Reporter& report) {
    constexpr double clearance = 16;
    if (const std::optional<SunkenDeck> deck = judge.sunken_deck(judged)) {
        const Entity& train = facts.entities()[judged.watched.value_or(judged.id)];
        report.add(catch_on_floor,
                   {.entity = &facts.entities()[judged.id],
                    .key = "offset",
                    .spot = whole_units(deck->feet),
                    .other = &train},
                   fmt::format("{} tilts by {} degrees at {}, so a rider at its low end is under the line, "
                               "and is caught without falling",
                               describe(train), show(std::round(deck->slope)), show(whole_units(deck->feet))),
                   fmt::format("set \"offset\" to {} or lower, or tick the train's flag No Pitch (1)",
                               show(std::floor(-deck->depth - clearance))));
    }
}

void check_fall(const MapFacts& facts, const Catch& judged, CatchJudge& judge, Reporter& report) {
    constexpr double usual_scan_time = 0.1;
    const Entity& entity = facts.entities()[judged.id];
    const double line = judged.poses.front().line;
    if (const std::optional<Shadow> shadow = judge.shadow(judged)) {
        const Vec3 touch = whole_units(shadow->touch);
        const std::string hurt = describe(*shadow->hurt);
        report.add(
            catch_shadowed, {.entity = &entity, .key = "offset", .spot = touch},
            touch.z > line
                ? fmt::format("a falling player is killed by {} at {}, before reaching the line at z {}",
                              hurt, show(touch), show(line))
                : fmt::format("a player falls {} units between two scans, and so may be killed by {} at {}, "
                              "just under the line at z {}",
                              show(std::round(shadow->scan_fall)), hurt, show(touch), show(line)),
            fmt::format("remove the trigger_hurt, or {} so that the catch comes first",
                        set_line_to(judged, touch.z + std::max(std::ceil(shadow->scan_fall), 96.0))));
    } else if (const std::optional<double> seconds =
                   judged.scan_time > usual_scan_time ? judge.seconds_to_the_bottom(judged) : std::nullopt;
               seconds && *seconds < judged.scan_time) {
        report.add(catch_shadowed, Severity::note, {&entity, "scantime"},
                   fmt::format("\"scantime\" is {} seconds, in which a player falls from the line to the "
                               "floor, and may die there first",
                               show(judged.scan_time)),
                   "set \"scantime\" to 0.1");
    }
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
            judge.walked_into(judged, facts.respawn_loops().by_catch[index], lowest_feet);
        cell != nullptr && may_be_on_by_then(facts, judged)) {
        const Spawn& spawn = facts.landing().spawns()[cell->start];
        const Vec3 feet{std::round(cell->origin.x), std::round(cell->origin.y),
                        std::floor(cell->origin.z - feet_under_origin)};
        report.add(catch_on_floor, {.entity = &entity, .key = "offset", .spot = feet},
                   fmt::format("a player can walk from the spawn point at {} to {}, under the line at z {}, "
                               "and is caught without falling",
                               show(spawn.origin), show(feet), show(line)),
                   fmt::format("the floor goes down to z {}: {}, or narrow the catch with \"radius\"",
                               show(std::round(lowest_feet)), set_line_to(judged, lowest_feet - 16)));
    } else if ((judged.respawns || judged.fires_respawn) &&
               facts.respawn_loops().by_catch[index].loops.empty() && !facts.level().exits().empty()) {
        check_way(facts, judged, report);
    }
    check_fall(facts, judged, judge, report);
}

void check_lines(const MapFacts& facts, Reporter& report) {
    const Landing& landing = facts.landing();
    CatchJudge judge(facts.level(), landing);
    try {
        for (std::size_t index = 0; index < facts.respawn_loops().by_catch.size(); ++index) {
            check_deck(facts, landing.catches()[index], judge, report);
            if (landing.space() != nullptr) {
                check_line(facts, index, judge, report);
            }
        }
        if (judge.reached_bound() || judge.walk_reached_bound()) {
            report.add(
                check_incomplete, {.subject = "floor"},
                fmt::format("the search of the map's floor stopped at its limit of {} places, or of steps",
                            most_floor_points),
                "floor that is far from the spawn points may be under a line");
        }
    } catch (const DamagedTree& error) {
        report_damaged_tree(facts, error.what(), report);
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
