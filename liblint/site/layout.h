#pragma once

#include "libgame/game.h"
#include "libmap/content/folder_content.h"
#include "libmap/content/search_order.h"
#include <map>

namespace maplint {

/// What the user says of the game, and of where things are.
struct ContentPaths {
    std::vector<std::string> roots;
    std::string game_folder;
    std::string stock;
    std::vector<std::string> fgds;
    bool follows_links = false;
    std::string script_api;
    bool reads_fgds = true; ///< And the API file. The files that a map needs depend on neither.
    std::string mod;
    const Game* game = nullptr; ///< Set where it is known already.
    // A maplint.toml may have come with a stranger's map, so it is trusted less than a flag.
    std::vector<std::string> far_roots; ///< Those of `roots` that it names outside its own folder.
    bool only_settings_follow_links = false;
};

/// Where the content around the maps of one folder or archive is. Nothing of it has been read yet.
struct Layout {
    const Game* game = &default_game();
    SearchOrder search;
    const Root* beside = nullptr; ///< The folder that the maps lie in.
    /// The game's own folder, when custom maps lie in it among the stock files.
    const Root* mixed_root = nullptr;
    std::vector<std::string> fgds;
    std::string stock_list;
    std::string wrong_list; ///< Words for a list that was named or found, and is not used.
    std::string script_api;
    bool script_api_is_named = false;
    std::vector<const Root*> far_roots; ///< Those of ContentPaths::far_roots.
    bool only_settings_follow_links = false;
    bool holds_for_whole_folder = false; ///< It does not depend on the map's name.

    /// Stock files may be among those on disk, and nothing says which. They must not be listed or packed.
    bool mixes_unknown_stock() const { return mixed_root != nullptr && search.stock_list == nullptr; }

    friend bool operator==(const Layout&, const Layout&) = default;
};

/// Has one Root for each folder, so that each is listed once.
class DiskRoots {
public:
    const Root& at(const fs::path& folder, const LinkBounds& bounds = {});
    const FolderListings& listings() const { return *listings_; }

private:
    std::shared_ptr<const FolderListings> listings_ = std::make_shared<FolderListings>();
    std::map<std::pair<std::string, LinkBounds>, std::unique_ptr<Root>> roots_;
};

/// All that finding goes by. The functions below throw FileError for a named folder that is absent.
struct Clues {
    const ContentPaths& paths;
    std::optional<fs::path> game_folder;
    std::vector<const Root*> released; ///< Every map also finds its files in these.
    /// The first of the named roots is the map's own only where the map lies in no other.
    bool borrows_roots = false;
    const Game* game = &default_game();
};

/// The named one, or else the first above `start`, above the working folder, or among `usual_folders`.
std::optional<fs::path> find_game_folder(const Game& game, const fs::path& start, const ContentPaths& paths,
                                         const std::vector<fs::path>& usual_folders, const DiskRoots& disk);
Layout find_layout(const fs::path& map, const Clues& clues, DiskRoots& disk);
/// These roots with only stock content around them.
Layout layout_of_fresh_server(const std::vector<const Root*>& roots, const Clues& clues, DiskRoots& disk);

} // namespace maplint
