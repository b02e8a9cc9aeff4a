#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/rules/run_rules.h"

// What was not judged, and what was quieted for nothing.
namespace maplint {

const Rule check_incomplete{"check-incomplete", Severity::note, "Something was not judged", R"(
Textures, WADs and most of where players land need the compiled map. A catch whose reference roams freely
has no known line. A stock script that is not on disk may do anything. A search may reach its bound.
)"};

namespace {

constexpr Rule ignore_unused{"ignore-unused", Severity::note, "An ignore or a baseline entry matches nothing",
                             R"(
The fault has been mended, or the entry is misspelt. Remove it, so that it hides nothing later. Only entries
for the maps and rules of this run are judged.
)"};

void check_geometry_coverage(const MapFacts& facts, Reporter& report) {
    const Landing& landing = facts.landing();
    if (facts.bsp() == nullptr) {
        report.add(check_incomplete, {.subject = "geometry"},
                   "textures, and where players land apart from plain heights, were not judged: they need "
                   "the compiled map",
                   "check the .bsp too");
    }
    for (const EntityId id : landing.roaming_catches()) {
        report.add(check_incomplete, {&facts.entities()[id], "watch"},
                   "this catch's line was not judged: where its reference will be is not known", "");
    }
    if (landing.reached_bound()) {
        report.add(check_incomplete, {.subject = "landing"},
                   "not every spawn point, catch or stop of a path was judged: there are too many", "");
    }
}

void check_coverage(const MapFacts& facts, Reporter& report) {
    if (facts.map().form == MapForm::fragment) {
        report.add(check_incomplete, {.subject = "fragment"},
                   "only syntax and keys were judged: a script adds these entities to a map",
                   "check that map, which takes them in");
    } else if (report.shows(check_incomplete, Severity::note)) {
        check_geometry_coverage(facts, report);
        const MapScripts& scripts = facts.scripts();
        if (!scripts.unread.empty()) {
            report.add(
                check_incomplete, {.subject = "scripts"},
                fmt::format("the classes, names and files of {} were not judged: the text is not at hand",
                            listed(scripts.unread)),
                "pass --game");
        }
    }
}

std::string what_it_was_about(const OccurrenceId& entry) {
    if (!entry.subject.empty()) {
        return entry.subject;
    }
    return std::string(
        trim(entry.classname + " " + (entry.position ? show(*entry.position) : entry.targetname)));
}

} // namespace

void check_baseline(const Policy& policy, Reporter& report) {
    if (policy.baseline == nullptr || !report.shows(ignore_unused, Severity::note)) {
        return;
    }
    for (const OccurrenceId& entry : report.unmatched_baseline()) {
        const Rule* rule = find_rule(entry.rule);
        if (rule == nullptr || (rule != &ignore_unused && policy.shown_as(*rule, rule->severity))) {
            const std::string about = what_it_was_about(entry);
            report.add(
                ignore_unused, {.subject = entry.rule + " " + about, .file = policy.baseline->file},
                fmt::format("the baseline has {} for {}, which is no longer found", entry.rule, quote(about)),
                "write the baseline again");
        }
    }
}

void check_ignores(const Policy& policy, Reporter& report) {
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

RuleFamily coverage_rules() {
    return {RuleGroup::keys_and_links, {&check_incomplete, &ignore_unused}, check_coverage, true};
}

} // namespace maplint
