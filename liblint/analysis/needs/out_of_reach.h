#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// An access fault, and the files behind it that the map's release needs.
struct OutOfReach {
    const AccessFault* access_fault = nullptr;
    std::vector<std::string> paths;
};

std::vector<OutOfReach> find_out_of_reach(const MapFacts& facts);

} // namespace maplint
