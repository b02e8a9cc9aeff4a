#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// A model or sound as the game loads it, once the map's replacement list has had its say.
struct LoadedAsset {
    std::string path;             ///< Empty when it is not known which file that is.
    const Asset* asset = nullptr; ///< Null when the file is not at hand.
};

/// `path` is from the root.
LoadedAsset loaded_asset(const MapFacts& facts, std::string_view path);

} // namespace maplint
