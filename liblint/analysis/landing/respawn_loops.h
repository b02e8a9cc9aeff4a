#pragma once

#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"

namespace maplint {

/// A spawn point whose players are caught.
struct RespawnLoop {
    const Spawn* spawn = nullptr;
    CatchPose pose;
    Vec3 start; ///< The player's origin on arriving.
    Vec3 rest;
    bool has_moved = false; ///< The catch's reference is not where it starts.
    bool drops = false;     ///< They arrive above the line.
    const Entity* doubt = nullptr;
    bool in_liquid = false;
    bool at_map_start = false;
    bool is_shown = false; ///< A player was walked until it was so.
};

/// What a catch does to those who spawn.
struct CatchAndSpawns {
    std::vector<RespawnLoop> loops;
    std::vector<bool> take_turns; ///< For each Spawn: it is never on while the catch is.
};

struct RespawnLoops {
    std::vector<CatchAndSpawns> by_catch; ///< Empty where the collision tree is damaged.
    std::string damage;
    bool reached_bound = false;
};

RespawnLoops find_respawn_loops(const MapFacts& facts);

} // namespace maplint
