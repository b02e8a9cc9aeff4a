#include "liblint/analysis/play/caught_way.h"

#include "liblint/analysis/play/route.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::vector<Vec3> way_to_the_exit(const MapFacts& facts, Search search, bool& is_walked) {
    constexpr double spacing = 16;
    search.run_past_catches();
    Destination destination = destination_of(search);
    destination.heeds_catches = false;
    const Walk walk = walk_to(facts.level(), facts.landing().space()->bounds(), {&destination, 1}).front();
    is_walked = walk.end == Walk::End::exit;
    std::vector<Vec3> way;
    for (const PathPoint& point : walk.path) {
        const Vec3 last =
            way.empty() || point.by == Gait::spawn || point.by == Gait::teleport ? point.feet : way.back();
        const int parts = 1 + static_cast<int>(length(point.feet - last) / spacing);
        for (int part = 1; part <= parts; ++part) {
            way.push_back(lerp(last, point.feet, static_cast<double>(part) / parts));
        }
    }
    for (const EntityId id : !is_walked ? std::span(destination.likely_steps) : std::span<EntityId>{}) {
        const Bounds box = box_of(facts.entities()[id]);
        way.push_back({box.centre().x, box.centre().y, box.min.z - feet_under_origin});
    }
    return way;
}

} // namespace

std::optional<CaughtWay> find_caught_way(const MapFacts& facts, const Search& search, const Catch& judged) {
    constexpr double clearance = 64;
    CaughtWay caught;
    const double highest = std::ranges::max(judged.poses, {}, &CatchPose::line).line;
    double lowest_feet = highest;
    double nearest = Bounds::unbounded;
    for (const Vec3 feet : way_to_the_exit(facts, search, caught.is_walked)) {
        for (const CatchPose& pose :
             feet.z < highest ? std::span(judged.poses) : std::span<const CatchPose>{}) {
            if (judged.catches(pose, feet + up(feet_under_origin))) {
                caught.first = std::isfinite(nearest) ? caught.first : whole_units(feet);
                lowest_feet = std::min(lowest_feet, feet.z);
                nearest = std::min(nearest, horizontal_distance(feet, pose.reference));
            }
        }
    }
    if (!std::isfinite(nearest)) {
        return std::nullopt;
    }
    const std::string offset =
        fmt::format("\"offset\" to {} or lower",
                    show(std::floor(judged.offset - (highest - lowest_feet) - (clearance / 4))));
    const double radius = std::floor(nearest - clearance);
    caught.help =
        radius >= clearance
            ? fmt::format(
                  "set \"radius\" to {} or less, or {}, or switch the catch off before players go there",
                  show(radius), offset)
            : fmt::format("set {}, or move the catch, or switch it off before players go there", offset);
    return caught;
}

} // namespace maplint
