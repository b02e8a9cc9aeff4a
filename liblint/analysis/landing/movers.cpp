#include "liblint/analysis/landing/movers.h"

#include <numbers>
#include <unordered_map>

namespace maplint {
namespace {

constexpr double degrees = std::numbers::pi / 180;

Travel between_ends(Vec3 start, Vec3 far_end, bool moves) {
    return moves ? Travel{{{start}, {.origin = far_end, .at_far_end = true}}, {{0, 1}}} : Travel{{{start}}};
}

Travel door_travel(const Entity& door, bool moves) {
    const Vec3 angles = door.angles();
    Vec3 direction{std::cos(angles.x * degrees) * std::cos(angles.y * degrees),
                   std::cos(angles.x * degrees) * std::sin(angles.y * degrees),
                   -std::sin(angles.x * degrees)};
    if (angles == Vec3{0, -1, 0} || angles == Vec3{0, -2, 0}) {
        direction = up(angles.y == -1 ? 1 : -1);
    }
    const Vec3 extent = door.bounds.size();
    const double distance = std::abs(direction.x * extent.x) + std::abs(direction.y * extent.y) +
                            std::abs(direction.z * extent.z) - door.number("lip");
    const Vec3 open = door.origin() + direction * distance;
    return door.has_flag(1) ? between_ends(open, door.origin(), moves)
                            : between_ends(door.origin(), open, moves);
}

Travel platform_travel(const Entity& platform, bool is_fired) {
    const double height = platform.number("height");
    // The engine's size is 2 more than the brushes', and the platform leaves 8 of it.
    const Vec3 bottom = platform.origin() - up(height != 0 ? height : platform.bounds.size().z - 6);
    return platform.targetname.empty() ? between_ends(bottom, platform.origin(), true)
                                       : between_ends(platform.origin(), bottom, is_fired);
}

class PathFollower {
public:
    PathFollower(const Links& links, EntityId train, std::size_t most_stops, bool takes_new_paths = false)
        : links_(links), train_(links.entities()[train]), most_stops_(most_stops),
          on_track_(links.entities().traits(train).movement == Movement::track_train) {
        add_next_stops(train, std::nullopt);
        for (std::size_t stop = 0; stop < corners_.size(); ++stop) {
            add_next_stops(corners_[stop], stop);
            if (takes_new_paths) {
                add_new_paths(corners_[stop], stop);
            }
            if (takes_new_paths && stop + 1 == corners_.size()) {
                add_new_paths(train, stop);
            }
        }
        if (travel_.stops.empty()) {
            travel_.stops.push_back({train_.origin()});
        }
    }

    Travel take() { return std::move(travel_); }

private:
    void add_next_stops(EntityId from, std::optional<std::size_t> stop) {
        for (const Link& link : links_.from(from)) {
            std::span<const EntityId> bearers = links_.name(link.name).bearers;
            constexpr std::uint32_t picks_at_random = 8;
            if (on_track_ || !stop || !links_.entities()[from].has_flag(picks_at_random)) {
                bearers = bearers.first(std::min<std::size_t>(bearers.size(), 1));
            }
            if (link.kind == LinkKind::path) {
                for (const EntityId corner : bearers) {
                    if (!add_stop(corner, stop)) {
                        return;
                    }
                }
            }
        }
    }

    /// What changes an entity's keys, or switches its track, names the stops that the train may go on with.
    void add_new_paths(EntityId changed, std::size_t stop) {
        const MapEntities& entities = links_.entities();
        if (links_.name_of(changed) == no_name || travel_.cut_short) {
            return;
        }
        for (const LinkId naming : links_.name(links_.name_of(changed)).links) {
            const EntityId changer = links_.all()[naming].from;
            const ClassTraits& traits = entities.traits(changer);
            if (traits.target_change != TargetChange::keys && traits.path_role != PathRole::track_switch) {
                continue;
            }
            for (const Link& link : links_.from(changer)) {
                const std::vector<EntityId>& named = links_.name(link.name).bearers;
                if (!named.empty() && named.front() != changed &&
                    entities.traits(named.front()).path_role != PathRole::none) {
                    add_stop(named.front(), stop);
                }
            }
        }
    }

