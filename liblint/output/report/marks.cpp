#include "liblint/output/report/picture.h"

#include "liblint/analysis/compile/leak_line.h"
#include "liblint/analysis/landing/landing.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"
#include "libplay/entities/hurt.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace maplint {
namespace {

/// A kind of thing in the picture. The style is a class in report.css, which gives its colour.
struct MarkKind {
    std::string_view style;
    std::string_view words;
};

namespace mark_kinds {
constexpr MarkKind way{"way", "The walked way"};
constexpr MarkKind teleport{"teleport", "A teleport or respawn"};
constexpr MarkKind ride{"ride", "A ride"};
constexpr MarkKind opens{"opens", "What a step opens or starts"};
constexpr MarkKind stop{"stop", "Where players are stopped"};
constexpr MarkKind reach{"reach", "Floor that players may get to"};
constexpr MarkKind spawn{"spawn", "Spawn point"};
constexpr MarkKind later_spawn{"later-spawn", "Spawn point that starts off"};
constexpr MarkKind line{"line", "A catch's line"};
constexpr MarkKind later_line{"later-line", "The line at a stop of what it watches"};
constexpr MarkKind idle_catch{"idle", "A catch that has no known line"};
constexpr MarkKind advice{"advice", "A catch that would help"};
constexpr MarkKind hurt{"hurt", "trigger_hurt"};
constexpr MarkKind hurt_off{"hurt-off", "A trigger_hurt that starts off"};
constexpr MarkKind heal{"heal", "One that heals, or does no harm"};
constexpr MarkKind pit{"pit", "A pit with no way out"};
constexpr MarkKind leak{"leak", "The line of a leak"};
} // namespace mark_kinds

class Marks {
public:
    Marks(const MapFacts& facts, std::string& legend) : facts_(facts), legend_(legend) {}

    Json draw(const Tour& tour) {
        draw_way(tour);
        draw_stop(tour);
        std::ranges::for_each(facts_.landing().spawns(), [this](const Spawn& shown) { draw_spawn(shown); });
        const std::vector<Catch>& catches = facts_.landing().catches();
        for (const EntityId id : entities_.catches()) {
            if (const auto shown = std::ranges::find(catches, id, &Catch::id); shown != catches.end()) {
                draw_catch(*shown);
            } else {
                box(mark_kinds::idle_catch, around(entities_[id].origin()),
                    short_name(entities_[id]) + ": no known line");
            }
        }
        std::ranges::for_each(entities_.of_class(fgd::hurt::classname),
                              [this](EntityId id) { draw_hurt(id); });
        for (const Pit& pit : facts_.pits()) {
            box(mark_kinds::pit, {pit.bounds.min, {pit.bounds.max.x, pit.bounds.max.y, pit.edge.z}}, "pit");
            add(mark_kinds::advice, "disc", {pit.catch_origin + up(pit.catch_offset)},
                "advised catch")["radius"] = pit.catch_radius;
        }
        draw_leak(facts_.leak());
        return std::move(marks_);
    }

private:
    /// The label stands at the last point, or in the middle of a box.
    Json& add(const MarkKind& kind, std::string_view shape, const std::vector<Vec3>& points,
              const std::string& label = "") {
        if (drawn_.insert(&kind).second) {
            legend_ += fmt::format(
                R"(<li><label class="key {0}"><input type="checkbox" value="{0}" checked>{1}</label></li>)"
                "\n",
                kind.style, kind.words);
        }
        return marks_.emplace_back(Json{{"kind", kind.style},
                                        {"shape", shape},
                                        {"points", collect(points, place_json)},
                                        {"label", printable(label)}});
    }

    void box(const MarkKind& kind, const Bounds& bounds, const std::string& label = "") {
        add(kind, "box", {bounds.min, bounds.max}, label);
    }

    static Bounds around(Vec3 point) { return bounds_of(point, point).grown({8, 8, 8}); }

    static std::string short_name(const Entity& entity) {
        return entity.targetname.empty() ? "catch" : quote(entity.targetname);
    }

    static const MarkKind& kind_of_move(Gait by) {
        if (by == Gait::spawn || by == Gait::teleport) {
            return mark_kinds::teleport;
        }
        return by == Gait::ride || by == Gait::push ? mark_kinds::ride : mark_kinds::way;
    }

