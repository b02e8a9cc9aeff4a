#pragma once

#include "libplay/rehearsal/plot.h"

#include <map>

namespace maplint {

/// Something that the way to the exit had, and that a run has taken away.
struct Loss {
    enum class Kind : std::uint8_t {
        none,
        shut,       ///< It has been open.
        in_the_way, ///< It has come on, or moved there.
        removed,
        broken,
        left, ///< It has carried players, and does not do so again.
        switched_off,
        locked,
        left_behind, ///< It is as it was, and players have yet to deal with it.
    };

    Kind kind = Kind::none;
    EntityId entity = no_entity;
    EventId need = no_event; ///< Where the way met it.
};

/// What the hopeful search's way to its exit depends on. While a run keeps all that, the way is open.
class RouteNeeds {
public:
    /// The search has a terrain, has reached an exit, and outlives this.
    explicit RouteNeeds(const Search& search);

    std::vector<Loss> losses_in(const Run& run) const;
    /// Whether the search has got to the spawn point at all.
    bool leads_to(EntityId spawn_point) { return !behind(spawn_point).empty(); }
    /// Whether its way there led through the entity, or over it.
    bool is_past(EntityId spawn_point, EntityId id) {
        return leads_to(spawn_point) && behind(spawn_point)[id];
    }
    /// Whether a player gets from just before it to the next step in another way, with all as it is in the
    /// run.
    bool has_a_way_round(const Loss& loss, const Run& run) const;

private:
    Loss::Kind loss_of(EventId need, const Run& run) const;
    Loss::Kind loss_of_a_step(EventId need, const Run& run) const;
    bool can_happen_again(EventId event, const Run& run) const;
    const std::vector<bool>& behind(EntityId spawn_point);

    const Search& search_;
    std::vector<EventId> needs_; ///< One for each entity and kind of need.
    std::vector<EventId> steps_; ///< The needs that are a player's deeds.
    std::map<EntityId, std::vector<bool>> behind_;
};

} // namespace maplint
