#pragma once

#include "libplay/entities/set_origin.h"
#include "libplay/space/arrival.h"
#include "libplay/walk/floors.h"

namespace maplint {

/// A trigger_setorigin that keeps a spawn point with another entity.
struct Carrier {
    EntityId source = 0;
    OriginCopy keys;

    Vec3 carry(Vec3 spawn_origin, Vec3 source_origin) const {
        return keys.place_of(spawn_origin, source_origin + keys.offset);
    }
};

/// A spawn point that can be active.
struct Spawn {
    EntityId id = 0;
    Vec3 origin;
    PossibleChanges changes;
    bool starts_on = true;
    bool is_for_everyone = true;
    std::optional<Carrier> carrier;
    /// None without hulls, and for a point that something moves.
    std::optional<Arrival> arrival;

    bool stays() const { return !changes.moved; }
};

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
    PossibleChanges changes;
    bool starts_on = true;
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

/// Where players arrive, and where catches take them.
class Landing {
public:
    /// Without a `bsp`, only what heights alone decide.
    Landing(const Level& level, const BspFile* bsp);

    const std::vector<Spawn>& spawns() const { return spawns_; }
    const std::vector<Catch>& catches() const { return catches_; }
    /// The catches whose reference roams freely.
    const std::vector<EntityId>& roaming_catches() const { return roaming_; }
    bool has_spawn_point() const { return has_spawn_point_; }
    bool reached_bound() const { return reached_bound_; }

    /// Null without hulls, and where they are damaged.
    const Space* space() const { return space_.get(); }
    const std::string& damage() const { return damage_; }
    /// From the spawn points that have footing; FloorPoint::start is an index in spawns(). Needs space().
    const Floors& floors() const;

private:
    void find_spawns();
    void find_carriers();
    void find_catches();
    void add_catch(EntityId id);

    const Links& links_;
    const Level& level_;
    std::vector<Spawn> spawns_;
    std::vector<Catch> catches_;
    std::vector<EntityId> roaming_;
    bool has_spawn_point_ = false;
    bool reached_bound_ = false;
    std::unique_ptr<const Space> space_;
    std::string damage_;
    Once<Floors> floors_;
};

} // namespace maplint
