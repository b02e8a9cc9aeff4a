#include "liblint/analysis/play/rescues.h"

#include "liblint/analysis/landing/hurt.h"
#include "liblint/analysis/links/switching.h"

#include <algorithm>

namespace maplint {
namespace {

/// Texts, sounds, lights and the relays between them do not.
bool may_change_a_players_lot(const Parts& parts, EntityId id) {
    const Part& part = parts[id];
    const ClassTraits& traits = parts.entities().traits(id);
    return part.effect != PlayEffect::none || part.is_unknown || part.is_gate || part.row->does_damage ||
           part.row->brings_monsters || parts.entities()[id].brush_model || traits.needs_script ||
           traits.target_change != TargetChange::none || !traits.function_key.empty() ||
           !traits.class_key.empty();
}

} // namespace

Rescues::Rescues(const Parts& parts) : parts_(parts), fires_a_rescue_(parts.size()) {
    const Links& links = parts.links();
    std::vector<bool> is_seen(links.names().size());
    std::vector<NameId> pending;
    const auto add = [&](NameId name) {
        if (!is_seen[name]) {
            is_seen[name] = true;
            pending.push_back(name);
        }
    };
    for (NameId name = 0; name < links.names().size(); ++name) {
        if (const Name& named = links.name(name);
            named.in_script || named.is_pronoun || named.maker != nullptr || named.builder != nullptr) {
            add(name);
        }
    }
    for (EntityId id = 0; id < parts.size(); ++id) {
        if (may_change_a_players_lot(parts, id)) {
            links.for_each_name_of(id, add);
        }
    }
    while (!pending.empty()) {
        const Name& name = links.name(pending.back());
        pending.pop_back();
        for (const LinkId link_id : name.links) {
            if (const Link& link = links.all()[link_id]; parts.is_live(link)) {
                fires_a_rescue_[link.from] = true;
                links.for_each_name_of(link.from, add);
            }
        }
    }
}

bool Rescues::may_kill(EntityId hurt) const {
    const Hurt effect(parts_.entities()[hurt]);
    const PossibleChanges changes = parts_.facts().switching().changes_of(hurt);
    const bool may_be_on = !parts_.entities().starts_off(hurt) || changes.switched_on || changes.switched_off;
    // Poison lingers, and hurts by itself.
    const bool poisons =
        effect.touches_players && effect.damage >= 0 && (effect.types & fgd::hurt::poison_damage) != 0;
    return may_be_on && (effect.harms_players() || poisons);
}

bool Rescues::may_rescue(EntityId id) const {
    const Entity& entity = parts_.entities()[id];
    const PossibleChanges changes = parts_.facts().switching().changes_of(id);
    if (fires_a_rescue_[id] || parts_[id].is_unknown || changes.changed || changes.open_to_a_script) {
        return true;
    }
    if (entity.classname == fgd::fall_catch::classname) {
        return entity.has_flag(fgd::fall_catch::respawns);
    }
    return entity.classname == fgd::hurt::classname ? may_kill(id)
                                                    : !parts_.entities().traits(id).acts_by_target;
}

} // namespace maplint
