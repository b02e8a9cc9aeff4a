#pragma once

#include "libplay/rehearsal/losses.h"
#include "libplay/rehearsal/newcomers.h"
#include "libplay/rehearsal/rehearsal.h"

namespace maplint {

/// A step after which, in a rehearsal, some players could not finish.
struct Suspect {
    std::vector<EntityId> last_steps; ///< The step and its twins. None where a player has only joined.
    std::vector<EntityId> steps;      ///< These, and those before them that seem to have a part.
    std::vector<EntityId>
        all_done; ///< The search takes short cuts that a player cannot, so a walk may need these too.
    EntityId repeated = no_entity; ///< A second player then does this again.
    Boarding boarding = Boarding::any;
    double seconds = 0; ///< Until the map had come to rest.
    bool stops_all = false;
    bool is_brief = false; ///< Within two more steps, all who spawn could finish again.
};

/// Players wait so long to spawn in any case.
constexpr double longest_spawn_gap = 2;

/// The cue that has left a map without a spawn point.
struct SpawnOutage {
    SpawnGap gap;
    const Link* link = nullptr; ///< It switched the last one off.
    Suspect suspect;
    Walk walk; ///< Until it is confirmed, it has only the deeds of the suspect's steps.
};

struct Suspicions {
    std::vector<Suspect> suspects;
    std::vector<SpawnOutage> outages;
};

/// Only a search that has a terrain and has reached an exit gives suspects. Throws TooLarge.
Suspicions rehearse(const Search& search);

} // namespace maplint
