#pragma once

#include "libplay/map/level.h"

namespace maplint {

/// Tells which catches, trigger_hurts and triggers may get a player out of a pit: by moving or killing them,
/// or by firing something that may. It errs towards yes.
class Rescues {
public:
    explicit Rescues(const Level& level);

    /// For a catch that takes the player, or an entity that they can touch or use.
    bool may_rescue(EntityId id) const;

private:
    bool may_kill(EntityId hurt) const;

    const Level& level_;
    std::vector<bool> fires_a_rescue_;
};

} // namespace maplint
