#include "liblint/findings/reporter.h"
#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule ignore_unused{"ignore-unused",
                             Severity::note,
                             "An ignore or a baseline entry matches nothing",
                             R"(
The fault has been fixed, or the entry has a typing mistake. Remove it, so that it hides nothing later. Only
the entries for the maps and rules of this run are checked.
)",
                             {R"(trigger_hurt (brush) "targetname" "fire"
maplint.toml: ignore = [{ entities = ["fier"] }])",
                              R"(trigger_hurt (brush) "targetname" "fire"
maplint.toml: ignore = [{ entities = ["fire"] }])"}};

std::string what_it_was_about(const OccurrenceId& entry) {
    if (!entry.subject.empty()) {
        return entry.subject;
    }
    return std::string(
        trim(entry.classname + " " + (entry.position ? show(*entry.position) : entry.targetname)));
}

void check_baseline(const MapFacts& /*unused*/, Reporter& report) {
    const Policy& policy = report.policy();
    if (policy.baseline == nullptr || !report.wants(ignore_unused, Severity::note)) {
        return;
    }
    for (const OccurrenceId& entry : report.unmatched_baseline()) {
        if (entry.rule != ignore_unused.name && policy.covers(entry.rule)) {
            const std::string about = what_it_was_about(entry);
            report.add(
                ignore_unused, {.subject = entry.rule + " " + about, .file = policy.baseline->file},
                fmt::format("the baseline has {} for {}, which is no longer found", entry.rule, quote(about)),
                "write the baseline again");
        }
    }
}

void check_ignores(const RunFacts& /*unused*/, Reporter& report) {
    const Policy& policy = report.policy();
    for (const Ignore* ignore : policy.ignores) {
        const bool was_run = std::ranges::all_of(ignore->rules, [&](const Rule* rule) {
            return policy.shown_as(*rule, rule->severity).has_value();
        });
        if (ignore->met_a_map && !ignore->used && was_run) {
            report.add_unhidden(ignore_unused, {.location = ignore->location},
                                "this ignore matches no finding in the maps that were checked",
                                "remove it, or correct it");
        }
    }
}

} // namespace

RuleFamily ignore_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&ignore_unused},
            .check_map = check_baseline,
            .check_run = check_ignores,
            .judges_fragments = true};
}

} // namespace maplint
