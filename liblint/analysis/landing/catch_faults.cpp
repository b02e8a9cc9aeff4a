#include "liblint/analysis/landing/catch_faults.h"

#include "libplay/entities/hurt.h"

namespace maplint {
namespace {

/// About how many simple steps one drop through the hulls is worth.
constexpr std::int64_t steps_per_drop = 2'000;

} // namespace

const FloorPoint* CatchJudge::walked_into(const Catch& judged, const CatchAndSpawns& spawns,
                                          double& lowest_feet) {
    const std::vector<FloorPoint>& cells = landing_.floors().points;
    walk_reached_bound_ = landing_.floors().reached_bound;
    std::vector<bool> skipped = spawns.take_turns;
    for (const RespawnLoop& loop : spawns.loops) {
        if (!loop.has_moved) {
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

double CatchJudge::gravity() const {
    return std::max(level_.setting(level_.table().settings.gravity, level_.table().moves.gravity), 1.0);
}

/// Players fall from the height of the nearest spawn point over the line, or else from that of the reference.
double CatchJudge::scan_fall_at(const Catch& judged, Vec3 feet) const {
    const CatchPose& pose = judged.poses.front();
    double rim = pose.reference.z;
    double nearest = Bounds::unbounded;
    for (const Spawn& spawn : landing_.spawns()) {
        if (spawn.origin.z - feet_under_origin > pose.line && length(spawn.origin - feet) < nearest) {
            nearest = length(spawn.origin - feet);
            rim = spawn.origin.z - feet_under_origin;
        }
    }
    const double speed = std::sqrt(2 * gravity() * std::max(rim - pose.line, 0.0));
    return (speed + (gravity() * judged.scan_time / 2)) * judged.scan_time;
}

std::optional<double> CatchJudge::seconds_to_the_bottom(const Catch& judged) const {
    const Space& space = *landing_.space();
    const CatchPose& pose = judged.poses.front();
    const Vec3 from{pose.reference.x, pose.reference.y, pose.line + feet_under_origin};
    const Vec3 to{from.x, from.y, space.bounds().min.z};
    const Trace fall = space.hulls().trace(0, Hull::standing, from, to);
    return fall.hit() && !fall.starts_solid && from.z > to.z
               ? std::optional(std::sqrt(2 * (from.z - to.z) * fall.fraction / gravity()))
               : std::nullopt;
}

/// The origins of players who stand along its middle, in its own space. Without hulls its box is the deck.
std::vector<Vec3> CatchJudge::places_on_deck(EntityId train) const {
    constexpr int parts = 8;
    const Entity& entity = level_.entities()[train];
    const Bounds& box = entity.bounds;
    std::vector<Vec3> places;
    for (int part = 0; part <= parts; ++part) {
        const Vec3 top{box.min.x + (box.size().x * part / parts), box.centre().y,
                       box.max.z + feet_under_origin + 1};
        const Vec3 bottom{top.x, top.y, box.min.z};
        const Trace trace =
            landing_.space() != nullptr
                ? landing_.space()->hulls().trace(entity.brush_model.value_or(0), Hull::standing, top, bottom)
                : Trace{};
        if (landing_.space() == nullptr || (trace.hit() && trace.normal.z >= least_footing)) {
            places.push_back(trace.hit() ? lerp(top, bottom, trace.fraction) : top - up(1));
        }
    }
    return places;
}

std::optional<SunkenDeck> CatchJudge::sunken_deck(const Catch& judged) {
    const EntityId train = judged.watched.value_or(judged.id);
    if (!level_[train].rotation.tilts || !is_solid_brush(level_.entities(), train) ||
        level_.entities()[train].bounds.empty()) {
        return std::nullopt;
    }
    const std::vector<Vec3> places = places_on_deck(train);
    std::optional<SunkenDeck> lowest;
    for (const auto& [from, to] : judged.travel.legs) {
        const Vec3 start = judged.travel.stops[from].origin;
        const Vec3 way = judged.travel.stops[to].origin - start;
        const double pitch = std::atan2(way.z, horizontal_distance({}, way));
        for (const Vec3 place :
             spend(1) && std::cos(pitch) >= least_footing ? std::span(places) : std::span<const Vec3>{}) {
            // It is built facing west, and the engine turns a rider's box with it.
            const double ahead = (-place.x * std::cos(pitch)) - (place.z * std::sin(pitch));
            const double depth =
                feet_under_origin + (place.x * std::sin(pitch)) - (place.z * std::cos(pitch));
            if (pitch != 0 && -depth < judged.offset &&
                (judged.radius <= 0 || std::abs(ahead) <= judged.radius) &&
                (!lowest || depth > lowest->depth)) {
                const Vec3 heading = Vec3{way.x, way.y, 0} * (1 / horizontal_distance({}, way));
                lowest = {start + (way * 0.5) + (heading * ahead) - up(depth), depth,
                          std::abs(pitch) * 180 / std::numbers::pi};
            }
        }
    }
    return lowest;
}

std::optional<Shadow> CatchJudge::shadow(const Catch& judged) {
    const Space& space = *landing_.space();
    const CatchPose& pose = judged.poses.front();
    for (const BrushEntity& brush : space.brushes()) {
        if (!spend(1) || brush.solidity != Solidity::hurt || !is_live_hurt(space, brush, judged.starts_on) ||
            !Hurt(space.entity(brush)).kills_at_once() || !spend(std::ssize(landing_.spawns()))) {
            continue;
        }
        const double scan_fall = scan_fall_at(judged, brush.bounds.centre());
        if (brush.bounds.max.z <= pose.line - scan_fall) {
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
                            std::max(brush.bounds.max.z, pose.line) + feet_under_origin + 1};
            const Vec3 to{from.x, from.y, std::min(pose.line, brush.bounds.max.z) + feet_under_origin - 1};
            if (!judged.covers(pose, from) || !spend(steps_per_drop + std::ssize(space.brushes()))) {
                continue;
            }
            std::vector<const BrushEntity*> solids = space.brushes_along(from, to);
            std::erase_if(solids, [](const BrushEntity* other) { return !other->is_solid; });
            const Trace touch = space.trace(brush, Hull::standing, from, to);
            if (touch.hit() && !space.trace(solids, Hull::standing, from, to).trace.hit()) {
                return Shadow{&space.entity(brush), lerp(from, to, touch.fraction) - up(feet_under_origin),
                              scan_fall};
            }
        }
    }
    return std::nullopt;
}

} // namespace maplint
