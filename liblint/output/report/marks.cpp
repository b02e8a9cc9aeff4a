#include "liblint/output/report/view.h"

#include "liblint/analysis/compile/leak_line.h"
#include "liblint/analysis/landing/hurt_words.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/output/report/html.h"
#include "liblint/output/route.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/format.h>

namespace maplint {
namespace {

namespace mark_kinds {
constexpr MarkKind line{"line", "A catch's line, or its radius"};
constexpr MarkKind zone{"zone", "Where players are caught"};
constexpr MarkKind later_zone{"zone later", "Where they are caught after it has moved"};
constexpr MarkKind later_line{"line later",
                              "Dashed line: where the line is after the train or door has moved"};
constexpr MarkKind reference{"reference", "The point that the line follows"};
constexpr MarkKind idle_catch{"idle", "A catch that has no known line"};
constexpr MarkKind route{"route", "The path of what a catch watches, with its stops"};
constexpr MarkKind spawn{"spawn", "Spawn point"};
constexpr MarkKind later_spawn{"spawn later", "Spawn point that starts off"};
constexpr MarkKind drop{"drop", "The drop from a spawn point"};
constexpr MarkKind hurt{"hurt", "trigger_hurt"};
constexpr MarkKind heal{"heal", "A trigger_hurt that heals, or does no harm"};
constexpr MarkKind reach{"reach", "Floor that players may get to"};
constexpr MarkKind way{"way", "The way that a player was walked"};
constexpr MarkKind step{"step", "A step of the route"};
constexpr MarkKind stop{"stop", "Where players are stopped"};
constexpr MarkKind pit{"pit", "A pit with no way out"};
constexpr MarkKind leak{"leak", "The compiler's line from an entity to the outside"};
constexpr MarkKind hole{"hole", "Where the leak's line leaves the walls"};
} // namespace mark_kinds

class Marks {
public:
    Marks(const MapFacts& facts, const View& view, const Bounds& frame, std::set<const MarkKind*>& drawn)
        : facts_(facts), view_(view), frame_(frame), drawn_(drawn) {}

    std::string draw() {
        draw_reach(facts_.play());
        draw_leak(facts_.leak());
        draw_play(facts_.play());
        for (const EntityId id : facts_.entities().of_class(fgd::hurt::classname)) {
            const Entity& entity = facts_.entities()[id];
            if (!entity.bounds.empty()) {
                box(Hurt(entity).harms_players() ? mark_kinds::hurt : mark_kinds::heal,
                    entity.bounds.moved(entity.origin()),
                    describe(entity) + " " + effect_words(Hurt(entity)));
            }
        }
        const std::vector<Catch>& catches = facts_.landing().catches();
        for (const EntityId id : facts_.entities().catches()) {
            if (const auto shown = std::ranges::find(catches, id, &Catch::id); shown != catches.end()) {
                draw_catch(*shown);
            } else {
                draw_idle_catch(facts_.entities()[id]);
            }
        }
        std::ranges::for_each(facts_.landing().spawns(), [this](const Spawn& shown) { draw_spawn(shown); });
        return svg_ + labels_;
    }

private:
    /// From above, the page fades a mark that is on another floor than the chosen finding.
    std::string heights_of(const Bounds& bounds) const {
        return view_.is_top() && !bounds.empty()
                   ? fmt::format(" data-heights=\"{} {}\"", View::rounded(bounds.min.z),
                                 View::rounded(bounds.max.z))
                   : "";
    }

    void path(const MarkKind& kind, const std::string& data, const std::string& title,
              const Bounds& bounds = {}) {
        drawn_.insert(&kind);
        svg_ += fmt::format("<path class=\"{}\"{} d=\"{}\"><title>{}</title></path>\n", kind.style,
                            heights_of(bounds), data, html_text(title));
    }

    void dot(const MarkKind& kind, Vec3 at, const std::string& title) {
        path(kind, segment(at, at), title, bounds_of(at, at));
    }

