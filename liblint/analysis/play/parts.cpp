#include "liblint/analysis/play/parts.h"

#include "liblint/analysis/links/masters.h"
#include "libmap/base/numbers.h"

#include <algorithm>
#include <cstdlib>

namespace maplint {
namespace {

constexpr PlayClass unknown_play_class{.may_act_unseen = always, .action = Action::use};

Action action_of(const Entity& entity, const PlayClass& row) {
    if (row.works_by_use.holds_for(entity)) {
        return Action::use;
    }
    const bool waits_for_its_name = !row.name_override_key.empty() && !entity.targetname.empty() &&
                                    entity.integer(row.name_override_key) == 0;
    return waits_for_its_name || row.needs_firing.holds_for(entity) ? Action::none : row.action;
}

std::uint32_t most_times_of(const Entity& entity, const PlayClass& row) {
    if (row.acts_once.holds_for(entity) || (!row.wait_key.empty() && entity.number(row.wait_key) == -1)) {
        return 1;
    }
    const std::int32_t supply = row.supply_key.empty() ? 0 : entity.integer(row.supply_key);
    return supply > 0 ? std::min(static_cast<std::uint32_t>(supply), endless) : endless;
}

std::uint32_t goal_of(const Entity& entity, const PlayClass& row) {
    if (row.goal_key.empty()) {
        return 0;
    }
    const std::int64_t goal =
        entity.integer(row.goal_key) != 0 ? entity.integer(row.goal_key) : row.usual_goal;
    const std::int64_t initial = row.initial_key.empty() ? 0 : entity.integer(row.initial_key);
    // One that starts past its goal may fire at once.
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(goal - initial, 1, endless));
}

} // namespace

std::string find_script_doubt(const MapFacts& facts) {
    const MapScripts& scripts = facts.scripts();
    if (!scripts.unseen().empty()) {
        return scripts.unseen() + " was not read";
    }
    const PlayTable& table = facts.game().play;
    const bool makes_an_exit = std::ranges::any_of(scripts.effects().strings, [&](const auto& string) {
        const PlayClass* row = table.classes.find(string.first);
        return row != nullptr && row->effect == PlayEffect::ends_map;
    });
    const bool calls_an_end = std::ranges::any_of(table.ending_calls, [&](std::string_view name) {
        return !scripts.module->symbols().calls_named(name).empty();
    });
    return makes_an_exit || calls_an_end ? "a script may end the map" : "";
}

Parts::Parts(const MapFacts& facts)
    : facts_(facts), links_(facts.links()), parts_(size()), script_doubt_(find_script_doubt(facts)) {
    for (const auto& [classname, known] : entities().classes()) {
        const PlayClass* row =
            known.is_stock || known.builtin != nullptr ? table().classes.find(classname) : nullptr;
        for (const EntityId id : known.members) {
            parts_[id] = part_of(id, entities()[id].damaged ? nullptr : row);
        }
    }
    for (EntityId id = 0; id < size(); ++id) {
        add_locks(id);
        if (parts_[id].effect == PlayEffect::ends_map && entities().has_exits()) {
            exits_.push_back(id);
        }
    }
    for (NameId name = 0; name < links_.names().size(); ++name) {
        is_called_.push_back(std::ranges::any_of(
            links_.name(name).links, [this](LinkId link) { return is_live(links_.all()[link]); }));
    }
}

Part Parts::part_of(EntityId id, const PlayClass* known_row) const {
    const Entity& entity = entities()[id];
    const ClassTraits& traits = entities().traits(id);
    const PlayClass& row = known_row != nullptr ? *known_row : unknown_play_class;
    Part part{.row = &row,
              .action = action_of(entity, row),
              .effect = row.effect,
              .is_unknown = known_row == nullptr};
    part.can_be_shot = part.action == Action::shoot || part.action == Action::smash ||
                       part.action == Action::kill ||
                       (!row.shoot_key.empty() && entity.number(row.shoot_key) > 0);
    part.starts = row.starts.holds_for(entity) || (row.starts_if_unnamed && entity.targetname.empty()) ||
                  (!row.start_key.empty() && entity.number(row.start_key) != 0);
    // A spawn point may fire its target for each player.
    part.starts = part.starts || (traits.spawn_tier > 0 && !entities().starts_off(id));
    part.waits_to_be_on = !row.off_key.empty() && entity.integer(row.off_key) != 0;
    part.may_act_unseen = row.may_act_unseen.holds_for(entity);
    // A trigger that players cannot touch was made for something else to.
    part.acts_unseen =
        row.acts_unseen.holds_for(entity) || (part.may_act_unseen && row.needs_firing.holds_for(entity));
    part.opens = traits.solidity != Solidity::fixed;
    part.most_times = most_times_of(entity, row);
    part.goal = goal_of(entity, row);
    const CfgLine* closed = facts_.cfg() != nullptr && !traits.map_key.empty()
                                ? facts_.cfg()->find(table().settings.closed_exit)
                                : nullptr;
    if (part.effect == PlayEffect::teleports) {
        // What it does with monsters opens no way.
        part.acts_unseen = part.may_act_unseen = false;
    }
    if (closed != nullptr && closed->value == entity.get(traits.map_key)) {
        part.effect = PlayEffect::none;
    }
    return part;
}

