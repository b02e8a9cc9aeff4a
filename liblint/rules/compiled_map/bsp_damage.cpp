#include "libbsp/damage.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule bsp_damaged{"bsp-damaged",
                           Severity::error,
                           "The compiled map is damaged",
                           R"(
A number in the .bsp points to something that the file does not have: a brush model, plane, edge or texture.
The game then refuses the map, or crashes. This also reports a map without a world, and a Blue Shift map,
which must be converted. The other parts of the map are still checked.

It is a warning for a wrong number that only changes what players see.
)",
                           {R"(func_wall "model" "*9")", "func_wall (brush)"}};

void check_brush_numbers(const MapFacts& facts, const BspFile& bsp, Reporter& report) {
    FindingDraft strays(report, bsp_damaged);
    for (const Entity& entity : facts.map().entities) {
        if (entity.brush_model.value_or(0) >= bsp.models().size() && !entity.damaged) {
            strays.add({&entity, "model"}, std::string(entity.get("model")));
        }
    }
    strays.finish(fmt::format("the map has no brush model {}, so the game refuses it; its last is *{}",
                              strays.list(), bsp.models().size() - 1),
                  "the entities may come from another compile; compile the map again");
}

void check_bsp_damage(const MapFacts& facts, Reporter& report) {
    const BspFile* bsp = facts.bsp();
    if (bsp == nullptr) {
        return;
    }
    if (bsp->has_blue_shift_layout()) {
        report.add(bsp_damaged, {.subject = "layout"},
                   fmt::format("this is a Blue Shift map, whose layout {} cannot load", facts.game().title),
                   "convert it to Half-Life's layout, or compile it again");
    }
    for (const LumpDamage& damage : find_lump_damage(*bsp)) {
        report.add(bsp_damaged, damage.stops_loading ? Severity::error : Severity::warning,
                   {.subject = std::string(name_of(damage.lump))},
                   fmt::format("this .bsp is damaged, so the game may {}: {}",
                               damage.stops_loading ? "refuse it or crash" : "draw it wrongly", damage.words),
                   damage.lump == Lump::models
                       ? "the compile may have stopped early, as it can for a leak; read its log"
                       : "compile the map again, or get an undamaged copy");
    }
    if (!bsp->models().empty()) {
        check_brush_numbers(facts, *bsp, report);
    }
}

} // namespace

RuleFamily bsp_damage_rules() {
    return {RuleGroup::compiled_map, {&bsp_damaged}, check_bsp_damage};
}

} // namespace maplint
