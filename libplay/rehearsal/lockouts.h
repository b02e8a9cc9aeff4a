#pragma once

#include "libplay/rehearsal/suspects.h"

namespace maplint {

/// A state that a player was walked into, and from which the hopeful search gets some players to no exit.
struct Lockout {
    bool stops_all = false;
    bool is_brief = false;
    Walk walk;
    EntityId last_step = no_entity; ///< None where it comes about by itself.
    bool is_repeated = false;       ///< That step.
    bool is_sent_empty = false;
    Vec3 player; ///< Their origin, once the map has come to rest.
    SpawnGroup cut_off;
    bool others_spawn_well = false;
    Loss loss;
    double loss_seconds = 0;      ///< After the last step.
    EntityId culprit = no_entity; ///< The one that has last fired or removed the lost entity.
};

/// Of its last steps, the one that sets the entity off, or else the very last. None where it has none.
EntityId step_that_leads_to(const Level& level, const Suspect& suspect, EntityId id);

// Each walks a player there, and keeps what is then so. They throw DamagedTree and TooLarge.
std::vector<SpawnOutage> confirm(std::span<const SpawnOutage> outages, const Search& search,
                                 const Bounds& world);
std::vector<Lockout> confirm(std::span<const Suspect> suspects, const Search& search, const Bounds& world);

} // namespace maplint