    bool add_stop(EntityId id, std::optional<std::size_t> previous) {
        const Entity& corner = links_.entities()[id];
        if (on_track_ && previous) {
            const Vec3 heading = corner.origin() - links_.entities()[corners_[*previous]].origin();
            travel_.stops[*previous].yaw = (std::atan2(heading.y, heading.x) / degrees) + 180;
        }
        if (!stops_by_corner_.contains(id)) {
            if (corners_.size() >= most_stops_) {
                travel_.cut_short = true;
                return false;
            }
            stops_by_corner_[id] = corners_.size();
            corners_.push_back(id);
            const Vec3 origin = on_track_ ? corner.origin() + up(train_.number("height"))
                                          : corner.origin() - train_.bounds.centre();
            travel_.stops.push_back({origin, previous ? travel_.stops[*previous].yaw : 0, corner.targetname});
        }
        constexpr std::uint32_t teleports = 2;
        if (previous && (on_track_ || !corner.has_flag(teleports)) && travel_.legs.size() < 4 * most_stops_) {
            travel_.legs.emplace_back(*previous, stops_by_corner_[id]);
        }
        return travel_.legs.size() < 4 * most_stops_;
    }

    const Links& links_;
    const Entity& train_;
    std::size_t most_stops_;
    bool on_track_;
    Travel travel_;
    std::vector<EntityId> corners_;
    std::unordered_map<EntityId, std::size_t> stops_by_corner_;
};

} // namespace

Vec3 turned(Vec3 point, double yaw) {
    if (yaw == 0) {
        return point;
    }
    const double sine = std::sin(yaw * degrees);
    const double cosine = std::cos(yaw * degrees);
    return {(point.x * cosine) - (point.y * sine), (point.x * sine) + (point.y * cosine), point.z};
}

std::vector<Pose> Travel::poses(double spacing, std::size_t most) const {
    std::vector<Pose> all = stops;
    double total = 0;
    for (const auto& [from, to] : legs) {
        total += length(stops[to].origin - stops[from].origin);
    }
    if (all.size() >= most || !std::isfinite(total)) {
        return all;
    }
    spacing = std::max(spacing, total / static_cast<double>(most - all.size()));
    for (const auto& [from, to] : legs) {
        const auto parts = static_cast<int>(length(stops[to].origin - stops[from].origin) / spacing);
        for (int part = 1; part < parts; ++part) {
            all.push_back({lerp(stops[from].origin, stops[to].origin, static_cast<double>(part) / parts),
                           stops[from].yaw});
        }
    }
    return all;
}

Travel travel_of(const Links& links, const Switching& switching, EntityId id, std::size_t most_stops) {
    const Entity& entity = links.entities()[id];
    const PossibleChanges changes = switching.changes_of(id);
    const bool moves = entity.targetname.empty() || changes.fired();
    const Movement movement = links.entities().traits(id).movement;
    if (movement == Movement::train || movement == Movement::track_train) {
        // Players can drive a track train, so that needs no firing.
        const bool stays = !moves && movement == Movement::train;
        Travel travel = PathFollower(links, id, stays ? 1 : most_stops).take();
        travel.cut_short &= !stays;
        return travel;
    }
    if (movement == Movement::door || movement == Movement::water) {
        constexpr std::uint32_t opened_by_use = 256;
        return door_travel(entity, (moves && movement == Movement::door) || changes.fired() ||
                                       entity.has_flag(opened_by_use));
    }
    return movement == Movement::platform ? platform_travel(entity, changes.fired())
                                          : Travel{{{entity.origin()}}};
}

Travel widest_travel_of(const Links& links, EntityId id, std::size_t most_stops) {
    const Entity& entity = links.entities()[id];
    switch (links.entities().traits(id).movement) {
    case Movement::train:
    case Movement::track_train:
        return PathFollower(links, id, most_stops, true).take();
    case Movement::door:
    case Movement::water:
        return door_travel(entity, true);
    case Movement::platform:
        return platform_travel(entity, true);
    default:
        return {{{entity.origin()}}};
    }
}

Solidity solidity_of(const Entity& entity, const KnownClass& known) {
    if (!known.is_stock) {
        return Solidity::unknown;
    }
    const ClassTraits& traits = *known.traits;
    constexpr std::int32_t first_liquid = -3;
    constexpr std::int32_t last_liquid = -5;
    if (const std::int32_t skin = traits.skin_is_contents ? entity.integer("skin") : 0; skin < 0) {
        return skin <= first_liquid && skin >= last_liquid ? Solidity::liquid : Solidity::none;
    }
    const bool does_nothing = traits.acts_by_target && entity.get("target").empty();
    return does_nothing || traits.passable.holds_for(entity) ? Solidity::none : traits.solidity;
}

bool is_solid_brush(const Entity& entity, const KnownClass& known) {
    return entity.brush_model && is_solid_kind(solidity_of(entity, known));
}

} // namespace maplint
