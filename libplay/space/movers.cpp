#include "libplay/space/movers.h"

#include <numbers>
#include <unordered_map>

namespace maplint {
namespace {

constexpr double degrees = std::numbers::pi / 180;

class PathFollower {
public:
    PathFollower(const Links& links, EntityId train, std::size_t most_stops, bool takes_new_paths = false)
        : links_(links), train_(links.entities()[train]), most_stops_(most_stops),
          on_track_(links.entities().profile(train).movement == Movement::track_train) {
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
            if (on_track_ || !stop || !links_.entities().profile(from).stop.picks_at_random) {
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
            const Profile& profile = entities.profile(changer);
            if (profile.target_change != TargetChange::keys &&
                profile.stop.kind != PathStop::Kind::track_switch) {
                continue;
            }
            for (const Link& link : links_.from(changer)) {
                const std::vector<EntityId>& named = links_.name(link.name).bearers;
                if (!named.empty() && named.front() != changed &&
                    entities.profile(named.front()).stop.kind != PathStop::Kind::none) {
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
        if (previous && (on_track_ || !links_.entities().profile(id).stop.teleports) &&
            travel_.legs.size() < 4 * most_stops_) {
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

Travel travel_of(const Level& level, EntityId id, std::size_t most_stops) {
    const Profile& profile = level[id];
    const bool moves = profile.starts || profile.action != Action::none || profile.can_be_shot ||
                       level.changes_of(id).fired();
    if (profile.movement == Movement::train || profile.movement == Movement::track_train) {
        // A track train may be carried off by a track switch.
        const bool stays = !moves && profile.movement == Movement::train;
        Travel travel = PathFollower(level.links(), id, stays ? 1 : most_stops).take();
        travel.cut_short &= !stays;
        return travel;
    }
    return moves ? widest_travel_of(level.links(), id, most_stops) : Travel{{{profile.origin}}};
}

Travel widest_travel_of(const Links& links, EntityId id, std::size_t most_stops) {
    const Profile& profile = links.entities().profile(id);
    if (profile.movement == Movement::train || profile.movement == Movement::track_train) {
        return PathFollower(links, id, most_stops, true).take();
    }
    return profile.far_end
               ? Travel{{{profile.origin}, {.origin = *profile.far_end, .at_far_end = true}}, {{0, 1}}}
               : Travel{{{profile.origin}}};
}

} // namespace maplint
