#include "liblint/analysis/play/presence.h"

#include "liblint/analysis/play/play.h"
#include "libplay/map/level.h"

namespace maplint {

Presence::Presence(const MapFacts& facts, bool heeds_walls) : level_(facts.level()) {
    const std::optional<Search>& without_walls = facts.play_without_walls();
    // What lies behind a blocked way is met once that is fixed.
    const auto is_blocked = [this](const Search& search) {
        return !level_.exits().empty() && !search.exit();
    };
    if (!without_walls || is_blocked(*without_walls) || !facts.scripts().unseen().empty() ||
        facts.map().partial || facts.map().form == MapForm::fragment || facts.cfg_access_fault() != nullptr) {
        return;
    }
    search_ = without_walls;
    const Play* play = heeds_walls ? &facts.play() : nullptr;
    if (play == nullptr || !play->search || is_blocked(*play->search) || level_.script_moves_things()) {
        return;
    }
    try {
        Search widest = *play->search;
        widest.aim_at({});
        widest.run(Allowance::flying);
        widest.run_with_every_doubt();
        // An exit that is missed is a blocked way too.
        if (std::ranges::all_of(level_.exits(), [&](EntityId id) {
                return widest.propagation().milestones(id).acted != no_event ||
                       without_walls->propagation().milestones(id).acted == no_event;
            })) {
            Air air = widest.air();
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
    const Profile& profile = level_[id];
    if (!search_ || id == 0 || profile.is_unknown || profile.is_gate) {
        return true;
    }
    const Milestones& milestones = search_->propagation().milestones(id);
    return milestones.acted != no_event || milestones.met != no_event ||
           milestones.received + milestones.idle > 0 || profile.shows_unfired ||
           level_.changes_of(id).touched_at_start;
}

bool Presence::may_be_seen(EntityId id) const {
    // A monster or a sprite is larger than its origin, and may be in a wall.
    constexpr Vec3 body{64, 64, 64};
    const ClassTraits& traits = level_.entities().traits(id);
    const Entity& entity = level_.entities()[id];
    if (level_[id].only_passes_on || !traits.class_key.empty() || !traits.actor_key.empty()) {
        return may_act(id);
    }
    const bool stays = level_[id].movement == Movement::none && !level_[id].rotation.turns();
    const bool has_a_body = entity.brush_model.value_or(0) > 0 || traits.body;
    return !air_ || !has_a_body || !level_.changes_of(id).keeps_its_keys() ||
           (!stays && entity.brush_model && may_act(id)) || air_->touches(box_of(entity).grown(body));
}

} // namespace maplint
