#include "libplay/search/gaps.h"

#include "libplay/space/shapes.h"

#include <algorithm>

namespace maplint {
namespace {

/// The floors beyond the gap: those that a player could go on to from the goal, and that nobody has got to.
std::vector<Spot> floors_around(const Search& stuck, EntityId goal, bool looks_past_doors, bool& has_room) {
    const Terrain& terrain = stuck.terrain();
    Progress all_open = stuck.progress();
    for (EntityId id = 0; looks_past_doors && id < stuck.level().size(); ++id) {
        all_open.milestones[id].open =
            stuck.level()[id].opens() ? Journal::map_start : all_open.milestones[id].open;
    }
    Flood flood(terrain, stuck.equipment().abilities(stuck.level().table().moves, Allowance::alone));
    for (std::uint32_t index = 0; index < terrain.spot_count(); ++index) {
        const Spot spot = terrain.spot(index);
        if (spot.entity == goal && (spot.kind == Spot::Kind::contact || spot.kind == Spot::Kind::ride)) {
            has_room = true;
            flood.seed(bounds_of(spot.box.centre(), spot.box.centre()).grown({1, 1, 1}), Journal::map_start,
                       all_open);
        }
    }
    flood.spread(all_open);
    std::vector<Spot> floors;
    for (const auto& [spot, event] : flood.reached()) {
        if (terrain.spot(spot).kind == Spot::Kind::floor && !stuck.flood().has_reached(spot)) {
            floors.push_back(terrain.spot(spot));
        }
    }
    return floors;
}

} // namespace

std::optional<Gap> find_gap(const Search& stuck, EntityId goal, bool looks_past_doors) {
    constexpr std::size_t most_floors = 4'000;
    constexpr std::size_t most_tried = 400;
    bool has_room = false;
    std::vector<Spot> beyond = floors_around(stuck, goal, looks_past_doors, has_room);
    if (!has_room) {
        return std::nullopt;
    }
    const bool leads_to_floor = !beyond.empty();
    beyond.resize(std::min(beyond.size(), most_floors));
    if (!leads_to_floor) {
        beyond.push_back({shape_of(stuck.level(), goal).box.moved(up(crouching_feet))});
    }
    // For each foothold, the nearest floor beyond. A climb counts for more than a way across.
    std::vector<std::pair<double, Gap>> gaps;
    const std::vector<Foothold>& footholds = stuck.flood().footholds();
    for (std::size_t at = 0; at < footholds.size(); at += 1 + (footholds.size() / most_floors)) {
        const Spot near{.box = footholds[at].box, .corners = footholds[at].corners};
        const auto cost = [](Vec3 gap) { return (gap.x * gap.x) + (gap.y * gap.y) + (4 * gap.z * gap.z); };
        std::pair<double, Gap> best{Bounds::unbounded, {}};
        for (const Spot& far : beyond) {
            // Their boxes are never further apart than they are.
            if (cost(near.box.gap_to(far.box)) < best.first) {
                const auto [from, to] = stuck.terrain().nearest_points(near, far);
                if (cost(to - from) < best.first) {
                    best = {cost(to - from), {from - up(crouching_feet), to - up(crouching_feet)}};
                }
            }
        }
        gaps.push_back(best);
    }
    std::ranges::stable_sort(gaps, {}, &std::pair<double, Gap>::first);
    const Hulls& hulls = stuck.terrain().hulls();
    for (auto& [cost, gap] : std::span(gaps).first(std::min(gaps.size(), most_tried))) {
        gap.leads_to_floor = leads_to_floor;
        const Vec3 to = gap.to + up(8);
        const Vec3 over{gap.from.x, gap.from.y, std::max(gap.from.z, gap.to.z) + 8};
        gap.is_in_sight = !hulls.trace(0, Hull::point, gap.from + up(8), over).hit() &&
                          !hulls.trace(0, Hull::point, over, {to.x, to.y, over.z}).hit();
        if (gap.is_in_sight) {
            return gap;
        }
    }
    return gaps.empty() ? std::nullopt : std::optional(gaps.front().second);
}

} // namespace maplint
