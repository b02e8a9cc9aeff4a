#pragma once

#include "liblint/game/game.h"
#include "libmap/base/disk.h"

namespace maplint {

/// Where Steam may have installed the game or its server for this user, in any of its libraries.
std::vector<fs::path> steam_game_folders(const Game& game);

} // namespace maplint
