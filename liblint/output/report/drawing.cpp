#include "liblint/output/report/page.h"

#include "liblint/analysis/compile/leak_line.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/output/report/view.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr MarkKind ground_kind{"ground", "Floors and walls; the nearer, the lighter"};
constexpr MarkKind liquid_kind{"liquid", "Water, slime or lava"};

Bounds frame_of(const MapFacts& facts, const std::vector<Surface>& surfaces) {
    Bounds frame;
    for (const Surface& surface : surfaces) {
        std::ranges::for_each(surface.corners, [&](Vec3 corner) { frame.add(corner); });
    }
    if (surfaces.empty()) {
        for (const Entity& entity : facts.map().entities) {
            frame.add(entity.bounds.empty() ? bounds_of(entity.origin(), entity.origin())
                                            : entity.bounds.moved(entity.origin()));
        }
    }
    for (const Spawn& spawn : facts.landing().spawns()) {
        frame.add(spawn.origin);
    }
    for (const EntityId id : facts.entities().catches()) {
        if (is_finite(facts.entities()[id].origin())) {
            frame.add(facts.entities()[id].origin());
        }
    }
    for (const Catch& shown : facts.landing().catches()) {
        for (const CatchPose& pose : shown.poses) {
            frame.add(bounds_of(pose.reference, pose.reference + up(shown.offset)));
        }
    }
    if (const std::optional<Vec3>& hole = facts.leak().hole) {
        frame.add(*hole);
    }
    if (frame.empty()) {
        frame.add(Vec3{});
    }
    const double margin = 48 + (length(frame.size()) / 100);
    return frame.grown({margin, margin, margin});
}

std::string legend_of(const std::set<const MarkKind*>& drawn) {
    std::vector<const MarkKind*> in_order(drawn.begin(), drawn.end());
    std::ranges::sort(in_order, {}, &MarkKind::style);
    std::string html;
    for (const MarkKind* kind : in_order) {
        html += fmt::format("<li><i class=\"key {}\"></i>{}</li>\n", kind->style, kind->words);
    }
    return html;
}

} // namespace

Drawing draw_views(const MapFacts& facts) {
    const std::vector<Surface> surfaces = gather_surfaces(facts);
    const Bounds frame = frame_of(facts, surfaces);
    std::set<const MarkKind*> drawn;
    for (const Surface& surface : surfaces) {
        drawn.insert(surface.is_liquid ? &liquid_kind : &ground_kind);
    }
    const bool is_long_in_y = frame.size().y > 1.5 * frame.size().x;
    std::string figures;
    for (const View& view :
         {View{"Top (x, y)", {1, 0, 0}, {0, 1, 0}},
          is_long_in_y ? View{"Side (y, z)", {0, 1, 0}, up(1)} : View{"Side (x, z)", {1, 0, 0}, up(1)}}) {
        figures += fmt::format(
            R"(<figure class="{0}" data-right="{1}" data-up="{2}" data-near="{3}"><figcaption>{4} <output></output></figcaption>)"
            "\n"
            R"(<svg role="img" tabindex="0" aria-label="{4}" viewBox="{5} {6} {7} {8}">)"
            "\n{9}{10}</svg></figure>\n",
            view.is_top() ? "top" : "side", show(view.right), show(view.upward), show(view.to_viewer()),
            view.name, view.x(frame.min), view.y(frame.max), view.x(frame.max) - view.x(frame.min),
            view.y(frame.min) - view.y(frame.max), draw_terrain(surfaces, view),
            draw_marks(facts, view, frame, drawn));
    }
    return {figures, legend_of(drawn)};
}

} // namespace maplint
