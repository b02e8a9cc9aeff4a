#pragma once

#include "liblint/findings/outcome.h"

#include <map>

namespace maplint {

/// An entry that knows only some of an occurrence's id, as those from a file of version 1 do.
struct PartialEntry {
    enum class Takes : std::uint8_t { counted, all, one_message };

    OccurrenceId stored; ///< With `count`, what is written back until its map is checked again.
    std::size_t count = 1;
    std::vector<std::string> rules;
    std::optional<std::string> subject, classname, targetname, key, file; ///< None fits any.
    Takes takes = Takes::all;
    bool takes_errors = true;

    std::size_t taken = 0;
    std::string message; ///< Of the first that it took.
};

/// The occurrences that a baseline holds for one map, with how often each comes.
struct BaselineEntries {
    using Counts = std::map<OccurrenceId, std::size_t>;

    Counts exact;
    std::vector<PartialEntry> partial;
};

struct Baseline {
    std::string file;
    /// By name in lower case; empty for what is about no one map.
    std::map<std::string, BaselineEntries> by_map;

    /// Replaces the entries of the maps and rules that the run checked, and keeps the others.
    void update(const Outcome& outcome);
};

/// Uses up one map's entries as occurrences match them.
class BaselineMatcher {
public:
    BaselineMatcher(const Baseline* baseline, std::string_view map_path);

    bool empty() const { return left_.exact.empty() && left_.partial.empty(); }
    bool take(const OccurrenceId& id, Severity severity, std::string_view message);
    std::vector<OccurrenceId> unmatched() const;

private:
    BaselineEntries left_;
};

/// Reads any version so far. Throws FileError.
Baseline read_baseline(const Source& source);

/// One entry on each line, in order, so that a change to it reads well in a diff.
std::string baseline_text(const Baseline& baseline);

PartialEntry migrate_from_version_1(const std::string& map, const OccurrenceId& stored, std::size_t count);

} // namespace maplint
