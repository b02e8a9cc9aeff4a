#pragma once

#include "libgame/games.h"
#include "liblint/site/layout.h"

#include <map>

namespace maplint {

/// Tells which game a map is for, and owns the games that it makes. For one thread.
class GameFinder {
public:
    /// The game that `paths` names, or else the one whose folder `start` lies in, or else the default. Throws
    /// FileError.
    const Game& find(const fs::path& start, const ContentPaths& paths,
                     const std::vector<fs::path>& usual_folders, const FolderListings& listings);

private:
    std::map<InstalledMod, Game> games_;
};

/// Whether it lies in a content folder of this game.
bool lies_in_content_of(const Game& game, const fs::path& folder, const FolderListings& listings);
/// Whether it lies in the folder of any game.
bool lies_in_a_game(const fs::path& folder, const FolderListings& listings);
/// Why a maplint.toml in `folder` may not name this root, or nothing. Strangers' archives are unpacked in a
/// game's or a server's folders, so a file there reaches no further than the content.
std::string_view why_root_is_closed(const fs::path& root, const fs::path& folder,
                                    const FolderListings& listings);
/// Nor may such a file make a root of just any folder, by calling it a mod.
bool is_mod_closed(const ContentPaths& stored, const fs::path& folder, const FolderListings& listings);
/// Whether --mod takes it: it must do as the name of a folder.
bool is_mod_name(std::string_view name);

} // namespace maplint
