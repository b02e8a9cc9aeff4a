#pragma once

#include "libscript/module.h"

#include <unordered_set>

namespace maplint::script {

/// When the functions of a module can run.
class Timing {
public:
    /// `fired` has the names of the functions that the map's entities call.
    Timing(const Module& module, std::span<const std::string_view> fired);

    /// While the map loads, which is the only time to precache.
    bool may_run_early(const Routine& routine) const { return early_.contains(&routine); }
    bool may_run(const Routine& routine) const { return live_.contains(&routine); }

private:
    std::unordered_set<const Routine*> early_;
    std::unordered_set<const Routine*> live_;
};

} // namespace maplint::script
