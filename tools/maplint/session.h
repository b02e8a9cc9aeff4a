#pragma once

#include "liblint/findings/settings_file.h"
#include "liblint/jobs/driver.h"
#include "liblint/output/console.h"
#include "liblint/site/inputs.h"
#include "tools/maplint/options.h"

#include <functional>

namespace maplint {

/// What the flags and the nearest maplint.toml say together.
struct RunSettings {
    std::unique_ptr<SettingsFile> config;
    ContentPaths content_paths;
    Policy policy;
};

/// One run of a command: its options, its inputs and what went wrong with them.
class Session {
public:
    Session(const Arguments& options, Console& console, std::vector<fs::path> usual_game_folders);

    const Arguments& options() const { return options_; }
    Console& console() { return console_; }
    Workspace& workspace() { return *workspace_; }
    /// For after files were written. No job or root from before may be used again.
    void forget_files() { workspace_ = std::make_unique<Workspace>(usual_game_folders_); }

    /// Those of the nearest maplint.toml. Where a folder has neither that nor the game above it, the working
    /// folder's count. Throws FileError.
    const RunSettings& settings_for(const fs::path& folder) { return *folder_settings(folder).settings; }

    /// One for each map that the PATH arguments stand for. `open_archive` adds those of an archive.
    std::vector<MapTask>
    jobs(const std::function<void(const fs::path&, std::vector<MapTask>&)>& open_archive = {});
    /// Throws FileError when a folder or file that the settings name cannot be read.
    MapTask task_for(const Input& input);
    /// Throws when the PATH is not exactly one map.
    MapTask only_task();

    /// Reads each map and calls `work`, in parallel. A map that cannot be read is a failure, and stops no
    /// other. Returns each job's failure, or an empty text.
    std::vector<std::string> for_each_map(std::span<const MapTask> jobs, std::string_view doing,
                                          const std::function<void(std::size_t, const MapFile&)>& work);

    /// Says what could not be read. The run goes on, and ends with Status::unusable.
    void fail(const std::string& message);
    const std::vector<std::string>& failures() const { return failures_; }

    /// Says which game folder was taken, or how to name one.
    void tell_surroundings(const std::vector<MapTask>& jobs);
    /// To the file that -o names, or else to stdout.
    void deliver(std::string_view text);
    /// Throws when the file that -o names is one that this run has read.
    void protect_inputs() const;

private:
    struct FolderSettings {
        const RunSettings* settings = nullptr;
        RootsAre roots_are = RootsAre::its_own;
    };

    const FolderSettings& folder_settings(const fs::path& folder);
    const RunSettings& settings_from(const std::optional<fs::path>& file);
    std::vector<Input> inputs();
    void remark_once(const std::string& text);

    const Arguments& options_;
    Console& console_;
    ReadWatch output_watch_;
    std::vector<fs::path> usual_game_folders_;
    std::unique_ptr<Workspace> workspace_ = std::make_unique<Workspace>(usual_game_folders_);
    std::optional<Baseline> baseline_;
    std::map<std::string, FolderSettings> settings_by_folder_;
    std::map<std::string, RunSettings> settings_by_file_;
    std::vector<std::string> failures_;
    std::set<std::string> remarks_;
};

MapFile read_map_of(const MapTask& task);

} // namespace maplint
