#pragma once

#include "libbsp/cell_tree.h"
#include "libplay/space/arrival.h"

namespace maplint {

/// A catch's line when its reference is in one place.
struct CatchPose {
    Pose watched;
    Vec3 reference;
    double line = 0;
};

/// A catch that can be on, and whose line is known.
struct Catch {
    EntityId id = 0;
    std::optional<EntityId> watched;
    Travel travel;
    std::vector<CatchPose> poses; ///< The first is at the start of the map.
    double offset = 0;
    double radius = 0; ///< 0 for unlimited.
    double scan_time = 0;
    PossibleChanges changes;
    bool starts_on = true;
    bool is_steady = true; ///< It is on, and has its line, from the start to the end.
    bool respawns = false;
    bool fires_respawn = false; ///< What it fires reaches a trigger_respawn.

    bool covers(const CatchPose& pose, Vec3 point) const {
        return radius <= 0 || horizontal_distance(pose.reference, point) <= radius;
    }
    /// For a standing player's origin.
    bool catches(const CatchPose& pose, Vec3 origin) const {
        return origin.z - feet_under_origin < pose.line && covers(pose, origin);
    }
};

struct Catches {
    std::vector<Catch> known;
    std::vector<EntityId> roaming; ///< Their reference may be anywhere.
    bool reached_bound = false;
};

Catches find_catches(const Level& level);

/// A catch looks only now and then, so a player gets a little way under its line.
enum class CatchWalls : std::uint8_t {
    likely, ///< As far as one runs between two scans.
    sure,   ///< As far as the engine lets anything move.
};

/// The space from which it takes every player away, wherever its reference is. None where there is none. As
/// all of a terrain, it is given by the origin of a crouching player.
std::optional<Obstacle> wall_of(const Level& level, const Catch& one, const Bounds& world, CatchWalls walls);
/// The box in which it may catch a player.
Bounds reach_of(const Catch& one, const Bounds& world);

} // namespace maplint
