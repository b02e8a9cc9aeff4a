#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/jobs/audit/named_files.h"

#include "liblint/analysis/release/server_facts.h"
#include "liblint/site/surroundings.h"
#include <mutex>

namespace maplint {

/// Gathers what a server's maps and scripts load, and what they may load besides.
class FilesInUse {
public:
    /// These three may be called from any thread.
    void add_map(const MapFacts& facts);
    void add_paths(const std::vector<std::string>& paths);
    void suspect(Suspicion suspicion);

    /// For a map that is known only by its name: its side files, or else this cfg, and what they name.
    void add_side_files(const Surroundings& around, const std::string& map_name,
                        std::shared_ptr<const Source> cfg = {});
    /// For a script that may run on any map.
    void add_script(const Surroundings& around, const std::string& path);
    /// For a file of entities that a script may add to any map.
    void add_entities(const Surroundings& around, const File& file);

    bool has(const Game& game, std::string_view path) const;
    bool has_followed(std::string_view script) const { return scripts_.contains(lower(script)); }
    /// These two are in lower case.
    const StringSet& paths() const { return paths_; }
    const StringSet& map_names() const { return map_names_; }
    const std::set<Suspicion>& suspicions() const { return suspicions_; }
    /// By script: the lines whose paths have no constant folder.
    const std::map<std::string, std::set<std::uint32_t>>& blind_lines() const { return blind_lines_; }

private:
    void add_stand_in(const MapSite& site, const std::function<Map()>& entities,
                      std::shared_ptr<const Source> cfg = {});

    std::mutex adding_;
    StringSet paths_;
    StringSet scripts_;
    StringSet map_names_;
    StringSet sought_stems_; ///< Of absent files. A file of such a name may be the one that is meant.
    std::set<Suspicion> suspicions_;
    std::map<std::string, std::set<std::uint32_t>> blind_lines_;
};

/// A file that nothing is known to need.
struct SpareFile {
    const File* file = nullptr;
    std::string doubt; ///< Why it may be needed all the same. Empty when it surely is not.
};

/// `in_use` has the server's maps. It gains the rest: plugins, settings, and whatever a kept file needs.
std::vector<SpareFile> find_spare_files(const Surroundings& around, const ServerFacts& server,
                                        FilesInUse& in_use);

} // namespace maplint
