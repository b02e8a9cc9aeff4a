#include "liblint/analysis/play/tour.h"

#include "liblint/analysis/landing/landing.h"
#include "libplay/rehearsal/rehearsal.h"
#include "libplay/walk/walker.h"

namespace maplint {
namespace {

/// A walk knows when the player sets out for a point. A tour also needs when they get there.
void add_timed_path(std::vector<TourPoint>& path, const Walk& walk, double speed, double start) {
    for (auto point = walk.path.begin(); point != walk.path.end(); ++point) {
        const double now = std::max(start + point->time, path.empty() ? 0 : path.back().time);
        if (path.empty() || point->by == Gait::ride) {
            path.push_back({now, point->feet, point->by});
            continue;
        }
        if (now > path.back().time + 0.5) {
            path.push_back({now, path.back().feet, Gait::walk});
        }
        const bool is_put_there = point->by == Gait::spawn || point->by == Gait::teleport;
        const auto later = std::find_if(point, walk.path.end(),
                                        [&](const PathPoint& other) { return other.time > point->time; });
        const double arrival = now + (is_put_there ? 0 : length(point->feet - path.back().feet) / speed);
        path.push_back({later != walk.path.end() ? std::clamp(start + later->time, now, arrival) : arrival,
                        point->feet, point->by});
    }
}

bool are_alike(const Keyframe& one, const Keyframe& other) {
    return one.is_there == other.is_there && length(one.origin - other.origin) < 0.5 &&
           length(one.angles - other.angles) < 0.5;
}

/// One that lies on the way between its neighbours is not kept.
void add_keyframe(std::vector<Keyframe>& track, const Keyframe& frame) {
    if (track.size() >= 2 && frame.time > track[track.size() - 2].time) {
        const Keyframe& before = track[track.size() - 2];
        const double share = (track.back().time - before.time) / (frame.time - before.time);
        const Keyframe between{0, lerp(before.origin, frame.origin, share),
                               lerp(before.angles, frame.angles, share), before.is_there};
        if (frame.is_there == before.is_there && are_alike(between, track.back())) {
            track.pop_back();
        }
    }
    track.push_back(frame);
}

void add_tracks(Tour& tour, const MapFacts& facts, const Walk& walk, double start) {
    constexpr std::size_t most_keyframes = 256;
    const Level& level = facts.level();
    std::vector<EntityId> filmed =
        facts.entities().whose_profile([](const Profile& profile) { return profile.is_drawn; });
    std::erase_if(filmed, [&](EntityId id) {
        return level[id].solidity == Solidity::fixed && level.changes_of(id).left_alone();
    });
    for (const Catch& one : facts.landing().catches()) {
        if (one.watched && std::ranges::count(filmed, *one.watched) == 0) {
            filmed.push_back(*one.watched);
        }
    }
    const std::vector<std::vector<Keyframe>*> tracks =
        collect(filmed, [&](EntityId id) { return &tour.tracks[id]; });
    play_back(level, walk.deeds, [&](const Run& run) {
        for (std::size_t at = 0; at < filmed.size(); ++at) {
            // What never rests is followed for a while, and then stands still.
            if (const EntityId id = filmed[at]; tracks[at]->size() < most_keyframes) {
                add_keyframe(*tracks[at], {start + run.now(), run.origin_of(id), run.angles_of(id),
                                           keyframe_of(level, run.state(), id).is_there});
            }
        }
        return start + run.now() <= tour.path.back().time;
    });
}

/// Each gets the time of the walk's next deed on its entity.
void time_steps(std::span<TourStep> steps, const Walk& walk, double start) {
    auto next = walk.deeds.begin();
    for (TourStep& one : steps) {
        const auto deed = std::ranges::find(next, walk.deeds.end(), one.step.entity, &Deed::entity);
        if (!one.time && deed != walk.deeds.end()) {
            one.time = start + deed->time;
            next = deed;
        }
    }
}

std::optional<Vec3> stop_of(const MapFacts& facts) {
    const Play& play = facts.play();
    if (!play.blockage || !play.search) {
        return play.blockage ? play.blockage->place : std::nullopt;
    }
    const Vec3 cause = play.blockage->place.value_or(place_of(facts.entities()[play.blockage->entity]));
    std::optional<Vec3> nearest;
    for (const Foothold& foothold : play.search->flood().footholds()) {
        const Bounds& box = foothold.box;
        const Vec3 feet{std::max(box.min.x, std::min(cause.x, box.max.x)),
                        std::max(box.min.y, std::min(cause.y, box.max.y)), box.min.z - crouching_feet};
        if (foothold.kind == Spot::Kind::floor &&
            (!nearest || length(feet - cause) < length(*nearest - cause))) {
            nearest = whole_units(feet);
        }
    }
    return nearest;
}

} // namespace

Keyframe keyframe_of(const Level& level, const RunState& state, EntityId id) {
    const EntityState& entity = state.entities[id];
    return {0, entity.origin, entity.angles,
            entity.exists && (entity.is_solid || level[id].solidity != Solidity::removable)};
}

Tour find_tour(const MapFacts& facts) {
    Tour tour{.steps = collect(facts.route().steps, [](const RouteStep& step) { return TourStep{step}; }),
              .stop = stop_of(facts)};
    const bool has_steps = !tour.steps.empty();
    for (const Walk& walk : facts.walks()) {
        if (walk.path.empty()) {
            continue;
        }
        for (const Deed& deed : has_steps ? std::span<const Deed>{} : std::span(walk.deeds)) {
            if (deed.is_meant && deed.action != Action::none) {
                tour.steps.push_back({{deed.action, deed.entity}});
            }
        }
        const double start =
            tour.path.empty() ? -walk.path.front().time : tour.path.back().time + 1 - walk.path.front().time;
        add_timed_path(tour.path, walk, physique_at_start(facts.level()).speed, start);
        add_tracks(tour, facts, walk, start);
        time_steps(tour.steps, walk, start);
    }
    try {
        for (TourPoint& point : tour.path) {
            point.is_crouched =
                facts.landing().space()->hulls().contents(
                    0, Hull::standing, point.feet + up(feet_under_origin + 1)) == Contents::solid;
        }
    } catch (const DamagedTree&) {
        // The walk has no need of that hull, so the path is still good.
        std::ranges::for_each(tour.path, [](TourPoint& point) { point.is_crouched = true; });
    }
    std::erase_if(tour.tracks, [&](const auto& track) {
        const Keyframe first = keyframe_of(facts.level(), facts.level().start(), track.first);
        return std::ranges::all_of(track.second,
                                   [&](const Keyframe& frame) { return are_alike(frame, first); });
    });
    return tour;
}

} // namespace maplint