    void draw_way(const Tour& tour) {
        // The line floats a little, so that steps do not hide it.
        constexpr Vec3 lift = up(20);
        const std::vector<RoutePoint>& path = facts_.route().path;
        for (std::size_t first = 1, end = 1; first < path.size(); first = end) {
            const MarkKind& kind = kind_of_move(path[first].by);
            std::vector<Vec3> points{path[first - 1].feet + lift};
            for (; end < path.size() && &kind_of_move(path[end].by) == &kind; ++end) {
                points.push_back(path[end].feet + lift);
            }
            // Each walk of a team starts anew.
            if (path[first].by != Gait::spawn || path[first].team == nullptr) {
                add(kind, "arrow", points, &kind == &mark_kinds::teleport ? "arrives here" : "");
            }
        }
        for (const TourStep& one : tour.steps) {
            for (const EntityId id : one.step.opens) {
                box(mark_kinds::opens,
                    entities_[id]
                        .bounds.moved(keyframe_of(facts_.level(), facts_.level().start(), id).origin)
                        .grown({2, 2, 2}));
            }
        }
    }

    void draw_stop(const Tour& tour) {
        constexpr std::size_t most_floors = 8'000;
        const Play& play = facts_.play();
        if (tour.stop) {
            box(mark_kinds::stop, bounds_of(*tour.stop, *tour.stop + up(72)).grown({16, 16, 0}),
                "stopped here");
        }
        std::vector<Vec3> corners;
        for (const Foothold& foothold :
             play.blockage&& play.search ? play.search->flood().footholds() : std::span<const Foothold>{}) {
            if (foothold.kind == Spot::Kind::floor && corners.size() < 2 * most_floors) {
                corners.insert(corners.end(), {foothold.box.min + up(2 - crouching_feet),
                                               foothold.box.max + up(2 - crouching_feet)});
            }
        }
        if (!corners.empty()) {
            add(mark_kinds::reach, "floors", corners);
        }
    }

    void draw_hurt(EntityId id) {
        const Entity& entity = entities_[id];
        if (!entity.bounds.empty()) {
            const MarkKind& live = Hurt(entity).harms_players() ? mark_kinds::hurt : mark_kinds::heal;
            box(entities_.profile(id).starts_off ? mark_kinds::hurt_off : live,
                entity.bounds.moved(entity.origin()));
        }
    }

    void draw_leak(const Leak& leak) {
        constexpr double past_the_hole = 128;
        // A .pts has a point every 2 units.
        constexpr double spacing = 16;
        constexpr std::size_t most_points = 4096;
        std::vector<Vec3> points;
        for (auto next = leak.line.begin(); next != leak.line.end() && points.size() < most_points; ++next) {
            const Vec3 way = points.empty() ? Vec3{} : *next - points.back();
            if (length(way) >= spacing && leak.hole) {
                const double share =
                    std::clamp(dot(*leak.hole - points.back(), way) / dot(way, way), 0.0, 1.0);
                if (length(points.back() + (way * share) - *leak.hole) < spacing) {
                    points.push_back(*leak.hole + (way * (past_the_hole / length(way))));
                    break;
                }
            }
            if (points.empty() || length(way) >= spacing) {
                points.push_back(*next);
            }
        }
        if (points.size() > 1) {
            add(mark_kinds::leak, "arrow", points,
                leak.pointfile != nullptr ? "leak" : "leak; there was no pointfile");
        }
    }

    void draw_catch(const Catch& shown) {
        constexpr std::size_t most_lines = 32;
        const std::size_t stops = shown.travel.stops.size();
        for (std::size_t stop = 0; stop < stops; stop += 1 + (stops / most_lines)) {
            const CatchPose& pose = shown.poses[stop];
            const Vec3 centre{pose.reference.x, pose.reference.y, pose.line};
            const std::string_view place = pose.watched.at_far_end ? "the far end" : pose.watched.stop_name;
            const std::string label =
                stop == 0 ? fmt::format("{}: line at z {}", short_name(entities_[shown.id]), show(pose.line))
                          : fmt::format("z {} at {}", show(pose.line), place);
            Json& mark = add(stop == 0 ? mark_kinds::line : mark_kinds::later_line, "disc", {centre}, label);
            mark["radius"] = shown.radius;
            if (stop == 0 && shown.watched) {
                mark["follows"] = {{"entity", *shown.watched},
                                   {"local", place_json(pose.watched.to_local(centre))}};
            }
        }
    }

    void draw_spawn(const Spawn& spawn) {
        const MarkKind& kind = spawn.starts_on ? mark_kinds::spawn : mark_kinds::later_spawn;
        box(kind, bounds_of(spawn.origin, spawn.origin).grown(half_size(Hull::standing)));
        if (spawn.arrival && spawn.arrival->start.z - spawn.arrival->rest.z > 64) {
            add(kind, "arrow",
                {spawn.origin - up(feet_under_origin), spawn.arrival->rest - up(feet_under_origin)});
        }
    }

    const MapFacts& facts_;
    const MapEntities& entities_ = facts_.entities();
    std::string& legend_;
    std::set<const MarkKind*> drawn_;
    Json marks_ = Json::array();
};

} // namespace

Json marks_json(const MapFacts& facts, const Tour& tour, std::string& legend) {
    return Marks(facts, legend).draw(tour);
}

} // namespace maplint
