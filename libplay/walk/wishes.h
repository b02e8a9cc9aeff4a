#pragma once

#include "libplay/walk/place_graph.h"

namespace maplint {

/// How soon a player turns to something. The lowest that is in reach comes first.
using Rank = std::uint8_t;
namespace ranks {
constexpr Rank at_once = 0;
constexpr Rank later = 1; ///< And the one after. What cannot be undone waits until all else is done.
constexpr Rank again = 3; ///< And upwards, the more often it has been done to no avail.
constexpr Rank last = 100;
constexpr Rank never = 255;
} // namespace ranks

/// An entity to operate.
struct Goal {
    EntityId entity = no_entity;
    Rank rank = ranks::at_once;
    Rank rank_aboard = ranks::at_once; ///< For a player who stands on a carrier.
};

/// What one leg of a walk looks for, and what it keeps away from.
struct Wishes {
    std::vector<Goal> goals;
    std::vector<bool> is_shunned;
    bool heeds_catches = true;
    /// In a map with catches: whether it is a goal to get one's feet there, by a move of that kind.
    std::function<bool(const Run&, Vec3, Gait)> is_sought;
};

/// What becomes of a player who makes a move now.
struct Passage {
    static constexpr double seconds_to_yield = 3;
    static constexpr double health = 100;

    bool is_open = false; ///< They live, and can go on from its end.
    double harm = 0;
    std::size_t overlaps = 0; ///< How many of them they get to.
    ColliderId must_yield = no_collider;
    bool enters_what_yields = false;
    std::optional<Vec3> teleport;
    EntityId catcher = no_entity; ///< A catch under whose line it leads.
    bool is_taken_away = false;   ///< By that.
};

Passage passage_of(const Edge& edge, const PlaceGraph& graph, const Run& run, const Wishes& wishes);

} // namespace maplint
