#pragma once

#include <vector>

namespace maplint {

class Level;

/// What can happen to an entity while the map runs.
struct PossibleChanges {
    bool switched_on = false; ///< By On or Toggle.
    bool switched_off = false;
    bool killed = false;
    bool moved = false;
    bool changed = false;          ///< Moved, or given other keys.
    bool touched_at_start = false; ///< Fired or killed as the map starts, or open to a script at any time.
    bool is_named_by_a_link = false;
    bool open_to_a_script = false; ///< A script may know its name.

    bool fired() const { return switched_on || switched_off; }
    bool left_alone() const { return !fired() && !killed && !changed; }
    bool keeps_its_keys() const { return !changed && !open_to_a_script; }
};

/// For each entity. Nothing is locked here, and all acts that does more than pass a firing on, so that a rule
/// does not blame an entity for a fault further up its chain.
std::vector<PossibleChanges> find_possible_changes(const Level& level);

} // namespace maplint
