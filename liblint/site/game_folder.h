#pragma once

#include "libmap/base/folder_listings.h"
#include "libmap/content/root.h"

// The game folder is the one that holds svencoop, svencoop_addon and their siblings.
namespace maplint {

/// `folder` and each above it, written as relative paths for as long as `folder` is one.
std::vector<fs::path> folders_upwards(const fs::path& folder);

/// In the order in which the game searches them.
std::vector<fs::path> content_folders_in(const fs::path& game);

/// From the game folder or one of those in it. Throws FileError when it is neither.
fs::path game_folder_named(const fs::path& named);

std::optional<fs::path> guess_game_folder(const fs::path& start, const std::vector<fs::path>& usual_folders,
                                          const FolderListings& listings = {});

/// svencoop or svencoop_hd, where the stock files lie.
bool is_the_games_own(const Root& root);

/// Whether it has models/, sound/ or another content folder.
bool holds_more_than_maps(const Root& root);

} // namespace maplint
