#pragma once

#include "libplay/space/catches.h"
#include "libplay/walk/floors.h"

namespace maplint {

/// A spawn point that can be active.
struct Spawn {
    EntityId id = 0;
    Vec3 origin;
    PossibleChanges changes;
    bool starts_on = true;
    bool is_for_everyone = true;
    /// None without hulls, and for a point that something moves.
    std::optional<Arrival> arrival;

    bool stays() const { return !changes.moved; }
    bool is_steady() const { return starts_on && stays() && !changes.switched_off && !changes.killed; }
};

/// Where players arrive, and where catches take them.
class Landing {
public:
    /// Without a `bsp`, only what heights alone decide.
    Landing(const Level& level, const BspFile* bsp);

    const std::vector<Spawn>& spawns() const { return spawns_; }
    const std::vector<Catch>& catches() const { return catches_.known; }
    /// The catches whose reference roams freely.
    const std::vector<EntityId>& roaming_catches() const { return catches_.roaming; }
    bool has_spawn_point() const { return has_spawn_point_; }
    bool reached_bound() const { return reached_bound_ || catches_.reached_bound; }

    /// Null without hulls, and where they are damaged.
    const Space* space() const { return space_.get(); }
    const std::string& damage() const { return damage_; }
    /// From the spawn points that have footing; FloorPoint::start is an index in spawns(). Needs space().
    const Floors& floors() const;

private:
    void find_spawns();

    const Level& level_;
    std::vector<Spawn> spawns_;
    Catches catches_;
    bool has_spawn_point_ = false;
    bool reached_bound_ = false;
    std::unique_ptr<const Space> space_;
    std::string damage_;
    Once<Floors> floors_;
};

} // namespace maplint
