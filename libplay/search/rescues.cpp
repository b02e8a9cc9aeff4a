#include "libplay/search/rescues.h"

#include "libplay/entities/fall_catch.h"
#include "libplay/entities/hurt.h"
#include "libplay/map/level.h"

#include <algorithm>

namespace maplint {
namespace {

/// Texts, sounds, lights and the relays between them do not.
bool may_change_a_players_lot(const Level& level, EntityId id) {
    const Profile& profile = level[id];
    const ClassTraits& traits = level.entities().traits(id);
    return profile.effect != PlayEffect::none || profile.is_unknown || profile.is_gate ||
           profile.does_damage || profile.brings_monsters || level.entities()[id].brush_model ||
           traits.needs_script || profile.target_change != TargetChange::none || !profile.global.empty() ||
           !traits.function_key.empty() || !traits.class_key.empty();
}

} // namespace

Rescues::Rescues(const Level& level) : level_(level), fires_a_rescue_(level.size()) {
    const Links& links = level.links();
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
    for (EntityId id = 0; id < level.size(); ++id) {
        if (may_change_a_players_lot(level, id)) {
            links.for_each_name_of(id, add);
        }
    }
    while (!pending.empty()) {
        const Name& name = links.name(pending.back());
        pending.pop_back();
        for (const LinkId link_id : name.links) {
            if (const Link& link = links.all()[link_id]; level.is_live(link)) {
                fires_a_rescue_[link.from] = true;
                links.for_each_name_of(link.from, add);
            }
        }
    }
}

bool Rescues::may_kill(EntityId hurt) const {
    const Hurt effect(level_.entities()[hurt]);
    const PossibleChanges changes = level_.changes_of(hurt);
    const bool may_be_on = !level_[hurt].starts_off || changes.switched_on || changes.switched_off;
    // Poison lingers, and hurts by itself.
    const bool poisons =
        effect.touches_players && effect.damage >= 0 && (effect.types & fgd::hurt::poison_damage) != 0;
    return may_be_on && (effect.harms_players() || poisons);
}

bool Rescues::may_rescue(EntityId id) const {
    const Entity& entity = level_.entities()[id];
    const PossibleChanges changes = level_.changes_of(id);
    if (fires_a_rescue_[id] || level_[id].is_unknown || changes.changed || changes.open_to_a_script) {
        return true;
    }
    if (entity.classname == fgd::fall_catch::classname) {
        return CatchKeys(entity).respawns;
    }
    return entity.classname == fgd::hurt::classname ? may_kill(id) : !level_[id].acts_by_target;
}

} // namespace maplint
