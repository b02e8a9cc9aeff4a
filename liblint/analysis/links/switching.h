#pragma once

#include "liblint/analysis/links/links.h"

namespace maplint {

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
    void add(const PossibleChanges& other);
};

/// Counts only links from entities that can themselves come to act.
class Switching {
public:
    Switching(const Links& links, const MapScripts& scripts);

    PossibleChanges changes_of(EntityId id) const;

private:
    const Links& links_;
    std::vector<PossibleChanges> by_name_;
};

} // namespace maplint
