#pragma once

#include "liblint/findings/policy.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

#include <deque>
#include <functional>
#include <span>

namespace maplint {

/// Collects the findings of one map, or of what belongs to no one map. Each occurrence meets the user's
/// ignores and baseline alone, before it joins a finding.
class Reporter {
public:
    /// Gives the entity of the source that one of a .bsp came from, or null.
    using SourceFinder = std::function<const Entity*(const Entity&)>;

    /// Says why players never meet a fault, or nothing.
    using Weigher = std::function<std::string_view(const Rule&, const FaultSite&)>;

    /// The path is empty when it is about no one map.
    Reporter(const Policy& policy, std::string map_path, SourceFinder source_of = {},
             Weigher why_not_met = {});

    const Policy& policy() const { return policy_; }
    /// Lets a rule skip what nobody will see, and what does not count as hidden.
    bool wants(const Rule& rule, Severity severity) const;

    void add(const Rule& rule, Severity severity, const FaultSite& site, std::string message,
             std::string help);
    void add(const Rule& rule, const FaultSite& site, std::string message, std::string help) {
        add(rule, rule.severity, site, std::move(message), std::move(help));
    }
    /// For a finding about the ignores themselves, which they must not hide and no baseline stores.
    void add_unhidden(const Rule& rule, const FaultSite& site, std::string message, std::string help);

    /// The baseline's entries for this map that nothing has matched so far.
    std::vector<OccurrenceId> unmatched_baseline() const { return baseline_.unmatched(); }
    /// For each error and warning that was hidden whole: its folder's fault, if it is one. Call it before
    /// take().
    std::vector<std::optional<FolderFault>> hidden_findings() const;
    /// Most serious first.
    std::vector<Finding> take();

private:
    friend class FindingDraft;

    /// The occurrences that share one are shown as one finding.
    using MergeKey = std::tuple<const Rule*, Severity, std::vector<std::string>>;

    /// Hidden occurrences that would have been one finding.
    struct Hidden {
        MergeKey key;
        std::size_t occurrences = 0;
        bool is_whole = true; ///< No other occurrence of that finding shows.
        std::optional<FolderFault> of_folder;
    };

    /// Ask once for each occurrence: a match uses up a baseline's entry.
    bool hides(const Rule& rule, Severity severity, const FaultSite& site, std::string_view message);
    Hidden& note_hidden(const Rule& rule, Severity severity, const FaultSite& site,
                        const std::string& message);
    /// Makes a note of what players never meet. False when nobody has asked for that.
    bool weigh(const Rule& rule, Severity& severity, std::span<const FaultSite> sites,
               std::string& message) const;
    /// Null when it turns out to be a note that nobody has asked for.
    Finding* record(const Rule& rule, Severity severity, std::span<const FaultSite> sites,
                    std::string message, std::string help);

    const Policy& policy_;
    std::string map_path_;
    SourceFinder source_of_;
    Weigher why_not_met_;
    std::vector<const Ignore*> ignores_;
    BaselineMatcher baseline_;
    std::deque<Hidden> hidden_;
    std::map<MergeKey, std::size_t> index_by_merge_key_;
    std::vector<Finding> findings_;
};

/// One finding for many occurrences, which is worded once it is known which of them the user has hidden.
class FindingDraft {
public:
    FindingDraft(Reporter& report, const Rule& rule, Severity severity)
        : report_(report), rule_(rule), severity_(severity), is_wanted_(report.wants(rule, severity)) {}
    FindingDraft(Reporter& report, const Rule& rule) : FindingDraft(report, rule, rule.severity) {}

    /// False when the occurrence is hidden. With a label, it is an item for the message to list.
    bool add(FaultSite site, std::optional<std::string> label = {});
    /// Takes over the occurrences of another draft, as one item.
    void add_all(FindingDraft other, std::string label);

    /// For a second list in the message.
    void add_labels(const std::vector<std::string>& more) {
        labels_.insert(labels_.end(), more.begin(), more.end());
    }

    bool empty() const { return sites_.empty(); }
    const std::vector<FaultSite>& sites() const { return sites_; }
    const std::vector<std::string>& labels() const { return labels_; }
    /// The labels as "a, b and c".
    std::string list() const { return listed(labels_); }

    /// Does nothing when no occurrence is left.
    void finish(std::string message, std::string help) {
        finish(severity_, std::move(message), std::move(help));
    }
    void finish(Severity severity, std::string message, std::string help);
    /// Each occurrence must have its label.
    void finish(FolderFault fault, std::string help);

private:
    void count_hidden(std::size_t occurrences, const FaultSite& site);

    Reporter& report_;
    const Rule& rule_;
    Severity severity_;
    bool is_wanted_;
    Reporter::Hidden* hidden_ = nullptr;
    std::vector<FaultSite> sites_;
    std::vector<std::string> labels_;
};

/// `did you mean "name"?`, or `otherwise`.
std::string suggest(std::optional<std::string_view> name, std::string_view otherwise);

/// The text of the line, as a subject for a fault that has no name or path to be known by.
std::string line_as_subject(SourceLocation location);

} // namespace maplint
