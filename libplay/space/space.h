#pragma once

#include "libbsp/hulls.h"
#include "libplay/space/movers.h"

namespace maplint {

/// A brush entity that matters to a player's body.
struct BrushEntity {
    EntityId id = 0;
    std::size_t model = 0;
    Solidity solidity = Solidity::none;
    Pose pose;
    Bounds bounds; ///< In the world, at that pose.
    PossibleChanges changes;
    bool is_solid = false; ///< At the start of the map.

    /// Whether it is surely there, and stays.
    bool is_lasting() const { return solidity == Solidity::fixed && !changes.killed && !changes.changed; }
};

/// Where a move ends.
struct Contact {
    Trace trace;
    const BrushEntity* brush = nullptr; ///< Null for the world.
};

/// The world and its brush entities as the map starts. Queries throw DamagedTree.
class Space {
public:
    Space(const BspFile& bsp, const Level& level);

    const Hulls& hulls() const { return hulls_; }
    const Bounds& bounds() const { return bounds_; }
    const std::vector<BrushEntity>& brushes() const { return brushes_; }
    const Entity& entity(const BrushEntity& brush) const { return entities_[brush.id]; }
    const Profile& profile(const BrushEntity& brush) const { return entities_.profile(brush.id); }

    BrushEntity placed_at(BrushEntity brush, const Pose& pose) const;
    /// The brushes that a standing player may meet between two points.
    std::vector<const BrushEntity*> brushes_along(Vec3 from, Vec3 to) const;

    Trace trace(const BrushEntity& brush, Hull hull, Vec3 from, Vec3 to) const;
    /// Through the world and each of `solids`.
    Contact trace(std::span<const BrushEntity* const> solids, Hull hull, Vec3 from, Vec3 to) const;
    /// Water, slime, lava or empty. A liquid that can move is not counted.
    Contents liquid_at(std::span<const BrushEntity* const> near, Vec3 point) const;

private:
    const MapEntities& entities_;
    Hulls hulls_;
    Bounds bounds_;
    std::vector<BrushEntity> brushes_;
};

} // namespace maplint
