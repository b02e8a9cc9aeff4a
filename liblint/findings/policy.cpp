#include "liblint/findings/policy.h"

namespace maplint {

Severity Policy::severity_of(const Rule& rule, Severity severity) const {
    // A rule's lesser findings are those that it is unsure of, so raising the rule leaves them as they are.
    if (const auto set = severities.find(&rule); set != severities.end()) {
        severity = severity > rule.severity && (severity == Severity::note || set->second == rule.severity)
                       ? std::max(severity, set->second)
                       : set->second;
    }
    return severity;
}

std::optional<Severity> Policy::shown_as(const Rule& rule, Severity severity) const {
    if (ignored.contains(&rule) || !runs(rule)) {
        return std::nullopt;
    }
    severity = severity_of(rule, severity);
    const bool asked_for = notes || (rule.severity == Severity::note && selected.contains(&rule));
    return severity != Severity::note || asked_for ? std::optional(severity) : std::nullopt;
}

bool Policy::covers(std::string_view rule_name) const {
    const Rule* rule = rules->find(rule_name);
    return rule != nullptr ? shown_as(*rule, rule->severity).has_value() : selected.empty();
}

} // namespace maplint
