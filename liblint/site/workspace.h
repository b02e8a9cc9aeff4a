#pragma once

#include "liblint/site/surroundings.h"
#include "libmap/content/folder_content.h"

#include <map>

namespace maplint {

/// What the user says of where things are.
struct ContentPaths {
    std::vector<std::string> roots;
    std::string game;
    std::string stock;
    std::vector<std::string> fgds;
    bool follows_links = false;
    std::string script_api;
    bool reads_fgds = true; ///< And the API file. The files that a map needs depend on neither.
};

/// Whether the first of the roots is the map's own, or is so only where the map lies in no other.
enum class RootsAre : std::uint8_t { its_own, borrowed };

/// Finds the content around maps, and owns all that a run reads. It is used by one thread; what it gives
/// out may be shared. Throws FileError when something that the user named cannot be read.
class Workspace {
public:
    /// The game is looked for in `usual_game_folders` when it is neither named nor above the map.
    explicit Workspace(std::vector<fs::path> usual_game_folders = {})
        : usual_game_folders_(std::move(usual_game_folders)) {}

    /// `content_paths` outlives the workspace's use.
    MapSite site_of(const fs::path& map, const ContentPaths& content_paths,
                    RootsAre roots_are = RootsAre::its_own);
    /// These roots with only stock content around them. The game is looked for from the folder `start`.
    const Surroundings& on_fresh_server(const std::vector<const Root*>& roots, const fs::path& start,
                                        const ContentPaths& content_paths);
    const Root& root_at(const fs::path& folder, const LinkBounds& bounds = {});
    /// `fingerprints` is by path.
    const Root& root_of_archive(std::unique_ptr<Content> content,
                                const std::map<std::string, Fingerprint>& fingerprints = {});
    /// From now on, every map also finds its files in these roots.
    void count_as_present(std::vector<const Root*> roots) { released_ = std::move(roots); }
    const FileCache& files() const { return files_; }

    /// The game folders that were taken without being named.
    const std::vector<std::string>& guessed_games() const { return guessed_games_; }
    std::optional<fs::path> find_game(const fs::path& start, const ContentPaths& content_paths);

private:
    struct OwnRoot {
        std::optional<fs::path> folder;
        bool for_whole_folder = false;
    };

    OwnRoot find_own_root(const fs::path& map, const ContentPaths& content_paths,
                          const std::optional<fs::path>& game, RootsAre roots_are);
    void add_roots(Surroundings& around, const std::vector<fs::path>& folders, const LinkBounds& bounds);
    void set_up(Surroundings& around, const ContentPaths& content_paths);
    std::shared_future<fgd::ClassSet> classes_of(const std::vector<std::string>& paths);

    std::vector<fs::path> usual_game_folders_;
    std::vector<std::string> guessed_games_;
    FileCache files_;
    std::shared_ptr<const FolderListings> listings_ = std::make_shared<FolderListings>();
    std::vector<const Root*> released_;
    std::map<std::pair<std::string, LinkBounds>, std::unique_ptr<Root>> roots_;
    std::vector<std::unique_ptr<Root>> archive_roots_;
    std::map<std::string, std::unique_ptr<StockList>> stock_lists_;
    std::map<std::string, ApiFile> api_files_;
    std::map<std::vector<std::string>, std::shared_future<fgd::ClassSet>> class_sets_;
    std::map<std::string, std::optional<fs::path>> games_;
    std::map<std::vector<std::string>, Surroundings> surroundings_;
    /// For the folders whose root does not depend on the map's name.
    std::map<std::pair<std::string, const ContentPaths*>, const Surroundings*> by_folder_;
    std::deque<Surroundings> fresh_servers_;
};

} // namespace maplint
