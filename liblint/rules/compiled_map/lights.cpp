#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libplay/map/level.h"

#include <map>

namespace maplint {
namespace {

constexpr Rule light_shared{"light-shared",
                            Severity::warning,
                            "Two names switch one light",
                            R"(
The compiler gives each name of a light its own "style", from 32 on. Where lights of two names have one style,
firing either switches both. That happens when compiled maps are merged, or their entities are edited. It is not reported with
"zhlt_usestyle", or when nothing fires one of them.
)",
                            {R"(func_button (brush) "target" "hall"
light "targetname" "hall" "style" "32"
func_button (brush) "target" "yard"
light "targetname" "yard" "style" "32")",
                             R"(func_button (brush) "target" "hall"
light "targetname" "hall" "style" "32"
func_button (brush) "target" "yard"
light "targetname" "yard" "style" "33")"}};

void check_light_styles(const MapFacts& facts, Reporter& report) {
    constexpr std::int32_t first_switched_style = 32;
    if (facts.bsp() == nullptr) {
        return;
    }
    const MapEntities& entities = facts.entities();
    std::map<std::int32_t, const Entity*> first_of_style;
    for (const EntityId id : entities.where(&ClassTraits::gives_light)) {
        const Entity& light = entities[id];
        const std::int32_t style = light.integer("style");
        if (style < first_switched_style || light.targetname.empty() ||
            light.find("zhlt_usestyle") != nullptr || !facts.level().changes_of(id).fired()) {
            continue;
        }
        if (const Entity* first = first_of_style.try_emplace(style, &light).first->second;
            first->targetname != light.targetname) {
            report.add(
                light_shared, {.entity = &light, .key = "style", .merge = Merge::whole_map},
                fmt::format("this light has the style {}, and so has {}, so firing either switches both",
                            style, describe(*first)),
                "compile the map again from its source, so that each name gets a style of its own");
        }
    }
}

} // namespace

RuleFamily light_rules() {
    return {RuleGroup::compiled_map, {&light_shared}, check_light_styles};
}

} // namespace maplint
