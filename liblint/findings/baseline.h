#pragma once

#include "liblint/findings/outcome.h"

#include <map>

namespace maplint {

/// The occurrences that a baseline holds for one map, with how often each comes.
struct BaselineEntries {
    using Counts = std::map<OccurrenceId, std::size_t>;

    Counts current;
    Counts version_1; ///< They stay as they are until their map is written again.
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

    bool has_current_entries() const { return !left_.current.empty(); }
    bool has_version_1_entries() const { return !left_.version_1.empty(); }
    bool take(const OccurrenceId& id);
    bool take_version_1(const OccurrenceId& id);
    std::vector<OccurrenceId> unmatched() const;

private:
    BaselineEntries left_;
};

} // namespace maplint
