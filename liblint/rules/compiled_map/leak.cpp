#include "libbsp/leak.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule map_leaked{"map-leaked",
                          Severity::error,
                          "The map has a leak",
                          R"(
The walls have a hole, or an entity is outside them. The compiler then leaves the outside open, and works
out neither light nor what can be seen from where. Load its pointfile (.pts or .lin) in the editor: the line
leads through the hole. The finding names an entity that is outside, or in line with a hole, if there is
one.
)",
                          {"A room has no ceiling.", "A brush with the sky texture closes the room."}};

constexpr Rule map_unfinished{
    "map-unfinished",
    Severity::warning,
    "The compile skipped VIS or RAD",
    R"(
Without VIS the game draws the whole map all the time, and runs slowly. Without RAD the map has no light and
no shadows. It is a warning in `pack` and in an archive, and else a note, since test compiles often skip
both.
)",
    {"The map was compiled with CSG and BSP only.", "It was compiled with CSG, BSP, VIS and RAD."}};

/// The point entity that is most open to the outside.
struct Exposed {
    const Entity* entity = nullptr;
    std::vector<Vec3> ways_out;
};

Exposed most_exposed(const Map& map, const Space& space) {
    constexpr int most_tries = 2048;
    Exposed most;
    int tries = 0;
    for (const Entity& entity : map.entities) {
        // The compiler does not look for leaks from 0 0 0.
        const Vec3 origin = entity.origin();
        if (entity.brush_model || origin == Vec3{} || !is_finite(origin) || ++tries > most_tries) {
            continue;
        }
        if (std::vector<Vec3> ways = ways_out(space.hulls(), space.bounds(), origin);
            ways.size() > most.ways_out.size()) {
            most = {&entity, std::move(ways)};
        }
    }
    return most;
}

std::string_view direction_words(Vec3 way) {
    if (way.z == 0) {
        return "beside";
    }
    return way.z > 0 ? "above" : "below";
}

void report_leak(const MapFacts& facts, const Space& space, Reporter& report) {
    std::string message = "the map has a leak, so the compiler could not finish it";
    FaultSite site;
    if (const auto [entity, ways] = most_exposed(facts.map(), space); entity != nullptr) {
        // Through a hole, hardly more than two ways lead out.
        const bool is_outside = ways.size() > 2;
        const std::string name = fmt::format("{} at {}", describe(*entity), show(entity->origin()));
        message += is_outside ? fmt::format("; {} is outside the walls", name)
                              : fmt::format("; there is no wall {} {}", direction_words(ways.front()), name);
        site = {.entity = entity, .only_leads_there = true};
    }
    const File* pointfile = facts.site().side_file(".pts").file;
    pointfile = pointfile != nullptr ? pointfile : facts.site().side_file(".lin").file;
    report.add(map_leaked, site, message,
               fmt::format("load {} in the editor, follow its line to the hole, and compile again",
                           pointfile != nullptr ? pointfile->display() : "the compiler's pointfile"));
}

void check_unfinished(const MapFacts& facts, const BspFile& bsp, Reporter& report) {
    const bool is_release = facts.site().is_being_packed || facts.search().fresh_server;
    FindingDraft steps(report, map_unfinished, is_release ? Severity::warning : Severity::note);
    std::vector<std::string> effects;
    if (bsp.count(Lump::visibility) == 0 &&
        steps.add({.subject = std::string(name_of(Lump::visibility))}, "VIS")) {
        effects.emplace_back("may run slowly");
    }
    if (bsp.count(Lump::lighting) == 0 &&
        steps.add({.subject = std::string(name_of(Lump::lighting))}, "RAD")) {
        effects.emplace_back("has no shadows");
    }
    steps.finish(fmt::format("the map has no data from {}, so it {}",
                             steps.labels().size() == 1 ? steps.list() : "VIS or RAD", listed(effects)),
                 "compile it with every step for the release; RAD needs at least one light");
}

void check_leak(const MapFacts& facts, Reporter& report) {
    if (facts.bsp() == nullptr || facts.bsp()->models().empty()) {
        return;
    }
    try {
        if (const Space* space = facts.landing().space();
            space != nullptr && is_leaked(space->hulls(), space->bounds())) {
            report_leak(facts, *space, report);
            return;
        }
    } catch (const DamagedTree& error) {
        report_damaged_tree(error.what(), report);
    }
    check_unfinished(facts, *facts.bsp(), report);
}

} // namespace

RuleFamily leak_rules() {
    return {.group = RuleGroup::compiled_map,
            .rules = {&map_leaked, &map_unfinished},
            .check_map = check_leak,
            .also_reports = {&syntax}};
}

} // namespace maplint
