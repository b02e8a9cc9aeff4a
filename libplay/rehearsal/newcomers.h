#pragma once

#include "libplay/search/search.h"

namespace maplint {

/// Spawn points of one name that stand together.
using SpawnGroup = std::vector<EntityId>;

/// Asks the hopeful search how far those get who die or join in the course of a run.
class Newcomers {
public:
    /// The search has a terrain, has reached an exit, and outlives this.
    explicit Newcomers(const Search& search);

    /// Of those that are on for everybody. None where one may follow something about.
    static std::vector<SpawnGroup> groups_in(const Run& run);
    /// None when they get to an exit, and where they have no room. Throws TooLarge.
    std::optional<Search> stuck_from(const Run& run, std::span<const EntityId> spawn_points) const;
    /// The same for all spawn points that are on, together with a player who stands there.
    std::optional<Search> all_stuck(const Run& run, Vec3 player) const;

private:
    const Terrain& terrain_;
    Allowance allowance_; ///< They have no help, unless the map needs that anyway.
    std::vector<EntityId> exits_;
};

} // namespace maplint
