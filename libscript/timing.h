#pragma once

#include "libscript/effects.h"

#include <unordered_map>
#include <unordered_set>

namespace maplint::script {

using Routines = std::unordered_set<const Routine*>;

/// When the functions of a module can run.
class Timing {
public:
    Timing(const Symbols& symbols, const Effects& effects);

    /// While the map loads, which is the only time to precache.
    bool may_run_early(const Routine& routine) const { return early_.contains(&routine); }
    bool may_run_in_any_map(const Routine& routine) const { return live_.contains(&routine); }
    /// Those that run only because a map's entities call the functions of these names.
    Routines run_only_by(std::span<const std::string_view> fired) const;

private:
    using Edges = std::unordered_map<const Routine*, std::vector<const Symbol*>>;

    static Routines reached_from(std::vector<const Routine*> waiting, const Edges& edges,
                                 const Routines& known = {});

    const Symbols& symbols_;
    Edges uses_; ///< Also of a function's address, as for a hook.
    Routines early_;
    Routines live_;
};

} // namespace maplint::script
