#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"

namespace maplint {
namespace {

constexpr Rule map_stale{
    "map-stale",
    Severity::warning,
    "The .bsp is older than its source",
    R"(
A .map, .jmf or .rmf of the map's name was saved over a minute after the .bsp. So maybe your last changes are
not in the release. The source counts if you named it, or if it is beside the .bsp. It is a warning in
`pack`, and else a note.
)",
    {"You compile, and then change and save mymap.map.", "You change and save mymap.map, and then compile."}};

void check_stale(const MapFacts& facts, Reporter& report) {
    const MapSite& site = facts.site();
    if (!site.newer_source.empty()) {
        report.add(
            map_stale, site.is_being_packed ? Severity::warning : Severity::note, {},
            fmt::format("this .bsp is older than {}, so maybe it lacks the last changes", site.newer_source),
            "compile the map again");
    }
}

} // namespace

RuleFamily stale_rules() {
    return {RuleGroup::files, {&map_stale}, check_stale};
}

} // namespace maplint
