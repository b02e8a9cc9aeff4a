#pragma once

#include "liblint/analysis/map_facts.h"
#include "libmap/base/disk.h"

namespace maplint {

struct SyncOptions {
    bool prune = false;
    bool include_missing = false;
    std::string script; ///< The map_script value to use, where several scripts would do.
};

struct FileChange {
    fs::path path;
    bool is_new = false;
    std::string before;
    std::string after;
};

/// What `sync` would do for one map.
struct SyncPlan {
    std::vector<FileChange> changes;
    std::vector<std::string> remarks;
    /// What it cannot do, each with what the mapper should do instead. They may have several lines.
    std::vector<std::string> obstacles;
};

/// Writes nothing. Throws FileError.
SyncPlan plan_sync(const MapSite& site, const MapFile& file, const SyncOptions& options);

/// No file is replaced until all have been written in full. Throws FileError.
void apply(const SyncPlan& plan);

} // namespace maplint
