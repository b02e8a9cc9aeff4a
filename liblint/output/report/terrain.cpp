#include "liblint/output/report/view.h"

#include "liblint/analysis/landing/landing.h"

#include <fmt/core.h>

#include <set>

namespace maplint {
namespace {

/// Past this the smallest faces are left out, which keeps the page under 3 MB.
constexpr std::size_t most_drawn_corners = 200'000;

std::string outline(const Polygon& corners, const View& view) {
    std::string path = fmt::format("M{} {}l", view.x(corners.front()), view.y(corners.front()));
    for (std::size_t at = 1; at < corners.size(); ++at) {
        path += fmt::format("{} {} ", view.x(corners[at]) - view.x(corners[at - 1]),
                            view.y(corners[at]) - view.y(corners[at - 1]));
    }
    path.back() = 'z';
    return replace_all(path, " -", "-");
}

std::string edge_on(const Polygon& corners, const View& view) {
    const auto [first, last] = std::ranges::minmax(
        corners, {}, [&](Vec3 corner) { return std::pair(view.x(corner), view.y(corner)); });
    return fmt::format("M{} {}l{} {}", view.x(first), view.y(first), view.x(last) - view.x(first),
                       view.y(last) - view.y(first));
}

double extent_of(const Surface& surface) {
    Bounds bounds;
    std::ranges::for_each(surface.corners, [&](Vec3 corner) { bounds.add(corner); });
    return length(bounds.size());
}

} // namespace

std::vector<Surface> gather_surfaces(const MapFacts& facts) {
    if (facts.bsp() == nullptr || facts.bsp()->models().empty()) {
        return {};
    }
    const Surfaces faces(*facts.bsp());
    std::vector<Surface> all = faces.of(facts.bsp()->models().front());
    const Space* space = facts.landing().space();
    if (space != nullptr) {
        for (const BrushEntity& brush : space->brushes()) {
            const bool is_seen =
                brush.is_solid || brush.solidity == Solidity::liquid || brush.solidity == Solidity::turning;
            if (!is_seen || all.size() > most_drawn_corners) {
                continue;
            }
            for (Surface& surface : faces.of(facts.bsp()->models()[brush.model])) {
                std::ranges::transform(surface.corners, surface.corners.begin(),
                                       [&](Vec3 corner) { return brush.pose.to_world(corner); });
                surface.normal = brush.pose.to_world(surface.normal) - brush.pose.origin;
                surface.is_liquid |= brush.solidity == Solidity::liquid;
                all.push_back(std::move(surface));
            }
        }
    }
    std::erase_if(all, [](const Surface& surface) {
        return surface.is_sky || surface.corners.size() < 3 ||
               !std::ranges::all_of(surface.corners, is_finite);
    });
    std::ranges::stable_sort(all, std::greater{}, extent_of);
    std::size_t corners = 0;
    std::erase_if(all, [&](const Surface& surface) {
        return (corners += surface.corners.size()) > most_drawn_corners;
    });
    return all;
}

std::string draw_terrain(const std::vector<Surface>& surfaces, const View& view) {
    std::vector<std::pair<double, const Surface*>> by_depth;
    for (const Surface& surface : surfaces) {
        const double facing = dot(surface.normal, view.to_viewer());
        const bool is_edge = std::abs(facing) <= 0.1;
        if (facing > 0 || (is_edge && (view.is_top() || std::abs(surface.normal.z) > 0.5))) {
            double depth = Bounds::unbounded;
            std::ranges::for_each(surface.corners, [&](Vec3 corner) {
                depth = std::min(depth, dot(corner, view.to_viewer()));
            });
            by_depth.emplace_back(depth, &surface);
        }
    }
    std::ranges::stable_sort(by_depth, {}, [](const auto& entry) { return entry.first; });

    // One path for each band of depth keeps the page small and quick to draw. The page fades the bands that
    // would hide a chosen place.
    constexpr std::size_t bands = 128;
    std::string svg;
    for (std::size_t band = 0, next = 0; band < bands && next < by_depth.size(); ++band) {
        const std::size_t last =
            std::max(next, ((band + 1) * by_depth.size() / bands) - (by_depth.size() >= bands ? 1 : 0));
        const double nearest = by_depth[std::min(last, by_depth.size() - 1)].first;
        const std::int64_t farthest = View::rounded(by_depth[next].first);
        const std::size_t shade = 100 * next / by_depth.size();
        std::string ground;
        std::string liquid;
        std::set<std::string> edges;
        for (; next < by_depth.size() && by_depth[next].first <= nearest; ++next) {
            const Surface& surface = *by_depth[next].second;
            if (std::abs(dot(surface.normal, view.to_viewer())) <= 0.1) {
                edges.insert(edge_on(surface.corners, view));
            } else {
                (surface.is_liquid ? liquid : ground) += outline(surface.corners, view);
            }
        }
        std::string lines;
        std::ranges::for_each(edges, [&](const std::string& edge) { lines += edge; });
        for (const auto& [kind, path] :
             {std::pair{"ground", &ground}, {"liquid", &liquid}, {"edge", &lines}}) {
            svg += path->empty()
                       ? ""
                       : fmt::format("<path class=\"{}\" data-depth=\"{}\" style=\"--near:{}%\" d=\"{}\"/>\n",
                                     kind, farthest, shade, *path);
        }
    }
    return svg;
}

} // namespace maplint
