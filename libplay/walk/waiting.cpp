#include "libplay/walk/leg.h"

// How time passes while a leg is looked for: carriers take their riders along, and what has changed wakes the
// places near it.
namespace maplint {

double LegFinder::next_tick() const {
    // What the player has just set off may hold for only a moment.
    if (constexpr std::uint32_t close_looks = 3; ticks_ < close_looks && scene_holds_until_ > run().now()) {
        return scene_holds_until_;
    }
    // After a quiet while it looks less often.
    const double pause = pending_.empty() ? std::clamp((run().now() - last_news_) / 16, tick, 4.0) : tick;
    // So does it where much is moving.
    constexpr double steps_for_a_second = 6'000;
    const double rest = std::min(static_cast<double>(last_tick_steps_) / steps_for_a_second, 2.0);
    return std::max(run().now() + std::max(pause, rest), scene_holds_until_);
}

/// The moves from there stay the same, wherever the carrier goes.
bool LegFinder::is_amid_carrier(const Visit& visit) {
    const Stance stance = graph_.stance_of(visit.place);
    return stance.carrier != no_collider && !visit.has_brinks &&
           scene_.holds_only(Stepper::surroundings_of(stance.origin), stance.carrier);
}

void LegFinder::carry_riders(std::vector<std::uint32_t>& woken) {
    const double now = run().now();
    std::erase_if(riders_, [this](const Rider& rider) {
        const Visit& visit = visits_[rider.visit];
        if (!visit.can_stay && visit_of_[visit.place] == rider.visit) {
            visit_of_[visit.place] = none;
        }
        return !visit.can_stay;
    });
    for (Rider& rider : riders_) {
        const PlaceId place = visits_[rider.visit].place;
        const Stance stance = graph_.stance_of(place);
        if (stance.origin == rider.origin) {
            continue;
        }
        const Edge edge = graph_.ride(place, std::exchange(rider.origin, stance.origin));
        const Passage passage = passage_of(edge, graph_, run(), *wishes_);
        const bool stays = offer_overlaps(rider.visit, edge, passage, {now}, now) && passage.is_open &&
                           !passage.teleport && edge.to == place;
        if (!stays) {
            take(rider.visit, edge, {now}, now);
        }
        visits_[rider.visit].harm += static_cast<float>(passage.harm);
        visits_[rider.visit].can_stay = stays && visits_[rider.visit].harm < Passage::health;
        if (visits_[rider.visit].can_stay) {
            if (effort_.boards_the_restless) {
                woken.push_back(rider.visit);
            } else {
                look_around(rider.visit, now);
            }
            last_news_ = scene_.colliders()[stance.carrier].is_restless ? last_news_ : now;
        }
    }
}

void LegFinder::find_woken(const Bounds& swept, bool is_for_leaps, std::vector<std::uint32_t>& woken) {
    constexpr double deepest_drop = 256;
    Bounds around = swept.grown({Stepper::spacing + 8, Stepper::spacing + 8, 64});
    around.max.z += deepest_drop;
    if (effort_.leaps && is_for_leaps) {
        around = around.grown({128, 128, 0});
    }
    const auto is_near = [&](std::uint32_t visit) {
        const Vec3 origin = graph_.stance_of(visits_[visit].place).origin;
        return around.overlaps(bounds_of(origin, origin));
    };
    std::size_t looked_at = riders_.size();
    scene_.for_each_tile(scene_.tiles_of(around), [&](std::size_t tile) {
        for (std::uint32_t* link = &first_in_tile_[tile]; *link != none; ++looked_at) {
            Visit& visit = visits_[*link];
            if (!visit.can_stay && is_near(*link)) {
                // A player may get there again.
                visit_of_[visit.place] = visit_of_[visit.place] == *link ? none : visit_of_[visit.place];
                *link = visit.next_in_tile;
                continue;
            }
            if (is_near(*link)) {
                woken.push_back(*link);
            }
            link = &visit.next_in_tile;
        }
    });
    for (const Rider& rider : riders_) {
        if (visits_[rider.visit].can_stay && around.overlaps(bounds_of(rider.origin, rider.origin))) {
            woken.push_back(rider.visit);
        }
    }
    scene_.spend(looked_at / 16);
}

/// At each spawn point that has come on.
void LegFinder::respawn() {
    if (!effort_.is_desperate || !is_cooperative_) {
        return;
    }
    const double now = run().now();
    for (const EntityId id : run().spawn_points()) {
        if (std::ranges::count(used_spawn_points_, id) > 0 || scene_.level()[id].is_for_named_players) {
            continue;
        }
        used_spawn_points_.push_back(id);
        if (const PlaceId place = graph_.place_for_arrival(run().origin_of(id) + up(1)); place != no_place) {
            // Any other way is better.
            constexpr double reluctance = 20;
            arrive({.place = place,
                    .time = now + reluctance,
                    .hop = {.time = now + reluctance, .spawn_point = id}});
        }
    }
}

/// False when the map or the run ends.
bool LegFinder::wait_until(double time) {
    if (!future_) {
        scene_.spend(scene_.level().size() / 8);
        future_ = *present_;
    }
    ++ticks_;
    future_->run_until(time);
    scene_.spend(future_->forget_happenings() / 2);
    const double now = future_->now();
    for (const EntityId exit : scene_.level().exits()) {
        if (future_->state().entities[exit].has_acted) {
            if (!wishes_->is_shunned[exit]) {
                offer({{.time = now, .goal = exit, .rank = ranks::at_once}});
            }
            return false;
        }
    }
    const std::vector<Scene::Change> changes = scene_.show(*future_);
    scene_holds_until_ = scene_.is_moving() ? now : future_->next_task_time().value_or(Bounds::unbounded);
    if (const PlayerState player = future_->state().player.value_or(PlayerState{});
        std::exchange(placings_, player.placings) != player.placings) {
        forget_visits();
        if (const PlaceId place = graph_.place_for_arrival(player.origin); place != no_place) {
            arrive({.place = place, .time = now, .hop = {now}});
        }
        return true;
    }
    respawn();
    // Leaps are dear, so they are traced again only now and then, and when something has come to rest.
    const auto rests = [this](const Scene::Change& change) {
        const Collider& collider = scene_.colliders()[change.collider];
        return collider.role != Collider::Role::trigger && !collider.is_restless &&
               !run().state().entities[collider.entity].motion;
    };
    const std::size_t steps = scene_.steps();
    std::vector<std::uint32_t> woken;
    leaps_again_ = ticks_ % 8 == 0;
    carry_riders(woken);
    // A ride that will end is no idle time.
    const std::size_t ride_steps = last_news_ == now ? scene_.steps() - steps : 0;
    const bool is_time_to_leap = leaps_again_;
    for (const Scene::Change& change : changes) {
        swept_by_[change.collider].add(change.swept);
        if (!effort_.boards_the_restless &&
            run().state().entities[scene_.colliders()[change.collider].entity].motion) {
            continue;
        }
        const std::size_t known = woken.size();
        const bool is_for_leaps = is_time_to_leap || rests(change);
        find_woken(std::exchange(swept_by_[change.collider], {}), is_for_leaps, woken);
        leaps_again_ |= is_for_leaps && woken.size() > known;
    }
    for (Target& target : targets_) {
        const ColliderId collider = scene_.collider_of(target.goal.entity);
        if (std::ranges::find(changes, collider, &Scene::Change::collider) != changes.end()) {
            target.reach = Reach(scene_, run(), target.goal.entity);
        }
        for (const std::uint32_t visit : target.waiting) {
            if (visit != none && visits_[visit].can_stay) {
                meet(target, visit, now, no_collider);
            }
        }
    }
    // Where much moves, each tick leaps from other places.
    const std::size_t most_steps_with_leaps = effort_.boards_the_restless ? 15'000 : 60'000;
    std::ranges::rotate(woken, woken.begin() + static_cast<std::ptrdiff_t>(woken.size() * (ticks_ % 7) / 7));
    for (const std::uint32_t visit : woken) {
        leaps_again_ = leaps_again_ && scene_.steps() - steps < most_steps_with_leaps;
        if (std::exchange(visits_[visit].last_woken, ticks_) == ticks_ || is_done()) {
            continue;
        }
        const bool is_amid = is_amid_carrier(visits_[visit]);
        if (std::exchange(visits_[visit].was_amid_carrier, is_amid) && is_amid) {
            look_around(visit, now);
        } else {
            leave(visit, now);
        }
    }
    last_tick_steps_ = scene_.steps() - steps;
    idle_steps_ += last_tick_steps_ - ride_steps;
    return !run().halt();
}

} // namespace maplint