    /// Of labels that would overlap, the page shows the earlier.
    void label(Vec3 at, const std::string& text) {
        labels_ += fmt::format("<text x=\"{}\" y=\"{}\"{} dx=\"0.5em\" dy=\"-0.5em\">{}</text>\n",
                               view_.x(at), view_.y(at), heights_of(bounds_of(at, at)), html_text(text));
    }

    std::string segment(Vec3 from, Vec3 to) const {
        return fmt::format("M{} {}L{} {}", view_.x(from), view_.y(from), view_.x(to), view_.y(to));
    }

    std::string rectangle(const Bounds& bounds) const {
        return fmt::format("M{0} {1}H{2}V{3}H{0}z", view_.x(bounds.min), view_.y(bounds.min),
                           view_.x(bounds.max), view_.y(bounds.max));
    }

    void box(const MarkKind& kind, const Bounds& bounds, const std::string& title) {
        path(kind, rectangle(bounds), title, bounds);
    }

    void circle(const MarkKind& kind, Vec3 centre, double radius, const std::string& title) {
        drawn_.insert(&kind);
        svg_ +=
            fmt::format("<circle class=\"{}\" cx=\"{}\" cy=\"{}\" r=\"{}\"{}><title>{}</title></circle>\n",
                        kind.style, view_.x(centre), view_.y(centre), View::rounded(radius),
                        heights_of(bounds_of(centre, {centre.x, centre.y, frame_.min.z})), html_text(title));
    }

    void draw_reach(const Play& play) {
        constexpr std::size_t most_floors = 20'000;
        std::set<std::string> rectangles;
        for (const Foothold& foothold :
             play.search ? play.search->flood().footholds() : std::span<const Foothold>{}) {
            if (const Bounds floor = foothold.box.moved(up(-crouching_feet));
                foothold.kind == Spot::Kind::floor && rectangles.size() < most_floors) {
                rectangles.insert(rectangle(view_.is_top() ? floor : Bounds{floor.min, floor.max + up(8)}));
            }
        }
        if (!rectangles.empty()) {
            path(mark_kinds::reach, fmt::format("{}", fmt::join(rectangles, "")), "");
        }
    }

    void draw_play(const Play& play) {
        for (const Pit& pit : facts_.pits()) {
            box(mark_kinds::pit, {pit.bounds.min, {pit.bounds.max.x, pit.bounds.max.y, pit.edge.z}},
                "a pit, entered at " + show(pit.edge));
            label(pit.bounds.centre(), "pit");
        }
        if (const std::optional<Vec3> stop = play.blockage ? play.blockage->place : std::nullopt) {
            dot(mark_kinds::stop, *stop, play.why);
            label(*stop, "stopped here");
        }
        const std::vector<RouteLine> route = route_lines(facts_.entities(), facts_.route().steps);
        std::string way;
        for (const RoutePoint& point : facts_.route().path) {
            const bool is_put_there = point.by == Gait::spawn || point.by == Gait::teleport;
            way += fmt::format("{}{} {}", is_put_there || way.empty() ? 'M' : 'L', view_.x(point.feet),
                               view_.y(point.feet));
        }
        if (!way.empty()) {
            path(mark_kinds::way, way, "");
        }
        for (std::size_t at = 0; at < route.size(); ++at) {
            for (const Vec3 place : route[at].places) {
                dot(mark_kinds::step, place, fmt::format("{}. {}", at + 1, route[at].doing));
            }
            label(route[at].places.back(), std::to_string(at + 1));
        }
    }

    void draw_leak(const Leak& leak) {
        // A .pts has a point every 2 units.
        constexpr std::size_t most_points = 4096;
        std::string data;
        for (std::size_t at = 0; at < leak.line.size(); at += 1 + (leak.line.size() / most_points)) {
            data +=
                fmt::format("{}{} {}", at == 0 ? 'M' : 'L', view_.x(leak.line[at]), view_.y(leak.line[at]));
        }
        if (!data.empty()) {
            path(mark_kinds::leak, data, "the line of the leak");
        }
        if (leak.hole) {
            dot(mark_kinds::hole, *leak.hole, "the hole, near " + show(*leak.hole));
            label(*leak.hole, "leak");
        }
    }

