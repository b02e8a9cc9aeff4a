#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/sync_advice.h"

namespace maplint {
namespace {

constexpr Rule link_not_followed{"link-not-followed",
                                 Severity::error,
                                 "A link leads out of the content folders",
                                 R"(
maplint does not follow such a link, so that a release cannot take files from other places by mistake. What
is behind the link is not checked, not packed and not removed from the .res. Pass --follow-links, or set
follow_links in maplint.toml. On Windows, links and junctions are always followed.

It is an error when the release needs a file that may be behind the link. Else it is a note.
)",
                                 {R"(ambient_generic "message" "hum.wav"
The folder sound is a link to another disk.
$ maplint check maps/mymap.bsp)",
                                  R"(ambient_generic "message" "hum.wav"
The folder sound is a link to another disk.
$ maplint check maps/mymap.bsp --follow-links)"}};

constexpr Rule file_unreadable{
    "file-unreadable",
    Severity::error,
    "A folder, .cfg or .res cannot be read",
    R"(
The release needs a file from a folder that cannot be opened, or the map's .cfg or .res cannot be opened.
Such a file is not checked, not packed and not removed from the .res. The cause is often a missing
permission, or a file that is only in the cloud.
)",
    {"You have no permission to read maps/mymap.cfg.", "You may read maps/mymap.cfg."}};

FaultSite site_of(const AccessFault& access_fault) {
    return {.subject = lower(access_fault.path), .file = access_fault.display()};
}

void check_access_faults(const MapFacts& facts, Reporter& report) {
    StringSet reported;
    for (const auto& [access_fault, paths] : find_out_of_reach(facts)) {
        reported.insert(access_fault->display());
        FaultSite site = site_of(*access_fault);
        site.items = paths;
        report.add(access_fault->kind == AccessFault::Kind::link_out ? link_not_followed : file_unreadable,
                   site,
                   fmt::format("{}, so {} cannot be checked or packed", access_fault->words(), listed(paths)),
                   std::string(advice_on(*access_fault)));
    }
    // With no content folder, the map's folder may be one that holds a whole disk.
    if (facts.search().stand_in || !report.wants(link_not_followed, Severity::note)) {
        return;
    }
    FindingDraft links(report, link_not_followed, Severity::note);
    for (const AccessFault* access_fault : facts.own_tree().access_faults) {
        if (access_fault->kind == AccessFault::Kind::link_out &&
            !reported.contains(access_fault->display())) {
            links.add(site_of(*access_fault), access_fault->path);
        }
    }
    links.finish(fmt::format("{} out of the content folders, and this map needs nothing from there: {}",
                             counted(links.labels().size(), "link leads", "links lead"), links.list()),
                 "--follow-links would follow such links");
}

} // namespace

RuleFamily access_fault_rules() {
    return {RuleGroup::files, {&link_not_followed, &file_unreadable}, check_access_faults};
}

} // namespace maplint
