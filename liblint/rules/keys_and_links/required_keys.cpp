#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/landing/placement.h"
#include "liblint/rules/shared_findings.h"
#include "libplay/map/level.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule key_required{"key-required",
                            Severity::warning,
                            "An entity does not have a key that it needs",
                            R"(
These cannot work without the key: "model" on env_sprite, env_glow, cycler, monster_generic and
monster_furniture; "monstertype" on a maker, and "new_model" if it makes one of those; "shootmodel" on env_shooter;
"message" on ambient_generic; "target" on trigger_teleport, an osprey and a train that is fired; "map" on trigger_changelevel, unless the cfg has a nextmap; "copypointer" on trigger_setorigin; "origin" on a checkpoint, sprite,
explosion or env_shooter, where 0 0 0 is inside a wall. It is not reported when another entity
or a script may set the key.
)",
                            {R"(trigger_teleport (brush))", R"(trigger_teleport (brush) "target" "there")"},
                            Met::if_it_acts};

/// Whether the entity works without its key after all, or is never asked to work.
bool can_do_without(const MapFacts& facts, EntityId id) {
    const ClassTraits& traits = facts.entities().traits(id);
    const PossibleChanges changes = facts.level().changes_of(id);
    if (!changes.keeps_its_keys()) {
        return true;
    }
    if (!traits.map_key.empty()) {
        return facts.cfg_access_fault() != nullptr || facts.setting("nextmap") ||
               (facts.level()[id].bar.kind == Bar::Kind::flag && !changes.fired());
    }
    return (facts.level()[id].movement == Movement::train ||
            facts.level()[id].movement == Movement::track_train) &&
           !changes.fired();
}

void check_made_models(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    for (const EntityId id : entities.with_key(&ClassTraits::class_key)) {
        const Entity& maker = entities[id];
        const std::string_view made = maker.get(entities.traits(id).class_key);
        const bool has_a_model = !maker.get("new_model").empty() || !maker.get("model").empty();
        if (!entities.traits(id).passes_keys_on &&
            facts.game().classes.traits_of(made).required_key.name == "model" && !has_a_model &&
            !maker.damaged && facts.level().changes_of(id).keeps_its_keys()) {
            report.add(
                key_required,
                {.entity = &maker, .key = "new_model", .is_met_anyway = true, .merge = Merge::same_key},
                fmt::format(
                    "a {} has no model of its own, and this {} gives it none, which may stop the server",
                    made, maker.classname),
                "use a squadmaker and set \"new_model\", or make another class");
        }
    }
}

void check_origins(const MapFacts& facts, Reporter& report) {
    for (const EntityId id : facts.entities().where(&ClassTraits::needs_a_place)) {
        const Entity& entity = facts.entities()[id];
        if (entity.find("origin") != nullptr || entity.damaged ||
            !facts.level().changes_of(id).keeps_its_keys()) {
            continue;
        }
        // A tool may leave out an origin of 0 0 0.
        if (const Space* space = facts.landing().space();
            space != nullptr && Placement(*space).is_buried({})) {
            report.add(key_required, {.entity = &entity, .key = "origin", .merge = Merge::same_key},
                       fmt::format("this {} has no \"origin\", so it is at 0 0 0, outside the map",
                                   entity.classname),
                       "set \"origin\", or remove the entity");
        }
    }
}

void check_required_keys(const MapFacts& facts, Reporter& report) {
    try {
        check_origins(facts, report);
    } catch (const DamagedTree& error) {
        report_damaged_tree(facts, error.what(), report);
    }
    check_made_models(facts, report);
    const MapEntities& entities = facts.entities();
    for (const EntityId id :
         entities.where([](const ClassTraits& traits) { return !traits.required_key.name.empty(); })) {
        const Entity& entity = entities[id];
        const auto [key, otherwise, is_precached] = entities.traits(id).required_key;
        if (entity.get(key).empty() && !entity.damaged && !can_do_without(facts, id)) {
            report.add(
                key_required,
                {.entity = &entity, .key = key, .is_met_anyway = is_precached, .merge = Merge::same_key},
                fmt::format("this {} has no {}, so {}", entity.classname, quote(key), otherwise),
                fmt::format("set {}, or remove the entity", quote(key)));
        }
    }
}

} // namespace

RuleFamily required_key_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&key_required},
            .check_map = check_required_keys,
            .also_reports = {&syntax}};
}

} // namespace maplint