    static std::string short_name(const Entity& entity) {
        return entity.targetname.empty() ? "catch" : quote(entity.targetname);
    }

    void draw_line(const Catch& shown, const CatchPose& pose, bool is_start) {
        const Entity& entity = facts_.entities()[shown.id];
        const std::string_view stop = pose.watched.at_far_end ? "the far end" : pose.watched.stop_name;
        const std::string words =
            fmt::format("line at z {}{}{}", show(pose.line), stop.empty() ? "" : ", at ", stop);
        const std::string title = describe(entity) + ": " + words;
        const MarkKind& kind = is_start ? mark_kinds::line : mark_kinds::later_line;
        const MarkKind& zone = is_start ? mark_kinds::zone : mark_kinds::later_zone;
        const Vec3 centre{pose.reference.x, pose.reference.y, pose.line};
        // Seen from above the stops lie close together, so their names must be enough.
        const std::string text = view_.is_top() && !stop.empty() ? std::string(stop) : words;
        label(centre, is_start ? short_name(entity) + ": " + text : text);
        if (view_.is_top() && shown.radius > 0) {
            circle(kind, centre, shown.radius, title);
            circle(zone, centre, shown.radius, title);
        } else if (!view_.is_top()) {
            Bounds reach =
                shown.radius > 0 ? bounds_of(centre, centre).grown({shown.radius, shown.radius, 0}) : frame_;
            reach.min.z = reach.max.z = pose.line;
            path(kind, segment(reach.min, reach.max), title);
            reach.min.z = frame_.min.z;
            box(zone, reach, title);
        }
    }

    void draw_catch(const Catch& shown) {
        constexpr std::size_t most_lines = 32;
        const std::size_t stops = shown.travel.stops.size();
        for (std::size_t stop = 0; stop < stops; stop += 1 + (stops / most_lines)) {
            draw_line(shown, shown.poses[stop], stop == 0);
        }
        std::string route;
        for (const auto& [from, to] : shown.travel.legs) {
            route += segment(shown.poses[from].reference, shown.poses[to].reference);
        }
        if (shown.watched && !route.empty()) {
            path(mark_kinds::route, route, "the path of " + describe(facts_.entities()[*shown.watched]));
        }
        const Vec3 start = shown.poses.front().reference;
        dot(mark_kinds::reference, start,
            "the point that " + describe(facts_.entities()[shown.id]) + " follows");
    }

    void draw_idle_catch(const Entity& entity) {
        dot(mark_kinds::idle_catch, entity.origin(), describe(entity));
        label(entity.origin(), short_name(entity) + ": no known line");
    }

    void draw_spawn(const Spawn& spawn) {
        const std::string title =
            fmt::format("{} at {}{}", describe(facts_.entities()[spawn.id]), show(spawn.origin),
                        spawn.starts_on ? "" : ", off at the start");
        if (spawn.arrival && !view_.is_top() && spawn.arrival->start.z - spawn.arrival->rest.z > 8) {
            path(mark_kinds::drop,
                 segment(spawn.origin - up(feet_under_origin), spawn.arrival->rest - up(feet_under_origin)),
                 "the drop from " + title);
        }
        box(spawn.starts_on ? mark_kinds::spawn : mark_kinds::later_spawn,
            bounds_of(spawn.origin, spawn.origin).grown(half_size(Hull::standing)), title);
    }

    const MapFacts& facts_;
    const View& view_;
    const Bounds& frame_;
    std::set<const MarkKind*>& drawn_;
    std::string svg_;
    std::string labels_;
};

} // namespace

std::string draw_marks(const MapFacts& facts, const View& view, const Bounds& frame,
                       std::set<const MarkKind*>& drawn) {
    return Marks(facts, view, frame, drawn).draw();
}

} // namespace maplint
