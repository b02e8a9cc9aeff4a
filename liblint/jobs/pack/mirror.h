#pragma once

#include "liblint/jobs/session.h"

#include <set>

namespace maplint {

/// What a fast-download mirror must hold.
struct MirrorList {
    std::set<std::string> paths; ///< From the top of a root, and spelt as on disk.
    HeldBackFiles held_back;     ///< Only those that players would ask for.
    std::set<std::string> gaps;  ///< Words for each thing that keeps the list from being whole.
};

MirrorList find_mirror_list(Session& session);

} // namespace maplint
