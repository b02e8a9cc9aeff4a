#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/policy.h"

namespace maplint {

/// What depends on an entity. A fault that mappers mostly leave is still a warning where much does.
class Stakes {
public:
    Stakes(const MapFacts& facts, const Policy& policy) : facts_(facts), policy_(policy) {}

    /// The search's way to the end needs it.
    bool is_on_the_way(EntityId id);
    /// It is a catch, or one fires it.
    bool serves_a_catch(EntityId id);
    /// No way to the end was found, so any fault may be why.
    bool is_blocked() const;
    bool are_high(EntityId id) { return serves_a_catch(id) || is_on_the_way(id) || is_blocked(); }

private:
    const Search* search() const;

    const MapFacts& facts_;
    const Policy& policy_;
    std::vector<bool> on_the_way_;
    std::vector<bool> fired_by_catches_;
};

/// With the search for an exit turned off, no time is spent on walls.
bool heeds_walls(const Policy& policy);

} // namespace maplint
