#pragma once

#include "libplay/map/links.h"

#include <vector>

namespace maplint {

/// Who names one multisource, and how.
struct Callers {
    std::vector<const Link*> inputs; ///< In the order of its slots.
    std::size_t left_out = 0;        ///< The inputs that it has no slot for.
    bool has_other_caller = false;   ///< Such a one toggles the last slot.
    bool locks_something = false;
};

Callers callers_of(const Links& links, const Name& name);

} // namespace maplint
