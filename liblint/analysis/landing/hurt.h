#pragma once

#include "libmap/entity.h"

#include <string>

namespace maplint {

/// What a trigger_hurt does to a player of 100 health.
struct Hurt {
    explicit Hurt(const Entity& entity);

    double damage = 0; ///< Per second. Negative heals.
    std::uint32_t types = 0;
    bool touches_players = true;

    bool harms_players() const;
    /// From the first touch. Zero when that kills, and infinite when nothing does.
    double seconds_to_kill(double armour) const;
    bool kills_at_once() const { return seconds_to_kill(0) == 0; }
    /// "they die after 9.5 s, or 19.5 s with full armour"
    std::string survival() const;
    /// "10 burn and freeze damage a second"
    std::string effect() const;
};

} // namespace maplint
