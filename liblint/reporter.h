#pragma once

#include "liblint/policy.h"
#include "libmap/base/wording.h"
#include "libmap/entity.h"

#include <fmt/core.h>

namespace maplint {

/// What a finding is about.
struct FaultSite {
    const Entity* entity = nullptr;
    std::string_view key;
    SourceLocation location; ///< When not given: the key's, or else the entity's.
    /// A name or file. A map gets one finding for each subject of a rule.
    std::string subject;
    std::string file; ///< For a file without lines.
    std::optional<Vec3> spot;
};

/// One of several things that a single finding lists.
struct Item {
    FaultSite at;
    std::string label;
};

/// Collects the findings of one map, or of what belongs to no one map.
class Reporter {
public:
    /// Both are empty when it is about no one map.
    Reporter(const Policy& policy, std::string map_path, std::string_view map_name);

    /// Lets a rule skip the wording of what nobody will see.
    bool shows(const Rule& rule, Severity severity) const {
        return policy_.shown_as(rule, severity).has_value();
    }

    void add(const Rule& rule, Severity severity, const FaultSite& at, std::string message, std::string help);
    void add(const Rule& rule, const FaultSite& at, std::string message, std::string help) {
        add(rule, rule.severity, at, std::move(message), std::move(help));
    }

    /// Removes the items that the user has quieted. True when some are left for add_group().
    bool sift(const Rule& rule, Severity severity, std::vector<Item>& items);
    void add_group(const Rule& rule, Severity severity, const std::vector<Item>& items, std::string message,
                   std::string help);

    /// The baseline's entries for this map that nothing has matched.
    const Baseline::Counts& unmatched_baseline() const { return baseline_; }
    /// Most serious first.
    std::vector<Finding> take();

private:
    bool is_quieted(const Rule& rule, const FaultSite& at);
    Finding& make(const Rule& rule, Severity severity, const FaultSite& at, std::string message,
                  std::string help);

    const Policy& policy_;
    std::string map_path_;
    std::vector<const Ignore*> ignores_;
    Baseline::Counts baseline_;
    std::set<Fingerprint> baseline_subjects_;
    std::map<std::tuple<const Rule*, Severity, std::string>, std::size_t> by_subject_;
    std::vector<Finding> findings_;
};

/// "a, b and c", from the items' labels.
std::string listed(const std::vector<Item>& items, std::size_t most = 40);

/// `did you mean "name"?`, or `otherwise`.
std::string suggest(std::optional<std::string_view> name, std::string_view otherwise);

} // namespace maplint
