#pragma once

#include "liblint/jobs/driver.h"
#include "liblint/jobs/run_settings.h"
#include "liblint/site/content_store.h"
#include "liblint/site/inputs.h"
#include "liblint/site/install/game_finder.h"
#include "liblint/site/install/game_signs.h"

namespace maplint {

/// The game that a map is checked for.
struct GameChoice {
    const Game* game = nullptr;
    bool is_a_guess = false;
};

/// One run: it turns paths into tasks, has the one loop over maps, and notes what could not be read.
class Session {
public:
    using Work = std::function<void(std::size_t task, const MapFile& file)>;

    /// Throws FileError.
    Session(const Request& request, Listener listener);

    const Request& request() const { return request_; }
    /// The game of the first map, or else of the first path or the working folder. Each map has its own.
    /// Throws FileError.
    const Game& game();
    /// What the flags, the settings and the folders say.
    const Game& game_for(const fs::path& folder);
    /// For a map in an archive that lies in `folder`.
    GameChoice game_of_archive(const MapSite& any_map, const fs::path& folder, std::string_view wrapper);
    ContentStore& store() { return *store_; }
    /// For after files were written. No task or root from before may be used again.
    void forget_files();
    /// From now on, every map also finds its files in these roots.
    void count_as_present(std::vector<const Root*> roots);

    /// Those of the nearest maplint.toml. Where a folder has neither that nor the game above it, the working
    /// folder's count. Throws FileError.
    const RunSettings& settings_for(const fs::path& folder) { return *known_folder(folder).settings; }
    /// These two look for the game's folder from `start`.
    Clues clues_from(const fs::path& start, const ContentPaths& paths);
    const Surroundings& on_fresh_server(const Game& game, const std::vector<const Root*>& roots,
                                        const fs::path& start);

    /// One for each map that the paths stand for. `open_archive` adds those of an archive.
    std::vector<MapTask>
    tasks(const std::function<void(const fs::path&, std::vector<MapTask>&)>& open_archive = {});
    /// Throws FileError when a folder or file that the settings name cannot be read.
    MapTask task_for(const Input& input);
    /// Throws when the path is not exactly one map.
    MapTask only_task();

    /// A game's own maps need nothing listed. Where there are no others, they stay, and so are refused.
    void leave_out_stock_maps(std::vector<MapTask>& tasks);

    /// Reads each map and calls `work`, in parallel. Returns for each why it could not be read, or nothing.
    std::vector<std::string> try_each_map(std::span<const MapTask> tasks, std::string_view doing,
                                          const Work& work) const;
    /// The same, and each such map is a failure.
    std::vector<std::string> for_each_map(std::span<const MapTask> tasks, std::string_view doing,
                                          const Work& work);

    /// Says what could not be read. The run goes on.
    void fail(const std::string& message);
    const std::vector<std::string>& failures() const { return failures_; }
    /// Says each text once.
    void remark(const std::string& text);
    /// Says which game folder was taken, or how to name one.
    void tell_surroundings(const std::vector<MapTask>& tasks);

private:
    struct KnownFolder {
        const RunSettings* settings = nullptr;
        bool borrows_roots = false;
        /// By game: those that are known to hold for every map there.
        std::map<const Game*, const Surroundings*> around;
        const Game* told_game = nullptr;
        bool game_is_settled = false; ///< By --mod, or by the content folder that it lies in.
        std::optional<GameSign> sign_of_most;
    };

    KnownFolder& known_folder(const fs::path& folder);
    KnownFolder& folder_with_game(const fs::path& folder);
    const Surroundings& surroundings_of(const fs::path& map, const Game& game);
    /// With its game and surroundings, and in its newest form.
    MapTask locate(const Input& input);
    GameSign sign_of(MapTask& task, KnownFolder& folder);
    GameChoice choose_game(const GameSign& sign, const fs::path& folder);
    std::vector<Input> inputs();
    void log_site(const MapSite& site) const;

    const Request& request_;
    Listener listener_;
    GameFinder games_;
    std::unique_ptr<ContentStore> store_ = std::make_unique<ContentStore>();
    std::optional<Baseline> baseline_;
    std::map<std::string, KnownFolder> folders_;
    std::map<std::string, RunSettings> settings_by_file_;
    std::vector<const Root*> released_;
    const Game* first_game_ = nullptr;
    /// What to say of each game, if a map turns out to be for it.
    std::vector<std::pair<const Game*, std::string>> guesses_;
    std::set<std::pair<const Game*, std::string>>
        explained_; ///< Each game that was chosen for the sign of a game.
    std::vector<std::string> failures_;
    std::set<std::string> remarks_;
};

MapFile read_map_of(const MapTask& task);

} // namespace maplint
