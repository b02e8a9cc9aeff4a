#include "liblint/analysis/links/switching.h"

namespace maplint {
namespace {

/// A script may build the name, as in "spawn_" + number.
bool starts_with_script_string(std::string_view name, const ViewSet& strings) {
    constexpr std::size_t shortest = 3;
    constexpr std::size_t longest = 64;
    for (std::size_t size = shortest; size < std::min(name.size(), longest) && !strings.empty(); ++size) {
        if ((name[size - 1] == '_' || is_digit(name[size])) && strings.contains(name.substr(0, size))) {
            return true;
        }
    }
    return false;
}

PossibleChanges changes_from(const Link& link, const Entity& from, const ClassTraits& traits) {
    PossibleChanges changes;
    changes.killed = link.kind == LinkKind::kills;
    if (link.may_fire && link.kind != LinkKind::kills) {
        changes.switched_on = link.use != UseType::off;
        changes.switched_off = link.use != UseType::on;
    }
    changes.changed = link.pair->key == "target" && traits.target_change != TargetChange::none;
    changes.moved = changes.changed && (traits.target_change == TargetChange::position ||
                                        iequals(from.get("m_iszValueName"), "origin") ||
                                        iequals(from.get("m_iszDstValueName"), "origin"));
    return changes;
}

} // namespace

void PossibleChanges::add(const PossibleChanges& other) {
    switched_on |= other.switched_on;
    switched_off |= other.switched_off;
    killed |= other.killed;
    moved |= other.moved;
    changed |= other.changed;
    touched_at_start |= other.touched_at_start;
    is_named_by_a_link |= other.is_named_by_a_link;
    open_to_a_script |= other.open_to_a_script;
}

Switching::Switching(const Links& links, const MapScripts& scripts)
    : links_(links), by_name_(links.names().size()) {
    const MapEntities& entities = links.entities();
    const BuiltNames sought(entities, scripts.effects().sought_names, scripts.map_name);
    std::vector<std::uint32_t> acting;
    for (const auto& [classname, known] : entities.classes()) {
        if (!known.traits->only_passes_on) {
            acting.insert(acting.end(), known.members.begin(), known.members.end());
        }
    }
    for (NameId id = 0; id < by_name_.size(); ++id) {
        const Name& name = links.name(id);
        const bool by_script =
            name.in_script || name.in_unknown_key ||
            (!name.bearers.empty() && (starts_with_script_string(links.text(id), scripts.effects().strings) ||
                                       sought.builder_of(links.text(id)) != nullptr));
        if (by_script || entities.game().fired_names.contains(links.text(id)) ||
            links.text(id).starts_with("game_")) {
            acting.push_back(links.node_of_name(id));
            by_name_[id] = {.switched_on = true,
                            .switched_off = true,
                            .killed = by_script,
                            .touched_at_start = by_script,
                            .open_to_a_script = by_script};
        }
    }
    // A script that was not read may start what moves a spawn point.
    for (const EntityId id : entities.where(
             [](const ClassTraits& traits) { return traits.target_change == TargetChange::position; })) {
        if (!scripts.unseen().empty() && links.name_of(id) != no_name) {
            acting.push_back(id);
            by_name_[links.name_of(id)].switched_on = true;
        }
    }
    const auto can_fire = [](const Link& link) { return link.may_fire; };
    const std::vector<bool> can_act = links.reach(std::move(acting), can_fire);

    const std::vector<bool> at_start =
        links.reach(entities.where(&ClassTraits::fires_at_start), [&](const Link& link) {
            const ClassTraits& traits = entities.traits(link.from);
            return link.kind == LinkKind::fires && (traits.fires_at_start || traits.only_passes_on);
        });
    // Whether an entity gets the On that it needs is known only once the others have acted.
    for (const bool needs_on : {false, true}) {
        for (const Link& link : links.all()) {
            const ClassTraits& traits = entities.traits(link.from);
            by_name_[link.name].is_named_by_a_link = true;
            if (can_act[link.from] && traits.needs_on.holds_for(entities[link.from]) == needs_on &&
                (!needs_on || changes_of(link.from).switched_on)) {
                PossibleChanges changes = changes_from(link, entities[link.from], traits);
                changes.touched_at_start = at_start[link.from] && (changes.fired() || changes.killed);
                by_name_[link.name].add(changes);
            }
        }
        for (NameId id = 0; id < by_name_.size(); ++id) {
            for (const NameId wildcard : links.name(id).wildcards) {
                by_name_[id].add(by_name_[wildcard]);
            }
        }
    }
}

PossibleChanges Switching::changes_of(EntityId id) const {
    return links_.name_of(id) == no_name ? PossibleChanges{} : by_name_[links_.name_of(id)];
}

} // namespace maplint
