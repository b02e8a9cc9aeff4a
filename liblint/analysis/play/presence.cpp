#include "liblint/analysis/play/presence.h"

#include "liblint/analysis/play/play.h"
#include "libplay/map/level.h"

namespace maplint {
namespace {

/// What lies behind a blocked way is met once that is fixed.
const Search* unless_stuck(const std::optional<Search>& search) {
    return search && !search->is_stuck() ? &*search : nullptr;
}

bool is_stirred_in(const Search& search, EntityId id) {
    const Milestones& milestones = search.propagation().milestones(id);
    return milestones.acted != no_event || milestones.met != no_event ||
           milestones.received + milestones.idle > 0;
}

/// None if it misses an exit, since that is a blocked way too.
std::optional<Search> widened(Search search, const Search& without_walls) {
    search.aim_at({});
    search.run(Allowance::flying);
    search.run_with_every_doubt();
    const bool misses_an_exit = std::ranges::any_of(search.level().exits(), [&](EntityId id) {
        return search.propagation().milestones(id).acted == no_event &&
               without_walls.propagation().milestones(id).acted != no_event;
    });
    return misses_an_exit ? std::nullopt : std::optional(std::move(search));
}

template <class Work>
std::invoke_result_t<Work> unless_it_fails(Work work) {
    try {
        return work();
    } catch (const TooLarge&) {
        return std::nullopt;
    } catch (const DamagedTree&) {
        return std::nullopt;
    }
}

} // namespace

Presence::Presence(const MapFacts& facts, bool heeds_walls)
    : facts_(facts), level_(facts.level()), heeds_walls_(heeds_walls),
      is_known_whole_(facts.scripts().unseen().empty() && !facts.map().partial &&
                      facts.map().form != MapForm::fragment && facts.cfg_access_fault() == nullptr) {}

const Search* Presence::without_walls() const {
    return is_known_whole_ ? unless_stuck(facts_.play_without_walls()) : nullptr;
}

const Search* Presence::played() const {
    return is_known_whole_ && heeds_walls_ && !level_.script_moves_things()
               ? unless_stuck(facts_.play().search)
               : nullptr;
}

Search* Presence::widest() {
    if (!std::exchange(has_widened_, true) && played() != nullptr && without_walls() != nullptr) {
        widest_ = unless_it_fails([this] { return widened(*played(), *without_walls()); });
    }
    return widest_ ? &*widest_ : nullptr;
}

bool Presence::may_act(EntityId id) {
    const Profile& profile = level_[id];
    if (id == 0 || profile.is_unknown || profile.is_gate || profile.shows_unfired ||
        level_.changes_of(id).touched_at_start) {
        return true;
    }
    if (played() != nullptr && is_stirred_in(*played(), id)) {
        return true;
    }
    const auto allows_it = [id](const Search* search) {
        return search == nullptr || is_stirred_in(*search, id);
    };
    return allows_it(without_walls()) && allows_it(widest());
}

bool Presence::is_in_sight(const Bounds& box) {
    if (played() == nullptr || played()->flood().has_entered(box) || widest() == nullptr ||
        widest()->flood().has_entered(box)) {
        return true;
    }
    if (!std::exchange(has_looked_, true)) {
        sight_ = unless_it_fails([this] {
            Air sight = widest()->air();
            sight.see_from(widest()->flood(), widest()->progress());
            return std::optional(std::move(sight));
        });
    }
    return !sight_ || sight_->touches(box);
}

bool Presence::may_be_seen(EntityId id) {
    // A monster or a sprite is larger than its origin, and may be in a wall.
    constexpr Vec3 body{64, 64, 64};
    const ClassTraits& traits = level_.entities().traits(id);
    const Entity& entity = level_.entities()[id];
    if (level_[id].only_passes_on || !traits.class_key.empty() || !traits.actor_key.empty()) {
        return may_act(id);
    }
    const bool stays = level_[id].movement == Movement::none && !level_[id].rotation.turns();
    const bool has_a_body = entity.brush_model.value_or(0) > 0 || traits.body;
    return !has_a_body || !level_.changes_of(id).keeps_its_keys() ||
           (!stays && entity.brush_model && may_act(id)) || is_in_sight(box_of(entity).grown(body));
}

} // namespace maplint
