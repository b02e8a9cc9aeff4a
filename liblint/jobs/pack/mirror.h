#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/release/wider_facts.h"

#include <set>

namespace maplint {

/// What a fast-download mirror must hold.
struct MirrorList {
    std::set<std::string> paths; ///< From the top of a root, and spelt as on disk.
    HeldBackFiles held_back;     ///< Only those that players would ask for.
    std::set<std::string> gaps;  ///< Words for each thing that keeps the list from being whole.

    void take_in(MirrorList other);
};

MirrorList mirror_list_of(const MapFacts& facts);

} // namespace maplint
