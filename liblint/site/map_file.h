#pragma once

#include "libbsp/bsp_file.h"
#include "libgame/game.h"
#include "libmap/map.h"

namespace maplint {

/// A map in any of its formats.
struct MapFile {
    std::unique_ptr<FileReader> reader;
    std::unique_ptr<BspFile> bsp; ///< Null unless the map is compiled.
    Map map;
};

/// Goes by the content where that has a signature, and else by the name. Throws FileError.
MapFile read_map_file(std::unique_ptr<FileReader> reader, const Game& game = default_game());

} // namespace maplint
