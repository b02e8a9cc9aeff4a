#pragma once

#include "libplay/map/level.h"
#include "libplay/run/run.h"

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
    /// What a player does to it has an effect on others that matter.
    bool leads_on(EntityId id) const;
    /// For a monster or a maker. Of an endless supply a few, or as many as a counter asks for.
    std::uint32_t kills_worth_making(EntityId id) const;

private:
    const Level* level_;
    std::vector<bool> matters_;
    std::vector<bool> may_move_players_;
    std::vector<bool> may_end_the_map_;
};

/// For a monster that the map may need alive.
bool acts_in_a_scene(const Level& level, EntityId id);

/// One that presumes, and has only what matters, as a player can first join. It keeps a pointer to the
/// influence.
Run run_for_players(const Level& level, const Influence& influence);

/// Marks those that pass the test, and all that can set one of them off.
std::vector<bool> with_their_causes(const Level& level, const std::function<bool(EntityId)>& test);

} // namespace maplint
