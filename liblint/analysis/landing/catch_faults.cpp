#include "liblint/analysis/landing/catch_faults.h"

#include "libplay/entities/hurt.h"

#include <set>

namespace maplint {
namespace {

/// About how many simple steps one drop through the hulls is worth.
constexpr std::int64_t steps_per_drop = 2'000;

} // namespace

/// A later stage's catch is often switched on by the same entity that retires an earlier stage's spawn point.
bool CatchJudge::take_turns(const Catch& judged, const Spawn& spawn) {
    if (judged.starts_on && spawn.starts_on) {
        return false;
    }
    const auto switchers = [&](EntityId id, bool on) {
        std::set<std::string_view> names;
        links_.for_each_name_of(id, [&](NameId name) {
            if (spend(std::ssize(links_.name(name).links))) {
                for (const LinkId link_id : links_.name(name).links) {
                    const Link& link = links_.all()[link_id];
                    const bool kills = link.kind == LinkKind::kills;
                    if (on ? !kills && link.use != UseType::off : kills || link.use != UseType::on) {
                        names.insert(links_.entities()[link.from].targetname);
                    }
                }
            }
        });
        names.erase("");
        return names;
    };
    const auto replaces = [&](EntityId later, EntityId earlier) {
        const std::set<std::string_view> starting = switchers(later, true);
        return !starting.empty() && std::ranges::includes(switchers(earlier, false), starting);
    };
    return (!judged.starts_on && spawn.starts_on && replaces(judged.id, spawn.id)) ||
           (judged.starts_on && !spawn.starts_on && replaces(spawn.id, judged.id));
}

std::optional<RespawnLoop> CatchJudge::loop_at(const Catch& judged, const CatchPose& pose,
                                               const Spawn& spawn) {
    const Vec3 origin =
        spawn.carrier ? spawn.carrier->carry(spawn.origin, pose.watched.origin) : spawn.origin;
    RespawnLoop loop{&spawn, &pose, origin + up(1), origin + up(1)};
    const bool at_first_pose = &pose == judged.poses.data();
    loop.at_map_start = at_first_pose && judged.starts_on && spawn.starts_on && spawn.stays() &&
                        spawn.is_for_everyone && judged.respawns && !judged.changes.touched_at_start &&
                        !spawn.changes.touched_at_start;
    if (!spend(1) || !judged.covers(pose, origin)) {
        return std::nullopt;
    }
    const Space* space = landing_.space();
    if (spawn.arrival && spawn.arrival->room == Arrival::Room::crouching) {
        loop.rest = spawn.arrival->start;
    }
    if (judged.catches(pose, loop.rest)) {
        return loop;
    }
    if (space == nullptr) {
        return std::nullopt;
    }
    std::optional<Arrival> arrival = spawn.arrival;
    const bool stands_on_watched =
        arrival && judged.watched && arrival->floor == &links_.entities()[*judged.watched];
    if (!arrival || (!at_first_pose && (stands_on_watched || judged.catches(pose, arrival->rest)))) {
        if (!spend(steps_per_drop + std::ssize(space->brushes()))) {
            return std::nullopt;
        }
        const auto brush = std::ranges::find(space->brushes(), judged.watched.value_or(0), &BrushEntity::id);
        const BrushEntity moved =
            brush != space->brushes().end() ? space->placed_at(*brush, pose.watched) : BrushEntity{};
        arrival = arrive(*space, origin, {false, brush != space->brushes().end() ? &moved : nullptr});
        spend(arrival->brushes_tested * steps_per_drop / 8);
    }
    if (arrival->room == Arrival::Room::none || !judged.catches(pose, arrival->rest)) {
        return std::nullopt;
    }
    loop.rest = arrival->rest;
    loop.drops = true;
    loop.doubt = arrival->doubt != nullptr ? arrival->doubt : arrival->hurt;
    // A player floats in a liquid, and may swim away before sinking to the line.
    loop.in_liquid = arrival->liquid != Contents::empty;
    loop.at_map_start &= loop.doubt == nullptr && !loop.in_liquid;
    return loop;
}

std::vector<RespawnLoop> CatchJudge::loops(const Catch& judged) {
    std::vector<RespawnLoop> found;
    for (const Spawn& spawn : landing_.spawns()) {
        const bool rides = spawn.carrier && spawn.carrier->source == judged.watched;
        if (!(judged.respawns || judged.fires_respawn) || !(spawn.stays() || rides) ||
            take_turns(judged, spawn)) {
            continue;
        }
        for (const CatchPose& pose : judged.poses) {
            if (const std::optional<RespawnLoop> loop =
                    reached_bound() ? std::nullopt : loop_at(judged, pose, spawn)) {
                found.push_back(*loop);
                break;
            }
        }
    }
    return found;
}

RespawnLoops find_respawn_loops(const Links& links, const Landing& landing) {
    RespawnLoops found;
    CatchJudge judge(links, landing);
    try {
        for (const Catch& judged : landing.catches()) {
            found.by_catch.push_back(judge.loops(judged));
        }
    } catch (const DamagedTree& error) {
        found.damage = error.what();
    }
    found.reached_bound = judge.reached_bound();
    return found;
}

const FloorPoint* CatchJudge::walked_into(const Catch& judged, std::span<const RespawnLoop> loops,
                                          double& lowest_feet) {
    const std::vector<FloorPoint>& cells = landing_.floors().points;
    walk_reached_bound_ = landing_.floors().reached_bound;
    std::vector<bool> skipped;
    for (const Spawn& spawn : landing_.spawns()) {
        skipped.push_back(take_turns(judged, spawn));
    }
    for (const RespawnLoop& loop : loops) {
        if (loop.pose == judged.poses.data()) {
            skipped[static_cast<std::size_t>(loop.spawn - landing_.spawns().data())] = true;
        }
    }
    const FloorPoint* first = nullptr;
    lowest_feet = Bounds::unbounded;
    if (spend(std::ssize(cells))) {
        for (const FloorPoint& cell : cells) {
            if (judged.catches(judged.poses.front(), cell.origin) && !skipped[cell.start]) {
                first = first != nullptr ? first : &cell;
                lowest_feet = std::min(lowest_feet, cell.origin.z - feet_under_origin);
            }
        }
    }
    return first;
}

bool CatchJudge::has_space(Bounds region, double feet_below) {
    // A crouching player fits wherever a standing one does.
    region.max.z = std::min(region.max.z, feet_below + half_size(Hull::crouching).z);
    if (region.size().x <= 0 || region.size().y <= 0 || region.max.z <= region.min.z) {
        return false;
    }
    bool gave_up = false;
    const bool found = !spend(50 * steps_per_drop) ||
                       landing_.space()->hulls().open_point(0, Hull::crouching, region, gave_up);
    if (gave_up) {
        steps_left_ = -1;
    }
    return found || gave_up;
}

std::optional<double> CatchJudge::lowest_space_over_line(const Catch& judged) {
    Bounds reach;
    double line = -Bounds::unbounded;
    for (const CatchPose& pose : judged.poses) {
        reach.add(pose.reference);
        line = std::max(line, pose.line);
    }
    Bounds region = landing_.space()->bounds();
    if (judged.radius > 0) {
        reach = reach.grown({judged.radius, judged.radius, 0});
        region.min = {std::max(region.min.x, reach.min.x), std::max(region.min.y, reach.min.y), region.min.z};
        region.max = {std::min(region.max.x, reach.max.x), std::min(region.max.y, reach.max.y), region.max.z};
    }
    if (judged.travel.cut_short || has_space(region, line)) {
        return std::nullopt;
    }
    if (!has_space(region, region.max.z)) {
        return Bounds::unbounded;
    }
    double without = std::max(line, region.min.z - feet_under_origin);
    double with = region.max.z;
    while (with - without > 0.25 && !reached_bound()) {
        const double middle = (with + without) / 2;
        (has_space(region, middle) ? with : without) = middle;
    }
    return reached_bound() ? std::nullopt : std::optional(std::round(without));
}

std::optional<Shadow> CatchJudge::shadow(const Catch& judged) {
    const Space& space = *landing_.space();
    const CatchPose& pose = judged.poses.front();
    for (const BrushEntity& brush : space.brushes()) {
        if (!spend(1) || brush.solidity != Solidity::hurt || brush.bounds.max.z <= pose.line ||
            !is_live_hurt(space, brush, judged.starts_on) || !Hurt(space.entity(brush)).kills_at_once()) {
            continue;
        }
        Bounds area = brush.bounds;
        if (judged.radius > 0) {
            const Vec3 centre = pose.reference;
            area.min = {std::max(area.min.x, centre.x - judged.radius),
                        std::max(area.min.y, centre.y - judged.radius), 0};
            area.max = {std::min(area.max.x, centre.x + judged.radius),
                        std::min(area.max.y, centre.y + judged.radius), 0};
        }
        constexpr std::array<double, 5> parts{0.5, 0.3, 0.7, 0.1, 0.9};
        for (std::size_t sample = 0; sample < parts.size() * parts.size() && !area.empty(); ++sample) {
            const Vec3 from{area.min.x + (area.size().x * parts[sample % parts.size()]),
                            area.min.y + (area.size().y * parts[sample / parts.size()]),
                            brush.bounds.max.z + feet_under_origin + 1};
            const Vec3 to{from.x, from.y, pose.line + feet_under_origin - 1};
            if (!judged.covers(pose, from) || !spend(steps_per_drop + std::ssize(space.brushes()))) {
                continue;
            }
            std::vector<const BrushEntity*> solids = space.brushes_along(from, to);
            std::erase_if(solids, [](const BrushEntity* other) { return !other->is_solid; });
            const Trace touch = space.trace(brush, Hull::standing, from, to);
            if (touch.hit() && !space.trace(solids, Hull::standing, from, to).trace.hit()) {
                return Shadow{&space.entity(brush), lerp(from, to, touch.fraction) - up(feet_under_origin)};
            }
        }
    }
    return std::nullopt;
}

} // namespace maplint
