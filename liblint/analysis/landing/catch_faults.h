#pragma once

#include "liblint/analysis/landing/landing.h"

namespace maplint {

/// A spawn point whose players are caught.
struct RespawnLoop {
    const Spawn* spawn = nullptr;
    const CatchPose* pose = nullptr;
    Vec3 start; ///< The player's origin on arriving.
    Vec3 rest;
    bool drops = false; ///< They arrive above the line.
    const Entity* doubt = nullptr;
    bool at_map_start = false;
    bool in_liquid = false;
};

/// The search for such spawn points, for every catch.
struct RespawnLoops {
    std::vector<std::vector<RespawnLoop>> by_catch; ///< It ends early where the collision tree is damaged.
    std::string damage;
    bool reached_bound = false;
};

RespawnLoops find_respawn_loops(const Links& links, const Landing& landing);

struct Shadow {
    const Entity* hurt = nullptr;
    Vec3 touch; ///< Where the player's feet meet it.
};

/// Judges catches against the geometry. All its searches share one budget. Throws DamagedTree.
class CatchJudge {
public:
    CatchJudge(const Links& links, const Landing& landing) : links_(links), landing_(landing) {}

    std::vector<RespawnLoop> loops(const Catch& judged);
    /// The first floor that the catch takes a walking player from, and the height of the lowest.
    const FloorPoint* walked_into(const Catch& judged, std::span<const RespawnLoop> loops,
                                  double& lowest_feet);
    /// None when a player fits under the line. Else the lowest that feet can be inside the radius,
    /// which is infinite when no player fits there at all.
    std::optional<double> lowest_space_over_line(const Catch& judged);
    std::optional<Shadow> shadow(const Catch& judged);

    bool reached_bound() const { return steps_left_ < 0; }
    bool walk_reached_bound() const { return walk_reached_bound_; }

private:
    std::optional<RespawnLoop> loop_at(const Catch& judged, const CatchPose& pose, const Spawn& spawn);
    bool take_turns(const Catch& judged, const Spawn& spawn);
    bool has_space(Bounds region, double feet_below);
    bool spend(std::int64_t steps) { return (steps_left_ -= steps) >= 0; }

    const Links& links_;
    const Landing& landing_;
    std::int64_t steps_left_ = 40'000'000;
    bool walk_reached_bound_ = false;
};

} // namespace maplint
