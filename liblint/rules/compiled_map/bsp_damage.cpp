#include "libbsp/damage.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"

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

It is a warning for a wrong number that only changes what players see, for faces of the world that are in no leaf,
and for a second worldspawn.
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

void check_lost_faces(const BspFile& bsp, Reporter& report) {
    const std::vector<Face> lost = faces_in_no_leaf(bsp);
    if (!lost.empty()) {
        const std::optional<Vec3> spot = Corners(bsp).at(lost.front(), 0);
        report.add(bsp_damaged, Severity::warning, {.subject = "lost faces", .spot = spot},
                   fmt::format("{} of the world {} in no leaf, and so never drawn{}",
                               counted(lost.size(), "face"), lost.size() == 1 ? "is" : "are",
                               spot ? "; one is at " + show(whole_units(*spot)) : ""),
                   "look at that place in the game; if there is a hole, compile the map again");
    }
}

void check_worlds(const MapFacts& facts, Reporter& report) {
    const std::span<const EntityId> worlds = facts.entities().of_class("worldspawn");
    if (worlds.size() > 1 && facts.entities().is_placed(worlds[1])) {
        report.add(bsp_damaged, Severity::warning, {&facts.entities()[worlds[1]], "classname"},
                   "this is a second worldspawn, so the game sets the world up twice, and may crash",
                   "remove it; it is often left from a merge");
    }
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
    check_worlds(facts, report);
    const std::vector<LumpDamage> damages = find_lump_damage(*bsp);
    if (damages.empty()) {
        check_lost_faces(*bsp, report);
    }
    for (const LumpDamage& damage : damages) {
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
