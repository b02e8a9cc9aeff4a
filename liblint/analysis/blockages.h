#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// An obstacle, and the files behind it that the map's release needs.
struct Blockage {
    const Obstacle* obstacle = nullptr;
    std::vector<std::string> paths;
};

std::vector<Blockage> find_blockages(const MapFacts& facts);

} // namespace maplint
