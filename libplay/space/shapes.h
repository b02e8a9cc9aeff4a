#pragma once

#include "libplay/space/terrain.h"

#include <optional>
#include <vector>

namespace maplint {

/// An entity as a body in the world.
struct Shape {
    Bounds box;            ///< As the map starts. For a point entity, its origin.
    bool standing = false; ///< Players can stand on it, climb it or swim in it from the start.
    Spot::Kind kind = Spot::Kind::climb;
    std::vector<Bounds> swept; ///< All the room that it may carry a player through, once it has acted.
};

Shape shape_of(const Level& level, EntityId id);
/// False for an upright door, and for all else that is too narrow to be made for standing on.
bool is_meant_to_carry(const Level& level, EntityId id);
/// None for an entity that surely lets players by, and for one whose place or shape is in doubt.
std::optional<Obstacle> obstacle_of(const Level& level, EntityId id);
/// The same for the place where it may come to stand in the way.
std::optional<Obstacle> veil_of(const Level& level, EntityId id);
/// The box of a mover that rests there.
Bounds body_at(const Level& level, EntityId id, Vec3 origin);
/// Where the origin of a player who touches the box may be.
Bounds touching(const Bounds& box);

} // namespace maplint
