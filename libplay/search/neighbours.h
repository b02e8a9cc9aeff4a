#pragma once

#include "libplay/search/propagation.h"

#include <vector>

namespace maplint {

/// What an entity may set off with no link to it: a monster walks into a trigger, a blast breaks a wall, and
/// an animation fires a name that only its model holds.
class Neighbours {
public:
    /// With `is_generous`, all that cannot be ruled out counts, and not only what is likely.
    Neighbours(const Level& level, bool is_generous);

    /// Each entity that is newly set off, with why. Throws TooLarge.
    std::vector<std::pair<EntityId, EventId>> take_set_off(const Propagation& propagation);

private:
    bool sets_off(EntityId source, EntityId id) const;

    const Level* level_;
    bool is_generous_;
    std::vector<EntityId> idle_sources_;
    std::vector<EntityId> waiting_;
    std::size_t steps_ = 0;
};

} // namespace maplint
