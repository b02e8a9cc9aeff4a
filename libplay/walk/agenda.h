#pragma once

#include "libplay/walk/walk.h"
#include "libplay/walk/wishes.h"

namespace maplint {

/// What a player who knows nothing of the map would try, and in which order.
class Agenda {
public:
    /// The likely steps are goals whatever they do, and the only ones unless it `tries_all`.
    Agenda(const Scene& scene, const Influence& influence, const Destination& destination, bool tries_all);

    /// Those that are left, apart from the exits.
    std::vector<Goal> goals(const Run& run) const;
    void note_done(EntityId id, Rank rank);
    void note_failed(EntityId id);

private:
    struct Item {
        EntityId entity = no_entity;
        Rank first_rank = ranks::at_once;
        std::uint32_t fresh_times = 1; ///< How often it is still as good as new.
        std::uint8_t repeats = 0;      ///< Since anything new was done.
        std::uint8_t failures = 0;
        bool can_repeat = false;
        bool moves_players = false;
        bool is_of_use = false; ///< Otherwise it only gets out of the way.
        bool is_likely = false;
    };

    Goal last_goal(const Run& run) const;

    const Destination* destination_;
    std::vector<Item> items_;
};

} // namespace maplint
