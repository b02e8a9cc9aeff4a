#pragma once

#include "libplay/space/arrival.h"

#include <optional>

namespace maplint {

/// How far down the game looks for a floor to put a monster or item on.
constexpr int longest_drop = 256;

/// Asks whether things fit where they were put. All its questions share one budget, and once that is spent
/// they find no fault. Throws DamagedTree.
class Placement {
public:
    /// With `at_map_start`, a shut door counts as lasting too.
    explicit Placement(const Space& space, bool at_map_start = false)
        : space_(space), at_map_start_(at_map_start) {}

    /// What lasting solid a hull with this centre is in, unless it is free within `slack` units on each axis.
    std::optional<Contact> obstruction(Hull hull, Vec3 centre, double slack = 0);
    /// After how many steps from `centre`, up to `most`, the hull is first free.
    std::optional<int> steps_to_room(Hull hull, Vec3 centre, Vec3 step, int most);
    /// For an item that the game drops to the floor.
    bool lacks_floor(Vec3 origin);
    /// In the world, and farther from any room for a player than they can reach.
    bool is_buried(Vec3 origin);
    /// What becomes of a standing player who is put there during the game.
    std::optional<Arrival> drop_from(Vec3 origin);
    bool reached_bound() const { return steps_left_ < 0; }

private:
    std::vector<const BrushEntity*> lasting_around(Hull hull, const Bounds& centres);
    std::optional<Contact> blocker_at(std::span<const BrushEntity* const> solids, Hull hull, Vec3 centre);
    bool spend(std::int64_t steps) { return (steps_left_ -= steps) >= 0; }
    /// Also pays for the search through the brushes.
    bool spend_on_query() { return spend(steps_per_trace + std::ssize(space_.brushes())); }

    static constexpr std::int64_t steps_per_trace = 100;
    const Space& space_;
    bool at_map_start_;
    std::int64_t steps_left_ = 8'000'000;
};

/// `func_wall "crate"`, or "a wall or floor" for the world.
std::string describe(const Space& space, const Contact& contact);

} // namespace maplint
