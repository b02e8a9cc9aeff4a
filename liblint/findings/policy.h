#pragma once

#include "liblint/findings/baseline.h"

#include <atomic>
#include <map>
#include <set>

namespace maplint {

/// Findings that the user has decided to keep. An empty list matches everything.
struct Ignore {
    std::vector<const Rule*> rules;
    std::vector<std::string> maps;     ///< Names, with * and ?.
    std::vector<std::string> entities; ///< Targetnames or classnames, with * and ?.
    SourceLocation location;

    mutable std::atomic<bool> met_a_map = false;
    mutable std::atomic<bool> used = false;
};

/// Which findings are shown, and how serious they are.
struct Policy {
    bool notes = false;
    std::set<const Rule*> selected; ///< Empty for all.
    std::set<const Rule*> ignored;  ///< They run, and their findings are hidden.
    std::set<const Rule*> off;
    std::map<const Rule*, Severity> severities;
    std::vector<const Ignore*> ignores;
    const Baseline* baseline = nullptr;
    bool writes_baseline = false;
    const RuleList* rules = nullptr; ///< All that there are. Only a baseline needs them.

    bool runs(const Rule& rule) const {
        return !off.contains(&rule) && (selected.empty() || selected.contains(&rule));
    }
    /// Whether a run shows enough of the rule of this name to say that a stored finding of it is gone.
    bool covers(std::string_view rule_name) const;
    /// None when such a finding is not shown.
    std::optional<Severity> shown_as(const Rule& rule, Severity severity) const;
    /// With what the user has set for the rule.
    Severity severity_of(const Rule& rule, Severity severity) const;
};

} // namespace maplint
