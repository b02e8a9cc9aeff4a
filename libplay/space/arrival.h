#pragma once

#include "libplay/space/space.h"

#include <functional>

namespace maplint {

constexpr double feet_under_origin = half_size(Hull::standing).z;
/// A floor whose normal has a smaller z is too steep to stand on.
constexpr double least_footing = 0.7;

/// What becomes of a player who is put at a spawn point.
struct Arrival {
    enum class Room : std::uint8_t { standing, crouching, none };

    Room room = Room::standing;
    const Entity* blocker = nullptr; ///< Null when the world blocks.
    std::optional<double> rise;      ///< For a blocked point, how much higher there is room.

    Vec3 start; ///< The origin of a standing player with their feet where this one's are.
    Vec3 rest;
    bool lands = false; ///< False when the drop leaves the map, or was not made.
    Vec3 floor_normal;
    const Entity* floor = nullptr; ///< Null for the world.
    Contents liquid = Contents::empty;
    const Entity* hurt = nullptr;

    /// The first thing on the way down that may stop or divert the drop.
    const Entity* doubt = nullptr;
    std::int64_t brushes_tested = 0; ///< What it cost, for a caller with a budget.
};

struct ArrivalOptions {
    bool at_map_start = true;           ///< So what starts on is on.
    std::span<const BrushEntity> moved; ///< Each takes the place of the space's brush for the same entity.
    std::function<bool(const BrushEntity&)> is_harmless; ///< Such a trigger is no cause for doubt.
};

Arrival arrive(const Space& space, Vec3 spawn_origin, const ArrivalOptions& options);

/// Whether the trigger_hurt is sure to be on, where it stands, when a player comes.
bool is_live_hurt(const Space& space, const BrushEntity& brush, bool at_map_start);

} // namespace maplint
