#include "liblint/findings/outcome.h"

#include <deque>

namespace maplint {
namespace {

/// What has been said of one fault of one folder.
struct KnownFault {
    FolderFault fault;
    Severity severity = Severity::warning;
    std::size_t index = 0; ///< Of the finding that speaks for it.
    std::set<std::string> items;
};

/// Null when the finding is the first for its fault, which is known from then on.
KnownFault* earlier_fault(std::deque<KnownFault>& known, const FolderFault& fault, const Finding& finding,
                          std::size_t index) {
    for (KnownFault& one : known) {
        if (one.fault == fault && one.severity == finding.severity) {
            return &one;
        }
    }
    known.push_back({fault, finding.severity, index, {finding.items.begin(), finding.items.end()}});
    return nullptr;
}

void add_new_items(Finding& first, KnownFault& known, const Finding& later) {
    const bool has_a_place_for_each = later.occurrences.size() == later.items.size();
    for (std::size_t at = 0; at < later.items.size(); ++at) {
        if (known.items.insert(later.items[at]).second) {
            first.items.push_back(later.items[at]);
            if (has_a_place_for_each) {
                first.occurrences.push_back(later.occurrences[at]);
            }
        }
    }
    if (!has_a_place_for_each) {
        first.occurrences.insert(first.occurrences.end(), later.occurrences.begin(), later.occurrences.end());
    }
    first.message = known.fault.message_for(first.items);
}

} // namespace

void join_folder_findings(Outcome& outcome, const std::vector<std::optional<FolderFault>>& hidden) {
    std::deque<KnownFault> known;
    std::vector<Finding> kept;
    kept.reserve(outcome.findings.size());
    for (Finding& finding : outcome.findings) {
        if (KnownFault* earlier = finding.of_folder
                                      ? earlier_fault(known, *finding.of_folder, finding, kept.size())
                                      : nullptr) {
            add_new_items(kept[earlier->index], *earlier, finding);
            outcome.joined.push_back(std::move(finding));
        } else {
            kept.push_back(std::move(finding));
        }
    }
    outcome.findings = std::move(kept);
    for (const std::optional<FolderFault>& fault : hidden) {
        if (!fault || std::ranges::count(known, *fault, &KnownFault::fault) == 0) {
            ++outcome.hidden;
        }
        if (fault) {
            known.push_back({*fault});
        }
    }
}

} // namespace maplint
