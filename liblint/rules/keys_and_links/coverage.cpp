#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/rules/shared_findings.h"

namespace maplint {

const Rule check_incomplete{"check-incomplete",
                            Severity::note,
                            "Something was not checked",
                            R"(
Leaks and most checks of where players land need the compiled map. If a catch watches something
that moves freely, its line is not known. A stock script that is not on disk may do anything. On a very
large map, a search may stop at its limit.
)",
                            {"$ maplint check maps/mymap.map", "$ maplint check maps/mymap.bsp"}};

namespace {

void check_geometry_coverage(const MapFacts& facts, Reporter& report) {
    const Landing& landing = facts.landing();
    if (facts.bsp() == nullptr) {
        report.add(check_incomplete, {.subject = "geometry"},
                   "leaks, and where things stand apart from plain heights, were not checked: they "
                   "need the compiled map",
                   "check the .bsp too");
    }
    for (const EntityId id : landing.roaming_catches()) {
        report.add(check_incomplete, {&facts.entities()[id], "watch"},
                   "this catch's line was not checked: it is not known where the watched entity will be", "");
    }
    if (landing.reached_bound()) {
        report.add(check_incomplete, {.subject = "landing"},
                   "not every spawn point, catch or stop of a path was checked: there are too many", "");
    }
}

void check_coverage(const MapFacts& facts, Reporter& report) {
    if (facts.map().form == MapForm::fragment) {
        report.add(check_incomplete, {.subject = "fragment"},
                   "only syntax and keys were checked: a script adds these entities to a map",
                   "check that map, which takes them in");
    } else if (report.wants(check_incomplete, Severity::note)) {
        check_geometry_coverage(facts, report);
        const MapScripts& scripts = facts.scripts();
        if (!scripts.unread.empty()) {
            report.add(
                check_incomplete, {.subject = "scripts", .items = scripts.unread},
                fmt::format("the classes, names and files of {} were not checked: it could not be read",
                            listed(scripts.unread)),
                scripts.only_stock_is_unread ? "pass --game" : "");
        }
    }
}

} // namespace

RuleFamily coverage_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&check_incomplete},
            .check_map = check_coverage,
            .judges_fragments = true};
}

} // namespace maplint
