#pragma once

#include "libplay/map/level.h"

namespace maplint {

/// Which entities can have a part in a walk, by the links between them.
class Influence {
public:
    explicit Influence(const Level& level);

    /// It can change where players get to, itself or through others. A walk runs no other entity.
    bool matters(EntityId id) const { return matters_[id]; }
    /// It may take players somewhere, or send off what could.
    bool may_move_players(EntityId id) const { return may_move_players_[id]; }
    bool may_end_the_map(EntityId id) const { return may_end_the_map_[id]; }

private:
    std::vector<bool> matters_;
    std::vector<bool> may_move_players_;
    std::vector<bool> may_end_the_map_;
};

/// Marks those that pass the test, and all that can set one of them off.
std::vector<bool> with_their_causes(const Level& level, const std::function<bool(EntityId)>& test);

} // namespace maplint
