#include "liblint/output/report/drawing.h"

#include "liblint/analysis/hurt.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/output/report/html.h"
#include "liblint/output/report/terrain.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

class Marks {
public:
    Marks(const MapFacts& facts, const View& view, const Bounds& frame)
        : facts_(facts), view_(view), frame_(frame) {}

    std::string draw(const std::vector<Finding>& findings) {
        for (const EntityId id : facts_.entities().of_class(fgd::hurt::classname)) {
            const Entity& entity = facts_.entities()[id];
            if (!entity.bounds.empty()) {
                box("hurt", entity.bounds.moved(entity.origin()),
                    describe(entity) + " " + Hurt(entity).effect());
            }
        }
        std::ranges::for_each(facts_.landing().catches(), [this](const Catch& shown) { draw_catch(shown); });
        std::ranges::for_each(facts_.landing().spawns(), [this](const Spawn& shown) { draw_spawn(shown); });
        for (std::size_t index = 0; index < findings.size(); ++index) {
            if (const std::optional<Vec3> spot = spot_of(findings[index])) {
                svg_ += fmt::format(
                    R"(<g class="spot" data-finding="{0}" data-x="{1}" data-y="{2}"><path class="halo" d="M{1} {2}h0"/><path d="M{1} {2}h0"/></g>)",
                    index, view_.x(*spot), view_.y(*spot));
            }
        }
        return std::move(svg_);
    }

private:
    void path(std::string_view kind, const std::string& data, const std::string& title) {
        svg_ += fmt::format("<path class=\"{}\" d=\"{}\"><title>{}</title></path>\n", kind, data,
                            html_text(title));
    }

    std::string segment(Vec3 from, Vec3 to) const {
        return fmt::format("M{} {}L{} {}", view_.x(from), view_.y(from), view_.x(to), view_.y(to));
    }

    void box(std::string_view kind, const Bounds& bounds, const std::string& title) {
        path(kind,
             fmt::format("M{0} {1}H{2}V{3}H{0}z", view_.x(bounds.min), view_.y(bounds.min),
                         view_.x(bounds.max), view_.y(bounds.max)),
             title);
    }

    void draw_line(const Catch& shown, const CatchPose& pose, bool is_start, const std::string& title) {
        const Vec3 centre{pose.reference.x, pose.reference.y, pose.line};
        if (view_.is_top() && shown.radius > 0) {
            svg_ +=
                fmt::format("<circle class=\"{}\" cx=\"{}\" cy=\"{}\" r=\"{}\"><title>{}</title></circle>\n",
                            is_start ? "line zone" : "line later", view_.x(centre), view_.y(centre),
                            View::rounded(shown.radius), html_text(title));
        } else if (!view_.is_top()) {
            Bounds reach =
                shown.radius > 0 ? bounds_of(centre, centre).grown({shown.radius, shown.radius, 0}) : frame_;
            reach.min.z = reach.max.z = pose.line;
            path(is_start ? "line" : "line later", segment(reach.min, reach.max), title);
            if (is_start) {
                reach.min.z = frame_.min.z;
                box("zone", reach, title);
            }
        }
    }

    void draw_catch(const Catch& shown) {
        const std::string name = describe(facts_.entities()[shown.id]);
        constexpr std::size_t most_lines = 32;
        const std::size_t stops = shown.travel.stops.size();
        for (std::size_t stop = 0; stop < stops; stop += 1 + (stops / most_lines)) {
            const CatchPose& pose = shown.poses[stop];
            const std::string_view where = pose.watched.at_far_end ? "its far end" : pose.watched.stop_name;
            draw_line(shown, pose, stop == 0,
                      fmt::format("{}: line at z {}{}{}", name, show(pose.line), where.empty() ? "" : ", at ",
                                  where));
        }
        std::string route;
        for (const auto& [from, to] : shown.travel.legs) {
            route += segment(shown.poses[from].reference, shown.poses[to].reference);
        }
        if (shown.watched && !route.empty()) {
            path("route", route, "the path of " + describe(facts_.entities()[*shown.watched]));
        }
        path("reference", segment(shown.poses.front().reference, shown.poses.front().reference),
             "the reference point of " + name);
    }

    void draw_spawn(const Spawn& spawn) {
        const std::string title =
            fmt::format("{} at {}{}", describe(facts_.entities()[spawn.id]), show(spawn.origin),
                        spawn.starts_on ? "" : ", off at the start");
        if (spawn.arrival && !view_.is_top() && spawn.arrival->start.z - spawn.arrival->rest.z > 8) {
            path("drop",
                 segment(spawn.origin - up(feet_under_origin), spawn.arrival->rest - up(feet_under_origin)),
                 "the drop from " + title);
        }
        box(spawn.starts_on ? "spawn" : "spawn later",
            bounds_of(spawn.origin, spawn.origin).grown(half_size(Hull::standing)), title);
    }

    const MapFacts& facts_;
    const View& view_;
    const Bounds& frame_;
    std::string svg_;
};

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
    for (const Catch& shown : facts.landing().catches()) {
        for (const CatchPose& pose : shown.poses) {
            frame.add(bounds_of(pose.reference, pose.reference + up(shown.offset)));
        }
    }
    if (frame.empty()) {
        frame.add(Vec3{});
    }
    const double margin = 48 + (length(frame.size()) / 100);
    return frame.grown({margin, margin, margin});
}

} // namespace

std::optional<Vec3> spot_of(const Finding& finding) {
    const Occurrence& first = finding.first();
    return first.spot || !first.entity ? first.spot : first.entity->origin;
}

std::string draw_views(const MapFacts& facts, const std::vector<Finding>& findings) {
    const std::vector<Surface> surfaces = gather_surfaces(facts);
    const Bounds frame = frame_of(facts, surfaces);
    const bool is_long_in_y = frame.size().y > 1.5 * frame.size().x;
    std::string html;
    for (const View& view : {is_long_in_y ? View{"Side view (y, z)", {0, 1, 0}, up(1)}
                                          : View{"Side view (x, z)", {1, 0, 0}, up(1)},
                             View{"Top view (x, y)", {1, 0, 0}, {0, 1, 0}}}) {
        html += fmt::format("<figure><figcaption>{0} <output></output></figcaption>\n<svg role=\"img\" "
                            "aria-label=\"{0}\" viewBox=\"{1} {2} {3} {4}\">\n{5}{6}</svg></figure>\n",
                            view.name, view.x(frame.min), view.y(frame.max),
                            view.x(frame.max) - view.x(frame.min), view.y(frame.min) - view.y(frame.max),
                            draw_terrain(surfaces, view), Marks(facts, view, frame).draw(findings));
    }
    return html;
}

} // namespace maplint
