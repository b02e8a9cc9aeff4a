#pragma once

#include "liblint/analysis/plan/plan.h"

namespace maplint {

struct SyncOptions : PlanOptions {
    bool prune = false;
    bool only_check = false;
    std::string old_name; ///< What the map had under this name is copied first.
};

struct FileChange {
    fs::path path;
    bool is_new = false;
    std::string before;
    std::string after;
    std::string whole_file_is; ///< Words that are shown in place of a diff, such as "a copy of maps/m.cfg".
};

/// One map's plan as the new text of its files, and as words for the mapper.
struct SyncResult {
    std::vector<FileChange> changes;
    std::vector<std::string> remarks;
    /// What it cannot do, each with what the mapper should do instead. They may have several lines.
    std::vector<std::string> refusals;
};

/// Writes nothing. Throws FileError.
SyncResult prepare_sync(const MapSite& site, const MapFile& file, const SyncOptions& options);

/// Whether a file has changed since the plan read it, as when two maps share it through a link.
bool is_outdated(const SyncResult& result);

/// No file is replaced until all have been written in full. Afterwards `changes` has only what was written,
/// and a failure is among the refusals.
void apply(SyncResult& result);

} // namespace maplint
