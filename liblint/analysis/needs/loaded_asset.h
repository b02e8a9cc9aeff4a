#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/site/assets.h"
#include "liblint/site/paths.h"

namespace maplint {

/// A model or sound as the game loads it, once the map's replacement list has had its say.
struct LoadedAsset {
    std::string path;             ///< Empty when it is not known which file that is.
    const Asset* asset = nullptr; ///< Null when the file is not at hand.
};

LoadedAsset find_loaded_asset(const MapFacts& facts, const Paths& paths, const Assets& assets,
                              std::string_view path);

} // namespace maplint
