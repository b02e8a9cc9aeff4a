#pragma once

#include "liblint/analysis/landing/respawn_loops.h"

namespace maplint {

struct Shadow {
    const Entity* hurt = nullptr;
    Vec3 touch;           ///< Where the player's feet meet it.
    double scan_fall = 0; ///< How far they fall there between two scans.
};

/// A place on what a catch watches, where a rider's feet are under its line.
struct SunkenDeck {
    Vec3 feet;
    double depth = 0; ///< Under the reference.
    double slope = 0; ///< In degrees.
};

/// Judges catches against the geometry. All its searches share one budget. Throws DamagedTree.
class CatchJudge {
public:
    CatchJudge(const Level& level, const Landing& landing) : level_(level), landing_(landing) {}

    /// The first floor that the catch takes a walking player from, and the height of the lowest.
    const FloorPoint* walked_into(const Catch& judged, const CatchAndSpawns& spawns, double& lowest_feet);
    /// The lowest such place on the train's whole way.
    std::optional<SunkenDeck> sunken_deck(const Catch& judged);
    /// None when a player fits under the line. Else the lowest that feet can be inside the radius,
    /// which is infinite when no player fits there at all.
    std::optional<double> lowest_space_over_line(const Catch& judged);
    std::optional<Shadow> shadow(const Catch& judged);
    /// How long a player falls from the line to the floor under the reference. None without such a fall.
    std::optional<double> seconds_to_the_bottom(const Catch& judged) const;

    bool reached_bound() const { return steps_left_ < 0; }
    bool walk_reached_bound() const { return walk_reached_bound_; }

private:
    double gravity() const;
    double scan_fall_at(const Catch& judged, Vec3 feet) const;
    std::vector<Vec3> places_on_deck(EntityId train) const;
    bool has_space(Bounds region, double feet_below);
    bool spend(std::int64_t steps) { return (steps_left_ -= steps) >= 0; }

    const Level& level_;
    const Landing& landing_;
    std::int64_t steps_left_ = 40'000'000;
    bool walk_reached_bound_ = false;
};

} // namespace maplint
