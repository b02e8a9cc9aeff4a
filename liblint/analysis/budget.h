#pragma once

#include "liblint/analysis/crowding.h"

namespace maplint {

/// How much of one of the game's limits a map uses.
struct LimitUse {
    std::string_view what;
    std::size_t used = 0;
    std::size_t room = 0;
};

struct Budget {
    std::vector<LimitUse> limits;
    // These are empty for a source.
    std::vector<Crowd> faces;
    std::vector<Crowd> entities;
};

Budget find_budget(const MapFacts& facts);

} // namespace maplint