void Parts::add_locks(EntityId id) {
    Part& part = parts_[id];
    if (entities().traits(id).counts_inputs && links_.name_of(id) != no_name) {
        part.is_gate = true;
        for (const Link* input : callers_of(links_, links_.name(links_.name_of(id))).inputs) {
            // The game may not have an entity of a class that we do not know.
            if (!parts_[input->from].is_unknown) {
                part.inputs.push_back(input->from);
            }
        }
    }
    const Name* master = part.row->has_master ? links_.names().find(entities()[id].get("master")) : nullptr;
    if (master != nullptr && !master->bearers.empty() &&
        entities().traits(master->bearers.front()).counts_inputs) {
        part.master = master->bearers.front();
    }
}

bool Parts::has_hidden_ways() const {
    return entities().classes().contains(table().landmark) || script_moves_things();
}

bool Parts::script_moves_things() const {
    const auto moves_another = [](const script::Call* call) {
        const script::Range moved = call->argument(0, "");
        return call->arguments().size() > 1 && call->caller->tokens()[moved.begin].text != "self";
    };
    return std::ranges::any_of(table().moving_calls, [&](std::string_view name) {
        return std::ranges::any_of(facts_.scripts().module->symbols().calls_named(name), moves_another);
    });
}

bool Parts::has_survival_mode() const {
    return has_any_setting(table().settings.survival) ||
           !facts_.scripts().module->symbols().calls_named(table().survival_call).empty();
}

double Parts::setting(std::string_view name, double otherwise) const {
    const CfgLine* line = facts_.cfg() != nullptr ? facts_.cfg()->find(name) : nullptr;
    return line != nullptr && !line->value.empty() ? read_float(line->value).value : otherwise;
}

bool Parts::has_any_setting(const Names& names) const {
    return std::ranges::any_of(names, [this](std::string_view name) { return setting(name, 0) > 0; });
}

bool Parts::is_live(const Link& link) const {
    const Part& part = parts_[link.from];
    if (part.is_creature() && link.kind == LinkKind::fires && link.pair->key != "target") {
        return entities()[link.from].integer(part.row->condition_key) != 0 ||
               !istarts_with(link.pair->key, "trigger");
    }
    return link.may_fire || link.kind == LinkKind::kills || link.kind == LinkKind::path ||
           ((part.row->fires_all_it_names || part.is_unknown) && link.pair->key != "master");
}

bool Parts::waits_for_a_kill(const Link& link) const {
    return parts_[link.from].is_creature() && link.kind != LinkKind::path && link.pair->key != "target";
}

std::vector<const Link*> Parts::callers(EntityId id) const {
    std::vector<const Link*> found;
    links_.for_each_name_of(id, [&](NameId name) {
        for (const LinkId link : links_.name(name).links) {
            if (is_live(links_.all()[link])) {
                found.push_back(&links_.all()[link]);
            }
        }
    });
    return found;
}

bool Parts::has_caller(EntityId id) const {
    bool found = false;
    links_.for_each_name_of(id, [&](NameId name) { found = found || is_called_[name]; });
    return found;
}

bool Parts::is_orphan(EntityId id) const {
    const Part& part = parts_[id];
    const bool is_plain_wall = !part.opens && entities()[id].targetname.empty();
    const bool waits = part.action == Action::none || part.waits_to_be_on;
    return waits && !part.acts_unseen && !part.can_be_shot && !part.starts && !part.is_gate &&
           !is_plain_wall && entities().traits(id).path_role == PathRole::none &&
           (!has_caller(id) || (part.row->is_only_switched && part.action == Action::none));
}

Bounds box_of(const Entity& entity) {
    return entity.bounds.empty() ? bounds_of(entity.origin(), entity.origin())
                                 : entity.bounds.moved(entity.origin());
}

Vec3 place_of(const Entity& entity) {
    const Vec3 place = whole_units(entity.origin() + entity.bounds.centre());
    return is_finite(place) ? place : Vec3{};
}

std::string describe_with_place(const Entity& entity) {
    return describe(entity) + " at " + show(place_of(entity));
}

} // namespace maplint
