#pragma once

#include "libplay/run/run.h"
#include "libplay/walk/walk.h"

namespace maplint {

/// Whether the feet of a player, who has made a move of that kind, are where they are looked for.
using PlaceTest = std::function<bool(const Run&, Vec3 feet, Gait by)>;

struct Sighting {
    std::optional<RunState> state;  ///< In which a player got there.
    bool is_played_through = false; ///< Otherwise a place that was not got to may lie further on.
};

/// Plays a map that has catches, and before each step lets the player stray wherever they can without
/// switching the catch. They stray only while `is_due`. Throws DamagedTree.
Sighting look_for_a_place(const Level& level, const Bounds& world, Destination destination,
                          EntityId the_catch, const std::function<bool(const Run&)>& is_due,
                          const PlaceTest& is_there);

} // namespace maplint
