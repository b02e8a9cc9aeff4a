#pragma once

#include "libmap/base/limits.h"
#include "libplay/map/level.h"
#include "libplay/walk/gait.h"

// The walk is an under-approximation of what a player can do: its result is a witness. One player is moved
// through the hulls (Stepper) of a Scene, which shows a Run. Traced moves are kept in a PlaceGraph. A
// LegFinder looks ahead for the nearest thing that is worth doing, and an Explorer has a Walker do it in the
// run, until the map ends. What the end did not need is then left out, by playing the rest again.
namespace maplint {

class Walker;

struct PathPoint {
    Vec3 feet;
    Gait by = Gait::spawn;
    double time = 0;        ///< Of the run, as the player sets out for it.
    bool is_helped = false; ///< They may have stood on another player.
};

/// Something that the player has done to an entity, or has ridden.
struct Deed {
    EntityId entity = no_entity;
    Action action = Action::none; ///< None where the second player does it again.
    double time = 0;
    std::size_t points = 0; ///< Of the path, before it.
    Vec3 origin;            ///< Of a standing player.
    Vec3 angles;
    bool is_meant = false; ///< Otherwise it lay on the way.
};

struct Walk {
    enum class End : std::uint8_t { exit, no_room, no_way, wrong_exit, run_halted, work_spent, enough };

    End end = End::no_way;
    EntityId exit = no_entity;
    bool has_help = false;         ///< Of other players.
    bool may_have_detours = false; ///< The work was spent before all were left out.
    std::vector<PathPoint> path;
    std::vector<Deed> deeds;
    /// For each entity, how many deeds had been done when it first moved, went or came on. 0 for never.
    std::vector<std::uint32_t> changed_after;
};

/// Where a player stands as they send a lift or train off.
enum class Boarding : std::uint8_t { any, aboard, ashore };

/// Where a walk leads.
struct Destination {
    std::vector<EntityId> exits;
    std::vector<EntityId> likely_steps; ///< These are tried alone first.
    const Team* team = nullptr;
    bool heeds_catches = true;
    EntityId last_step = no_entity;    ///< One of the likely steps, which is done after the others.
    Boarding boarding = Boarding::any; ///< For that.
    /// It is asked before each goal and at the end, and stops the walk. Such a walk keeps its detours.
    std::function<bool(const Walker&)> is_enough;
};

/// One for each destination. They share one limit of work. The level has hulls. Throws DamagedTree.
std::vector<Walk> walk_to(const Level& level, const Bounds& world, std::span<const Destination> destinations,
                          std::size_t work = limits::walk_steps.most);

} // namespace maplint
