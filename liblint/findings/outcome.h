#pragma once

#include "liblint/analysis/release/changes.h"
#include "liblint/analysis/release/wider_facts.h"
#include "liblint/findings/finding.h"

#include <algorithm>
#include <set>

namespace maplint {

struct Policy;

/// What one run of the rules found.
struct Outcome {
    std::vector<MapSummary> maps;
    std::vector<const Policy*> policies; ///< What each of them was checked under.
    std::vector<Finding> findings;
    /// Those that an earlier map's finding on the same folder speaks for. A baseline stores them by their
    /// map.
    std::vector<Finding> joined;
    std::size_t hidden = 0;            ///< The errors and warnings that ignores and the baseline hid whole.
    std::vector<std::string> failures; ///< One for each input that could not be read.
    /// The rules that have shown all that they find about files, releases or the run.
    std::set<std::string_view> wider_rules;
    std::optional<Changes> changes; ///< Only where there is an earlier release.

    std::size_t count(Severity severity) const {
        return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
    }
};

/// Leaves one finding for each fault of a folder. They are found map by map, since ignores and baselines name
/// maps. It counts `hidden` too, which is from Reporter::hidden_findings().
void join_folder_findings(Outcome& outcome, const std::vector<std::optional<FolderFault>>& hidden);

} // namespace maplint
