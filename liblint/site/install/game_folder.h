#pragma once

#include "libgame/game.h"
#include "libmap/base/disk.h"
#include "libmap/base/folder_listings.h"
#include "libmap/content/root.h"

namespace maplint {

// The game folder is the one that the game is installed in, and that holds its content folders.

/// `folder` and each above it, written as relative paths for as long as `folder` is one.
std::vector<fs::path> folders_upwards(const fs::path& folder);
/// In the order in which the game searches them.
std::vector<fs::path> content_folders_in(const Game& game, const fs::path& game_folder);
/// Those that are not borrowed from another game.
std::vector<fs::path> own_content_folders_in(const Game& game, const fs::path& game_folder);
bool is_content_folder(const Game& game, const fs::path& folder);
/// From the game folder or one of those in it. Throws FileError when it is neither.
fs::path game_folder_named(const Game& game, const fs::path& named);
std::optional<fs::path> guess_game_folder(const Game& game, const fs::path& start,
                                          const std::vector<fs::path>& usual_folders,
                                          const FolderListings& listings = {});
/// Whether the stock files lie there.
bool is_the_games_own(const Game& game, const Root& root);
/// Whether it has models/, sound/ or another content folder.
bool holds_more_than_maps(const Game& game, const Root& root);

/// Where Steam may have installed a game or its server for this user, in any of its libraries.
std::vector<fs::path> steam_game_folders();

} // namespace maplint
