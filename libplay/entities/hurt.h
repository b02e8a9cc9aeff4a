#pragma once

#include "libmap/entity.h"

namespace maplint {

/// What a trigger_hurt does to a player of 100 health.
struct Hurt {
    explicit Hurt(const Entity& entity);

    double damage = 0; ///< Per second. Negative heals.
    std::uint32_t types = 0;
    bool touches_players = true;
    bool touches_others = true;

    bool harms_players() const;
    /// From the first touch. Zero when that kills, and infinite when nothing does.
    double seconds_to_kill(double armour) const;
    bool kills_at_once() const { return seconds_to_kill(0) == 0; }
};

} // namespace maplint
