#include "liblint/analysis/play/play.h"
#include "liblint/findings/reporter.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule objective_invalid{"objective-invalid",
                                 Severity::warning,
                                 "A team cannot win by an objective",
                                 R"(
In Counter-Strike: a VIP zone with no info_vip_start, or the reverse; a rescue zone with no hostage; or a bomb site,
hostage, or zone that its team cannot get to. `maplint route` shows the way to each.

This also reports a map without the objective that its name promises: a bomb site for de_, hostages for cs_, a VIP
zone for as_, and an escape zone for es_.
)",
                                 {R"(func_hostage_rescue (brush)
$ maplint check maps/mymap.bsp --mod cstrike)",
                                  R"(func_hostage_rescue (brush)
hostage_entity "origin" "100 100 0"
$ maplint check maps/mymap.bsp --mod cstrike)"}};

void check_parts(const MapFacts& facts, const Objective& objective, Reporter& report) {
    const MapEntities& entities = facts.entities();
    const std::vector<EntityId> own = entities_of_classes(entities, objective.classes);
    const std::vector<EntityId> partners = entities_of_classes(entities, objective.partner);
    const std::string_view team = facts.game().match.teams[objective.team].name;
    const auto report_lone = [&](EntityId id, std::string_view lacking) {
        report.add(objective_invalid, {&entities[id], "classname"},
                   fmt::format("the map has no {}, so this {} is of no use to the {}", before(lacking, " "),
                               entities[id].classname, team),
                   "add one, or remove this entity");
    };
    if (!own.empty() && partners.empty() && !objective.partner.empty()) {
        report_lone(own.front(), objective.partner);
    } else if (own.empty() && !partners.empty() && objective.starts_at_partner) {
        report_lone(partners.front(), objective.classes);
    } else if (own.empty() && !objective.map_prefix.empty() &&
               istarts_with(facts.site().name, objective.map_prefix)) {
        report.add(
            objective_invalid, {.subject = std::string(objective.map_prefix)},
            fmt::format("the map's name starts with {}, but it has no {}, so the {} have nothing to get to",
                        objective.map_prefix, before(objective.classes, " "), team),
            "add one, or give the map another name");
    }
}

void check_objectives(const MapFacts& facts, Reporter& report) {
    bool has_any = false;
    for (const Objective& objective : facts.game().match.objectives) {
        check_parts(facts, objective, report);
        has_any = has_any || !entities_of_classes(facts.entities(), objective.classes).empty();
    }
    if (!has_any) {
        return;
    }
    for (const TeamGoal& goal : facts.play().goals) {
        if (const std::optional<Blockage>& blockage = goal.blockage) {
            const Entity& entity = facts.entities()[goal.entity];
            const std::string what = blockage->entity == goal.entity
                                         ? ""
                                         : fmt::format(", so this {} is out of reach", entity.classname);
            report.add(objective_invalid, {.entity = &entity, .key = "origin", .spot = blockage->place},
                       fmt::format("for the {}, {}{}", goal.team->name, blockage->words, what),
                       blockage->help);
        }
    }
}

} // namespace

RuleFamily objective_rules() {
    return {RuleGroup::play, {&objective_invalid}, check_objectives};
}

} // namespace maplint
