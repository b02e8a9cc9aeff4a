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

/// Why none of the map's files may be written.
std::optional<std::string> refusal_to_write(const MapFacts& facts);

/// Writes nothing. Throws FileError.
SyncResult prepare_sync(const MapSite& site, const MapFile& file, const SyncOptions& options);

/// Whether a file has changed since the plan read it, as when two maps share it through a link.
bool is_outdated(const SyncResult& result);

/// No file is replaced until all have been written in full. Afterwards `changes` has only what was written,
/// and a failure is among the refusals.
void apply(SyncResult& result);

/// For a map with a new name: copies of the files that the game finds by its old name, and the entries that
/// were added to the old .res by hand. Nothing is replaced, and nothing is written yet. Throws FileError.
SyncResult prepare_carry_over(const MapSite& site, const MapFile& file, const std::string& old_name);

/// The text that the map's .res should have. Every byte that need not change is kept.
std::string updated_res(const Plan& plan, bool prune, SyncResult& result);

/// Says what the mapper must do, where a map_script line alone will not register the class.
void advise_on_script(std::string_view classname, const ScriptDecision& decision,
                      std::string_view chosen_script, SyncResult& result);

} // namespace maplint
