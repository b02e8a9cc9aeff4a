#include "libplay/walk/leg.h"

namespace maplint {
namespace {

constexpr double near_shot = 256;

} // namespace

void LegFinder::forget_visits() {
    for (Visit& visit : visits_) {
        visit.can_stay = false;
        if (visit.place != no_place) {
            visit_of_[visit.place] = none;
        }
    }
    first_in_tile_.assign(scene_.tile_count(), none);
    riders_.clear();
    pending_ = {};
}

void LegFinder::begin(const Run& run, const Wishes& wishes, const Effort& effort) {
    present_ = &run;
    future_.reset();
    wishes_ = &wishes;
    effort_ = effort;
    forget_visits();
    visits_.clear();
    has_been_at_.clear();
    used_spawn_points_.clear();
    swept_by_.assign(scene_.colliders().size(), {});
    best_ = {};
    ticks_ = 0;
    idle_steps_ = last_tick_steps_ = 0;
    looked_far_ = 0;
    last_news_ = run.now();
    placings_ = run.state().player.value_or(PlayerState{}).placings;
    scene_.show_the_restless(effort.boards_the_restless);
    scene_.show(run);
    scene_.spend(16 + wishes.goals.size() + (scene_.tile_count() / 512));
    aim();
}

void LegFinder::aim() {
    targets_.clear();
    goal_of_.assign(scene_.colliders().size(), nullptr);
    is_near_a_target_.assign(scene_.tile_count(), false);
    for (const Goal& goal : wishes_->goals) {
        const ColliderId collider = scene_.collider_of(goal.entity);
        const Profile& profile = scene_.level()[goal.entity];
        if (profile.is_catch) {
            continue;
        }
        if (collider != no_collider && scene_.colliders()[collider].role == Collider::Role::trigger) {
            goal_of_[collider] = &goal;
        } else if (profile.action != Action::none || profile.can_be_shot || profile.is_operated_aboard ||
                   (profile.effect == PlayEffect::none &&
                    (profile.monsters_touch || profile.pushables_touch))) {
            const Reach& reach = targets_.emplace_back(Target{goal, Reach(scene_, run(), goal.entity)}).reach;
            const double range = reach.is_ranged() ? near_shot : Reach::arm;
            scene_.for_each_tile(scene_.tiles_of(reach.box().grown({range, range, 0})),
                                 [this](std::size_t tile) { is_near_a_target_[tile] = true; });
        }
    }
}

void LegFinder::offer(const Offer& offer) {
    if (std::pair(offer.leg.rank, offer.leg.time) < std::pair(best_.leg.rank, best_.leg.time)) {
        best_ = offer;
    }
}

void LegFinder::arrive(const Visit& visit) {
    if (visit.place >= visit_of_.size()) {
        visit_of_.resize(2 * graph_.size(), none);
    }
    std::uint32_t& known = visit_of_[visit.place];
    if (known == none || visit.time < visits_[known].time - 0.01) {
        known = static_cast<std::uint32_t>(visits_.size());
        visits_.push_back(visit);
        pending_.emplace(static_cast<float>(visit.time), known);
    }
}

/// False when the way is shut by a trigger that is kept for later, or by the end of the map.
bool LegFinder::offer_overlaps(std::uint32_t visit, const Edge& edge, const Passage& passage, Hop hop,
                               double time) {
    const bool lives = passage.is_open && visits_[visit].harm + passage.harm < Passage::health;
    const bool is_aboard = graph_.carrier_of(visits_[visit].place) != no_collider;
    for (const Overlap& overlap : graph_.overlaps_of(edge).first(passage.overlaps)) {
        const Collider& collider = scene_.colliders()[overlap.collider];
        const Goal* goal = goal_of_[overlap.collider];
        if (goal == nullptr || !collider.is_ready) {
            continue;
        }
        const Rank rank = is_aboard ? goal->rank_aboard : goal->rank;
        const bool is_new = rank < ranks::again;
        const bool may_be_the_end = is_new && influence_.may_end_the_map(collider.entity);
        const bool is_allowed = effort_.goes_one_way || !edge.is_one_way;
        if ((lives || may_be_the_end) && is_allowed && (is_new || !overlap.was_inside)) {
            hop.through = overlap.collider;
            offer({{.time = time,
                    .goal = collider.entity,
                    .rank = lives ? rank : std::max(rank, ranks::later),
                    .is_aboard = is_aboard},
                   visit,
                   hop});
        }
        if (is_new && !overlap.was_inside) {
            return false;
        }
    }
    return true;
}

void LegFinder::offer_catches(std::uint32_t visit, const Edge& edge, const Passage& passage, Hop hop,
                              double time) {
    if (edge.is_one_way && !effort_.goes_one_way) {
        return;
    }
    const bool lives = edge.to != no_place && passage.overlaps == edge.overlap_count && !passage.teleport &&
                       visits_[visit].harm + passage.harm < Passage::health;
    if (wishes_->is_sought && lives &&
        wishes_->is_sought(run(), graph_.stance_of(edge.to).origin - up(half_size(Hull::crouching).z),
                           edge.by)) {
        offer({{.time = time, .rank = ranks::at_once}, visit, hop});
    }
    const auto goal = std::ranges::find(wishes_->goals, passage.catcher, &Goal::entity);
    if (goal != wishes_->goals.end() && (lives || passage.is_taken_away)) {
        hop.catcher = passage.catcher;
        offer({{.time = time, .goal = goal->entity, .rank = goal->rank}, visit, hop});
    }
}

void LegFinder::take(std::uint32_t visit, const Edge& edge, Hop hop, double time) {
    // So a way that hurts is taken only if it is much shorter.
    constexpr double seconds_for_harm = 0.05;
    constexpr double seconds_for_a_lift = 10;
    Passage passage{.is_open = edge.to != no_place, .harm = edge.harm};
    if (edge.overlap_count > 0 || has_catches_) {
        passage = passage_of(edge, graph_, run(), *wishes_);
        if (!offer_overlaps(visit, edge, passage, hop, time)) {
            return;
        }
    }
    if (has_catches_) {
        offer_catches(visit, edge, passage, hop, time);
    }
    const double harm = visits_[visit].harm + passage.harm;
    if (!passage.is_open || harm >= Passage::health) {
        return;
    }
    if (!effort_.goes_one_way && (edge.is_one_way || passage.teleport)) {
        return;
    }
    PlaceId to = edge.to;
    if (passage.teleport) {
        hop.through = graph_.overlaps_of(edge)[passage.overlaps - 1].collider;
        to = graph_.place_for_arrival(*passage.teleport);
    }
    if (to != no_place && to != visits_[visit].place) {
        arrive({.place = to,
                .parent = visit,
                .harm = static_cast<float>(harm),
                .time = time + edge.seconds + (passage.harm * seconds_for_harm) +
                        (hop.set == MoveSet::lifts ? seconds_for_a_lift : 0) +
                        (passage.enters_what_yields ? Passage::seconds_to_yield : 0),
                .hop = hop});
    }
}

void LegFinder::leave(std::uint32_t visit, double time) {
    const PlaceId place = visits_[visit].place;
    const double seen = time < scene_holds_until_ ? time : run().now();
    const bool could_stay = visits_[visit].can_stay;
    const ColliderId carrier = graph_.carrier_of(place);
    // What is traced on something that moves is of no use a moment later.
    const bool may_leap = carrier == no_collider ||
                          !run().state().entities[scene_.colliders()[carrier].entity].motion ||
                          (effort_.boards_the_restless && (place + ticks_ / 8) % 4 == 0);
    for (const MoveSet set : {MoveSet::plain, MoveSet::leaps, MoveSet::lifts}) {
        const bool is_allowed = set == MoveSet::leaps ? effort_.leaps : effort_.takes_help && is_cooperative_;
        if (set != MoveSet::plain &&
            !(is_allowed && may_leap && visits_[visit].can_stay && (!could_stay || leaps_again_))) {
            break;
        }
        const PlaceGraph::Exits exits = graph_.exits_of(place, set);
        visits_[visit].can_stay = exits.can_stay;
        visits_[visit].has_brinks = exits.brinks.any();
        // A look at so many edges takes as long as a trace.
        constexpr std::size_t edges_for_a_step = 16;
        edges_looked_at_ += 2 + exits.end - exits.first;
        scene_.spend(edges_looked_at_ / edges_for_a_step);
        edges_looked_at_ %= edges_for_a_step;
        for (std::uint32_t index = exits.first; index < exits.end; ++index) {
            const Edge edge = graph_.edge(index);
            // One whom a door has shut in cannot open it.
            if (exits.can_stay || !could_stay || edge.overlap_count == 0 ||
                passage_of(edge, graph_, run(), *wishes_).must_yield == no_collider) {
                take(visit, edge, {.time = seen, .from = place, .to = edge.to, .set = set}, time);
            }
        }
    }
    if (visits_[visit].can_stay) {
        look_around(visit, time);
    }
}

void LegFinder::enter(std::uint32_t visit) {
    const PlaceId place = visits_[visit].place;
    const Stance stance = graph_.stance_of(place);
    if (stance.carrier != no_collider) {
        riders_.push_back({visit, stance.origin});
    } else {
        visits_[visit].next_in_tile = std::exchange(first_in_tile_[scene_.tile_at(stance.origin)], visit);
    }
    if (place >= has_been_at_.size()) {
        has_been_at_.resize(2 * graph_.size());
    }
    if (!has_been_at_[place]) {
        has_been_at_[place] = true;
        idle_steps_ -= std::min<std::size_t>(idle_steps_, 200);
        last_news_ = std::max(last_news_, visits_[visit].time);
    }
    leave(visit, visits_[visit].time);
}

void LegFinder::meet(Target& target, std::uint32_t visit, double time, ColliderId cover) {
    const ColliderId carrier = graph_.carrier_of(visits_[visit].place);
    const bool is_aboard = carrier != no_collider;
    if (cover != no_collider && wishes_->is_shunned[scene_.colliders()[cover].entity]) {
        return;
    }
    if (!run().is_ready(target.goal.entity)) {
        target.waiting[is_aboard ? 1 : 0] = cover == no_collider ? visit : none;
        return;
    }
    offer({{.time = time,
            .goal = target.goal.entity,
            .rank = is_aboard ? target.goal.rank_aboard : target.goal.rank,
            .is_aboard = is_aboard,
            .is_by_hand = true,
            .cover = cover},
           visit});
}

void LegFinder::look_around(std::uint32_t visit, double time) {
    const PlaceId place = visits_[visit].place;
    const Stance stance = graph_.stance_of(place);
    const bool is_aboard = stance.carrier != no_collider;
    if (!is_aboard && !is_near_a_target_[scene_.tile_at(stance.origin)]) {
        return;
    }
    scene_.spend(targets_.size() / 64);
    for (Target& target : targets_) {
        const std::uint32_t waiting = target.waiting[is_aboard ? 1 : 0];
        if ((is_aboard ? target.goal.rank_aboard : target.goal.rank) >= best_.leg.rank ||
            (waiting != none && visits_[waiting].can_stay)) {
            continue;
        }
        Reach::Result result;
        const Vec3 gap = target.reach.box().nearest_to(stance.origin) - stance.origin;
        if (scene_.level()[target.goal.entity].is_operated_aboard) {
            result.is_reached = is_aboard && scene_.colliders()[stance.carrier].entity == target.goal.entity;
        } else if (dot(gap, gap) < near_shot * near_shot) {
            result = target.reach.by_hand(stance.origin, effort_.is_desperate);
            // A few of the places are enough to find a line.
            if (!result.is_reached && target.reach.is_ranged() && place % 16 == 0) {
                result = target.reach.by_shot(stance.origin);
            }
        }
        if (result.is_reached) {
            meet(target, visit, time, result.cover);
        }
    }
}

/// From some of the places, more of them near than far.
void LegFinder::look_far() {
    constexpr double farthest = 3'072;
    const std::size_t most_lines = effort_.takes_help ? 1'024 : 48;
    const std::size_t first = std::exchange(looked_far_, visits_.size());
    std::vector<std::pair<float, std::uint32_t>> places;
    for (Target& target : targets_) {
        if (!target.reach.is_ranged() ||
            target.goal.rank >=
                (effort_.takes_help ? best_.leg.rank : std::min(best_.leg.rank, ranks::again)) ||
            !run().is_ready(target.goal.entity)) {
            continue;
        }
        places.clear();
        scene_.spend((visits_.size() - first) / 32);
        for (auto visit = static_cast<std::uint32_t>(first); visit < visits_.size(); ++visit) {
            if (visits_[visit].can_stay) {
                const Vec3 origin = graph_.stance_of(visits_[visit].place).origin;
                if (const double distance = length(target.reach.box().nearest_to(origin) - origin);
                    distance < farthest) {
                    places.emplace_back(distance, visit);
                }
            }
        }
        std::ranges::sort(places);
        for (std::size_t at = 0; at < places.size(); at += 1 + (at / (most_lines / 2))) {
            const std::uint32_t visit = places[at].second;
            if (const Reach::Result result =
                    target.reach.by_shot(graph_.stance_of(visits_[visit].place).origin);
                result.is_reached) {
                meet(target, visit, std::max(visits_[visit].time, run().now()), result.cover);
                break;
            }
        }
    }
}

Leg LegFinder::best_leg() const {
    Leg leg = best_.leg;
    leg.boards_the_restless = effort_.boards_the_restless;
    if (best_.last_hop) {
        leg.hops.push_back(*best_.last_hop);
    }
    for (std::uint32_t visit = best_.visit; visit != none; visit = visits_[visit].parent) {
        leg.hops.push_back(visits_[visit].hop);
    }
    std::ranges::reverse(leg.hops);
    return leg;
}

std::optional<Leg> LegFinder::find(const Run& run_now, PlaceId start, const Wishes& wishes,
                                   const Effort& effort) {
    // However much goes on, nobody waits longer.
    const double latest = run_now.now() + effort.patience + 180;
    const std::size_t most_idle_steps = effort.boards_the_restless ? 300'000 : 60'000;
    begin(run_now, wishes, effort);
    const double now = run_now.now();
    scene_holds_until_ = scene_.is_moving() ? now : run_now.next_task_time().value_or(Bounds::unbounded);
    if (start != no_place) {
        arrive({.place = start, .time = now, .hop = {now}});
    }
    respawn();
    while (!is_done()) {
        const double next = next_tick();
        if (!pending_.empty() && visits_[pending_.top().second].time < next) {
            const std::uint32_t visit = pending_.top().second;
            pending_.pop();
            if (visit_of_[visits_[visit].place] == visit) {
                enter(visit);
            }
            continue;
        }
        if (pending_.empty() && effort.leaps && looked_far_ < visits_.size()) {
            look_far();
            continue;
        }
        const bool is_over = pending_.empty() && (next > last_news_ + effort.patience || next > latest ||
                                                  idle_steps_ > most_idle_steps);
        // What goes round brings players to the same places for ever.
        const bool is_endless = next > latest + 300 || idle_steps_ > 4 * most_idle_steps;
        if (is_over || is_endless || !wait_until(next)) {
            break;
        }
    }
    return best_.leg.rank != ranks::never ? std::optional(best_leg()) : std::nullopt;
}

} // namespace maplint
