#include "liblint/analysis/play/presence.h"

#include "liblint/analysis/links/switching.h"
#include "liblint/analysis/play/play.h"

namespace maplint {

Presence::Presence(const MapFacts& facts, bool heeds_walls) : parts_(facts.parts()) {
    const std::optional<Search>& without_walls = facts.play_without_walls();
    // What lies behind a blocked way is met once that is fixed.
    const auto is_blocked = [this](const Search& search) {
        return !parts_.exits().empty() && !search.exit();
    };
    if (!without_walls || is_blocked(*without_walls) || !facts.scripts().unseen().empty() ||
        facts.map().partial || facts.map().form == MapForm::fragment || facts.cfg_access_fault() != nullptr) {
        return;
    }
    search_ = without_walls;
    const Play* play = heeds_walls ? &facts.play() : nullptr;
    if (play == nullptr || !play->search || is_blocked(*play->search) || parts_.script_moves_things()) {
        return;
    }
    try {
        Search widest = *play->search;
        widest.aim_at({});
        widest.run(PlayLevel::flying);
        Air air(widest.terrain());
        widest.run_with_every_doubt(&air);
        // An exit that is missed is a blocked way too.
        if (std::ranges::all_of(parts_.exits(), [&](EntityId id) {
                return widest.logic().fate(id).acted != no_event ||
                       without_walls->logic().fate(id).acted == no_event;
            })) {
            air.see_from(widest.flood(), widest.progress());
            search_ = std::move(widest);
            air_ = std::move(air);
        }
    } catch (const TooLarge&) {
        return;
    } catch (const DamagedTree&) {
        return;
    }
}

bool Presence::may_act(EntityId id) const {
    const Part& part = parts_[id];
    if (!search_ || id == 0 || part.is_unknown || part.is_gate) {
        return true;
    }
    const Fate& fate = search_->logic().fate(id);
    const bool shows_unfired =
        !part.row->idle_key.empty() && !parts_.entities()[id].get(part.row->idle_key).empty();
    return fate.acted != no_event || fate.met != no_event || fate.received > 0 || shows_unfired;
}

bool Presence::may_be_seen(EntityId id) const {
    // A monster or a sprite is larger than its origin, and may be in a wall.
    constexpr Vec3 body{64, 64, 64};
    const ClassTraits& traits = parts_.entities().traits(id);
    const Entity& entity = parts_.entities()[id];
    if (traits.only_passes_on || !traits.class_key.empty() || !traits.actor_key.empty()) {
        return may_act(id);
    }
    const bool stays = traits.movement == Movement::none && !traits.rotation.turns;
    const bool has_a_body = entity.brush_model.value_or(0) > 0 || traits.body;
    return !air_ || !has_a_body || !parts_.facts().switching().changes_of(id).keeps_its_keys() ||
           (!stays && entity.brush_model && may_act(id)) || air_->touches(box_of(entity).grown(body));
}

} // namespace maplint
