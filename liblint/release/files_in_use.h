#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/server_facts.h"

#include <mutex>

namespace maplint {

/// Gathers all that a server may load. People delete what is left over, so in doubt a file is in use.
class FilesInUse {
public:
    /// May be called from any thread.
    void add_map(const MapFacts& facts);
    /// For a map whose own file is absent or damaged: its side files, and what they name.
    void add_side_files(const Surroundings& around, const std::string& map_name);
    /// The plugins, and the settings that every map gets.
    void add_server_files(const Surroundings& around);

    std::vector<const File*> unused_of(const ServerFacts& server) const;
    /// By script: the lines whose paths have no constant folder, and so keep no file in use.
    const std::map<std::string, std::set<std::uint32_t>>& blind_lines() const { return blind_lines_; }

private:
    void add_stand_in(const MapSite& site, std::string_view keys, std::shared_ptr<const Source> cfg = {});
    void add_plugins(const Surroundings& around);
    bool has(const File& file) const;

    std::mutex adding_;
    // These are in lower case.
    StringSet paths_;
    StringSet map_names_;
    StringSet sought_stems_; ///< Of absent files. A file of such a name may be the one that is meant.
    std::map<std::string, std::set<std::uint32_t>> blind_lines_;
};

} // namespace maplint
