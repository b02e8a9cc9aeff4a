#pragma once

#include "liblint/site/layout.h"

// A wrong stock list makes the game's files custom, or the mapper's files stock. So a list is held against
// what we know of the game, and against the disk.
namespace maplint {

/// Why the list cannot be the one of this layout's game. Empty when nothing shows that.
std::string why_list_is_wrong(const StockList& list, const Layout& layout);

/// Whether the root has the game's own files, whatever its name is.
bool is_copy_of_the_game(const Game& game, const Root& root);

} // namespace maplint
