#include "libbsp/leak.h"
#include "liblint/analysis/compile/last_compile.h"
#include "liblint/analysis/compile/leak_line.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libplay/entities/fall_catch.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule map_leaked{"map-leaked",
                          Severity::error,
                          "The map has a leak",
                          R"(
The walls have a hole, or an entity is outside them. The compiler then leaves the outside open, and works
out neither light nor what can be seen from where. Load its pointfile (.pts or .lin) in the editor: the line
leads through the hole. The finding says where that line leaves the walls, and `report` draws it; or, with no pointfile, a line of its own. It also
names an entity that is outside, or in line with a hole, if there is one.

It is a warning for a map that has light, since its maker went on in spite of the leak. It is not reported when
the log shows -nofill.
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

It is also a warning for a source with no light entity and no .rad file beside it. It is a note for a catch that still has the flag Debug Log.
)",
    {"The map was compiled with CSG and BSP only.", "It was compiled with CSG, BSP, VIS and RAD."}};

std::string_view direction_words(Vec3 way) {
    if (way.z == 0) {
        return "beside";
    }
    return way.z > 0 ? "above" : "below";
}

void report_leak(const MapFacts& facts, const Leak& leak, Reporter& report) {
    const bool was_lit = !facts.last_compile().leaked && facts.bsp() != nullptr && facts.bsp()->has_light();
    std::string message = was_lit
                              ? "the map has a leak, so the game draws its outside too, and may run slowly"
                              : "the map has a leak, so the compiler could not finish it";
    FaultSite site{.spot = leak.hole, .only_leads_there = true};
    if (leak.hole && leak.pointfile != nullptr) {
        message += "; the compiler's line leaves the walls near " + show(*leak.hole);
    }
    const auto& [entity, ways] = leak.exposed;
    // Through a hole, hardly more than two ways lead out.
    const bool is_outside = ways.size() > 2;
    if (entity != nullptr && (is_outside || !leak.hole || leak.pointfile == nullptr)) {
        const std::string name = fmt::format("{} at {}", describe(*entity), show(entity->origin()));
        message += is_outside ? fmt::format("; {} is outside the walls", name)
                              : fmt::format("; there is no wall {} {}", direction_words(ways.front()), name);
        site.entity = entity;
    }
    report.add(
        map_leaked, was_lit ? Severity::warning : Severity::error, site, message,
        leak.pointfile != nullptr
            ? fmt::format("load {} in the editor, follow its line to the hole, and compile again",
                          leak.pointfile->display())
            : "find the hole with the compiler's pointfile or with `maplint report`, and compile again");
}

void check_lights(const MapFacts& facts, Reporter& report) {
    const Root* beside = facts.layout().beside;
    const bool has_list = facts.site().side_file(".rad").file != nullptr ||
                          (beside != nullptr && beside->find("lights.rad") != nullptr);
    if (!facts.map().brushes.empty() && !facts.map().partial && !has_list &&
        facts.entities().where(&ClassTraits::gives_light).empty()) {
        report.add(
            map_unfinished, {.subject = std::string(name_of(Lump::lighting))},
            "the map has no light entity, and no .rad file is beside it, so it may be all dark",
            "add a light or a light_environment; textures that give light belong in an info_texlights");
    }
}

void check_unfinished(const MapFacts& facts, const BspFile& bsp, Reporter& report) {
    const bool is_release = facts.site().is_being_packed || facts.search().fresh_server;
    FindingDraft steps(report, map_unfinished, is_release ? Severity::warning : Severity::note);
    std::vector<std::string> effects;
    if (bsp.count(Lump::visibility) == 0 &&
        steps.add({.subject = std::string(name_of(Lump::visibility))}, "VIS")) {
        effects.emplace_back("may run slowly");
    }
    if (!bsp.has_light() && steps.add({.subject = std::string(name_of(Lump::lighting))}, "RAD")) {
        effects.emplace_back("has no shadows");
    }
    steps.finish(fmt::format("the map has no data from {}, so it {}",
                             steps.labels().size() == 1 ? steps.list() : "VIS or RAD", listed(effects)),
                 "compile it with every step for the release; RAD needs at least one light");
}

void check_debug_logs(const MapFacts& facts, Reporter& report) {
    for (const EntityId id : facts.entities().catches()) {
        if (const Entity& entity = facts.entities()[id]; CatchKeys(entity).logs) {
            report.add(map_unfinished, Severity::note, {&entity, "spawnflags"},
                       "this catch has the flag Debug Log (2), so it writes to the server's console",
                       "clear that flag for the release");
        }
    }
}

void check_leak(const MapFacts& facts, Reporter& report) {
    const Leak& leak = facts.leak();
    try {
        if (leak.is_there) {
            report_leak(facts, leak, report);
            return;
        }
    } catch (const DamagedTree& error) {
        report_damaged_tree(facts, error.what(), report);
    }
    if (!leak.tree_damage.empty()) {
        report_damaged_tree(facts, leak.tree_damage, report);
    }
    if (facts.bsp() == nullptr) {
        check_lights(facts, report);
    } else if (!facts.bsp()->models().empty() && !facts.last_compile().failed()) {
        check_unfinished(facts, *facts.bsp(), report);
    }
}

void check_compile_result(const MapFacts& facts, Reporter& report) {
    check_leak(facts, report);
    check_debug_logs(facts, report);
}

} // namespace

RuleFamily leak_rules() {
    return {.group = RuleGroup::compiled_map,
            .rules = {&map_leaked, &map_unfinished},
            .check_map = check_compile_result,
            .also_reports = {&syntax}};
}

} // namespace maplint
