#include "libplay/walk/walker.h"

#include "libplay/entities/kinds.h"

namespace maplint {

Physique physique_at_start(const Level& level) {
    const PlayTable& table = level.table();
    const Game& game = level.entities().game();
    const double fall_damage = level.setting(table.settings.fall_damage, 1);
    constexpr double capped_harm = 10;
    return {.gravity = std::max(level.setting(table.settings.gravity, table.moves.gravity), 1.0),
            .speed = std::clamp(level.setting(table.settings.speed, table.moves.speed), 10.0, 1'000.0),
            .most_fall_harm =
                fall_damage > 0 ? Bounds::unbounded : std::max(capped_harm * (1 + fall_damage), 0.0),
            .has_long_jump = std::ranges::any_of(level.settings(), [&](const auto& setting) {
                return game.classes.traits_of(setting.first).is_equipment &&
                       profile_of_class(game, setting.first).value_or(Profile{}).effect ==
                           PlayEffect::long_jump;
            })};
}

Course::Course(const Level& level, const Bounds& world, const std::function<bool(EntityId)>& is_left_out)
    : influence(level), scene(level, world, influence, is_left_out), graph(scene), legs(graph),
      start(run_for_players(level, influence)) {
    graph.set_physique(physique_at_start(level));
}

void Course::find_restless_doors() {
    constexpr double seconds = 45;
    constexpr int least_openings = 3;
    Run alone = start;
    alone.run_until(alone.now() + seconds);
    std::vector<int> openings(scene.level().size());
    for (const Happening& happening : alone.happenings()) {
        if (happening.change == Change::starts_to_open && ++openings[happening.entity] == least_openings &&
            scene.collider_of(happening.entity) != no_collider) {
            scene.mark_as_restless(scene.collider_of(happening.entity));
        }
    }
}

Walker::Walker(Course& course, EntityId spawn_point)
    : course_(&course), run_(course.start), physique_(physique_at_start(course.scene.level())),
      yieldings_(course.scene.colliders().size()) {
    course.scene.spend(run_.level().size() / 8);
    walk_.changed_after.resize(run_.level().size());
    course.scene.show_the_restless(true);
    update_physique();
    spawn_at(spawn_point);
}

void Walker::show() {
    if (!std::exchange(is_shown_, true)) {
        course_->scene.show(run_);
    }
}

void Walker::update_physique() {
    Physique now = physique_;
    now.gravity = std::max(now.gravity * gravity_share_, 1.0);
    course_->graph.set_physique(now);
}

void Walker::add_point(Vec3 origin, Gait by) {
    // A stride passes over a crack that a player would have to jump.
    if (by == Gait::walk && !Stepper(course_->scene, physique_, {}).has_floor(origin_, origin)) {
        by = Gait::jump;
    }
    origin_ = origin;
    walk_.path.push_back({origin - up(half_size(Hull::crouching).z), by, run_.now()});
}

void Walker::note_deed(EntityId id, Action action) {
    const PlayerState player = run_.state().player.value_or(PlayerState{});
    walk_.deeds.push_back(
        {id, action, run_.now(), walk_.path.size(), player.origin, player.angles, id == goal_});
}

/// With what the run has done.
void Walker::catch_up() {
    const Level& level = run_.level();
    for (const Happening& happening : run_.happenings()) {
        const Profile& profile = level[happening.entity];
        std::uint32_t& changed = walk_.changed_after[happening.entity];
        if (changed == 0 &&
            (run_.state().entities[happening.entity].has_acted || happening.change == Change::is_removed ||
             happening.change == Change::switches_on)) {
            changed = static_cast<std::uint32_t>(walk_.deeds.size());
        }
        if (happening.change == Change::ends_map && level.is_exit(happening.entity)) {
            walk_.exit = walk_.exit == no_entity ? happening.entity : walk_.exit;
        } else if (happening.change == Change::works && profile.effect == PlayEffect::long_jump) {
            physique_.has_long_jump = true;
        } else if (happening.change == Change::works && profile.amount > 0) {
            gravity_share_ = profile.effect == PlayEffect::scales_gravity ? profile.amount : gravity_share_;
            physique_.gravity =
                profile.effect == PlayEffect::sets_gravity ? profile.amount : physique_.gravity;
            physique_.speed = profile.effect == PlayEffect::sets_speed
                                  ? std::clamp(profile.amount, 10.0, 1'000.0)
                                  : physique_.speed;
        }
    }
    const std::size_t steps = run_.forget_happenings();
    course_->scene.spend(steps / 2);
    is_shown_ = is_shown_ && steps == 0 && !course_->scene.is_moving();
    update_physique();
    const std::optional<PlayerState>& player = run_.state().player;
    if (player && std::exchange(placings_, player->placings) != player->placings) {
        is_shown_ = false;
        show();
        inside_.clear();
        place_ = course_->graph.place_for_arrival(player->origin);
        add_point(place_ != no_place ? course_->graph.stance_of(place_).origin
                                     : player->origin - up(standing_up),
                  player->has_respawned ? Gait::spawn : Gait::teleport);
    }
}

void Walker::spawn_at(EntityId spawn_point) {
    note_deed(spawn_point, Action::respawn);
    run_.spawn_at(spawn_point);
    catch_up();
}

void Walker::operate(EntityId id, Vec3 origin) {
    const Profile& profile = run_.level()[id];
    const Vec3 way = run_.origin_of(id) +
                     turned(run_.level().entities()[id].bounds.centre(), run_.angles_of(id).y) - origin;
    // They look at it, straight across a door.
    const Vec3 size = run_.level().entities()[id].bounds.size();
    Vec3 facing = way;
    if (profile.movement == Movement::swing) {
        const Vec3 across = turned(size.x < size.y ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, run_.angles_of(id).y);
        facing = across * dot(across, way);
    }
    run_.move_player(origin + up(standing_up),
                     {0, std::atan2(facing.y, facing.x) * 180 / std::numbers::pi, 0});
    Action action = profile.action != Action::none ? profile.action : Action::shoot;
    if (profile.action == Action::none && !profile.can_be_shot) {
        action = Action::touch;
    } else if (profile.can_be_shot && (action == Action::push ||
                                       (action == Action::use &&
                                        !Reach(course_->scene, run_, id).by_hand(origin, true).is_reached))) {
        action = Action::shoot;
    }
    note_deed(id, action);
    goal_ = id == goal_ ? no_entity : goal_;
    run_.operate(id);
    if (profile.effect == PlayEffect::objective && walk_.deeds.back().is_meant) {
        walk_.exit = id;
    }
    is_shown_ = false;
    catch_up();
}

/// Where two buttons must be in at once, a second player has stayed at the one that was pressed before.
void Walker::call_on_helper(EntityId button) {
    const Level& level = run_.level();
    const EntityId gate = run_.first_named(run_.state().entities[button].target);
    if (level.entities().mode() != PlayMode::cooperative || gate == no_entity ||
        level[button].action != Action::use || level.inputs_of(gate).size() != 2) {
        return;
    }
    for (const EntityId other : level.inputs_of(gate)) {
        const bool has_let_go =
            run_.state().entities[gate].phase == 0 && run_.state().entities[other].has_acted;
        if (other != button && level[other].action == Action::use && has_let_go && run_.is_ready(other)) {
            walk_.has_help = true;
            note_deed(other, Action::none);
            run_.operate(other);
        }
    }
}

void Walker::take(const Edge& edge, const Passage& passage) {
    const PlaceGraph& graph = course_->graph;
    const std::span<const Overlap> reached = graph.overlaps_of(edge).first(passage.overlaps);
    const std::vector<Overlap> overlaps(reached.begin(), reached.end());
    const bool is_cut_short = passage.teleport || edge.to == no_place;
    const Vec3 end = is_cut_short && !overlaps.empty()
                         ? overlaps.back().origin
                         : graph.stance_of(edge.to != no_place ? edge.to : place_).origin;
    const bool is_pushed =
        edge.by == Gait::push || std::ranges::count(graph.turns_of(edge), Gait::push, &Waypoint::by) > 0;
    for (const ColliderId id :
         is_pushed ? course_->scene.colliders_near(bounds_of(origin_, origin_)) : std::vector<ColliderId>{}) {
        if (course_->scene.colliders()[id].role == Collider::Role::push) {
            note_deed(course_->scene.colliders()[id].entity, Action::ride);
        }
    }
    Gait last = edge.by;
    const std::span<const Waypoint> turns = graph.turns_of(edge);
    for (const Waypoint& turn : turns) {
        // The step into the air is a part of the fall.
        if (turn.by == Gait::walk && (&turn == &turns.back() ? edge.by : (&turn)[1].by) == Gait::fall) {
            continue;
        }
        if (is_cut_short && bounds_of(origin_, turn.origin).grown({1, 1, 64}).overlaps(bounds_of(end, end))) {
            last = turn.by;
            break;
        }
        add_point(turn.origin, turn.by);
    }
    if (length(end - origin_) > 0.01 || last == Gait::jump) {
        add_point(end, last);
    }
    place_ = edge.to;
    std::erase_if(inside_,
                  [&](ColliderId id) { return std::ranges::count(overlaps, id, &Overlap::collider) == 0; });
    const std::uint32_t placings = placings_;
    for (const Overlap& overlap : overlaps) {
        const Collider& collider = course_->scene.colliders()[overlap.collider];
        const bool has_fired = std::ranges::count(inside_, overlap.collider) > 0 && collider.entity != goal_;
        if (!has_fired && !collider.yields && run_.is_ready(collider.entity) && placings == placings_ &&
            !is_over()) {
            inside_.push_back(overlap.collider);
            operate(collider.entity, overlap.origin);
        }
    }
    const bool is_newly_caught =
        std::exchange(catcher_, passage.catcher) != passage.catcher || goal_ == catcher_;
    if (passage.catcher != no_entity && is_newly_caught && placings == placings_ && !is_over()) {
        operate(passage.catcher, origin_);
    }
    if (placings == placings_) {
        run_.move_player(origin_ + up(standing_up), run_.angles_of(the_player));
    }
}

void Walker::wait_until(double time, const Wishes& wishes) {
    while (run_.now() < time - 0.005 && !is_over()) {
        const ColliderId carrier = place_ != no_place ? course_->graph.carrier_of(place_) : no_collider;
        const std::uint32_t placings = placings_;
        // In one piece, a long wait would take a busy map past the run's limits.
        constexpr double longest_piece = 5;
        run_.run_until(
            std::min(time, run_.now() + (carrier != no_collider ? LegFinder::tick : longest_piece)));
        catch_up();
        if (carrier == no_collider || placings != placings_) {
            continue;
        }
        show();
        if (length(course_->graph.stance_of(place_).origin - origin_) > 0.01) {
            const EntityId ridden = course_->scene.colliders()[carrier].entity;
            if (walk_.deeds.back().entity != ridden || walk_.deeds.back().action != Action::ride) {
                note_deed(ridden, Action::ride);
            }
            const Edge edge = course_->graph.ride(place_, origin_);
            const Passage passage = passage_of(edge, course_->graph, run_, wishes);
            take(edge, passage);
            place_ = passage.is_open || placings != placings_ ? place_ : no_place;
        }
    }
    show();
}

/// One that needs nothing to yield comes first.
std::optional<std::pair<Edge, Passage>> Walker::edge_for(const Hop& hop, const Wishes& wishes) {
    PlaceGraph& graph = course_->graph;
    std::optional<std::pair<Edge, Passage>> found;
    for (const MoveSet set : {MoveSet::plain, hop.set}) {
        const PlaceGraph::Exits exits = graph.exits_of(place_, set);
        for (std::uint32_t index = exits.first; index < exits.end; ++index) {
            const Edge& edge = graph.edge(index);
            if (edge.to != hop.to) {
                continue;
            }
            const Passage passage = passage_of(edge, graph, run_, wishes);
            bool does_its_job = passage.is_open && !passage.teleport;
            if (hop.through != no_collider) {
                does_its_job = std::ranges::count(graph.overlaps_of(edge).first(passage.overlaps),
                                                  hop.through, &Overlap::collider) > 0;
            } else if (hop.catcher != no_entity) {
                does_its_job = passage.catcher == hop.catcher;
            }
            const auto cost = [](const Passage& one) {
                return std::pair(one.must_yield != no_collider, one.harm);
            };
            if (does_its_job && (!found || cost(passage) < cost(found->second))) {
                found = {edge, passage};
            }
        }
        if (found) {
            break;
        }
    }
    return found;
}

bool Walker::make_hop(const Hop& hop, Wishes& wishes, double& lateness) {
    constexpr double longest_opening = 30;
    constexpr std::uint8_t most_yieldings = 3;
    wait_until(hop.time + lateness, wishes);
    if (hop.spawn_point != no_entity) {
        spawn_at(hop.spawn_point);
    }
    if (hop.from == no_place) {
        return true;
    }
    const double since = run_.now();
    EntityId opening = no_entity;
    while (!is_over() && place_ == hop.from) {
        const std::optional<std::pair<Edge, Passage>> found = edge_for(hop, wishes);
        if (found && found->second.must_yield == no_collider) {
            lateness += opening != no_entity ? run_.now() - since - Passage::seconds_to_yield : 0;
            const std::size_t points = walk_.path.size();
            take(found->first, found->second);
            for (PathPoint& point : std::span(walk_.path).subspan(points)) {
                point.is_helped = hop.set == MoveSet::lifts;
            }
            walk_.has_help |= hop.set == MoveSet::lifts;
            return true;
        }
        if (found) {
            // A double door has two leaves.
            const std::span<const Overlap> overlaps =
                course_->graph.overlaps_of(found->first).first(found->second.overlaps);
            for (const Overlap& overlap : std::vector(overlaps.begin(), overlaps.end())) {
                if (const Collider& collider = course_->scene.colliders()[overlap.collider];
                    collider.yields && run_.is_ready(collider.entity)) {
                    opening = collider.entity;
                    operate(opening, origin_);
                    wishes.is_shunned[opening] = ++yieldings_[overlap.collider] >= most_yieldings;
                }
            }
        }
        // A door that swings may need the player to step back.
        if (opening == no_entity || run_.level()[opening].movement == Movement::swing ||
            (!found && !run_.state().entities[opening].motion) || run_.now() > since + longest_opening) {
            break;
        }
        wait_until(run_.now() + LegFinder::tick, wishes);
    }
    return false;
}

void Walker::linger(const Wishes& wishes) {
    constexpr int most_seconds = 20;
    course_->scene.show_the_restless(false);
    is_shown_ = false;
    for (int second = 0; second < most_seconds && (second == 0 || course_->scene.is_moving()); ++second) {
        wait_until(run_.now() + 1, wishes);
    }
}

void Walker::rest(double seconds) {
    goal_ = no_entity;
    is_shown_ = false;
    wait_until(run_.now() + seconds, {.is_shunned = std::vector<bool>(run_.level().size())});
}

bool Walker::has_operated(EntityId id) const {
    return std::ranges::any_of(
        walk_.deeds, [id](const Deed& deed) { return deed.entity == id && deed.action != Action::ride; });
}

std::optional<Leg> Walker::find_leg(const Wishes& wishes, Effort effort) {
    is_shown_ = false;
    update_physique();
    const ColliderId carrier = place_ != no_place ? course_->graph.carrier_of(place_) : no_collider;
    effort.boards_the_restless |= carrier != no_collider && course_->scene.colliders()[carrier].is_restless;
    // The player waits for what they have set going.
    for (const Deed& deed : std::span(walk_.deeds).last(std::min<std::size_t>(walk_.deeds.size(), 2))) {
        if (const std::optional<Motion>& motion = run_.state().entities[deed.entity].motion) {
            effort.patience = std::max(effort.patience, std::min(motion->seconds, 30.0) + 1);
        }
    }
    return course_->legs.find(run_, place_, wishes, effort);
}

bool Walker::follow(const Leg& leg, Wishes& wishes) {
    goal_ = leg.goal;
    course_->scene.show_the_restless(leg.boards_the_restless);
    is_shown_ = false;
    double lateness = 0;
    const auto let_things_rest = [&] {
        const double since = run_.now();
        if (leg.ends_at_rest && place_ != no_place && course_->graph.carrier_of(place_) == no_collider) {
            linger(wishes);
            course_->scene.show_the_restless(leg.boards_the_restless);
        }
        lateness += run_.now() - since;
    };
    for (const Hop& hop : leg.hops) {
        if (&hop == &leg.hops.back() && !leg.is_by_hand) {
            let_things_rest();
        }
        if (!make_hop(hop, wishes, lateness) || is_over()) {
            return goal_ == no_entity;
        }
    }
    if (leg.is_by_hand) {
        let_things_rest();
    }
    const PlaceId place = place_;
    wait_until(leg.time + lateness, wishes);
    if (leg.cover != no_collider) {
        operate(course_->scene.colliders()[leg.cover].entity, origin_);
    } else if (leg.is_by_hand && !is_over() && place == place_ && goal_ != no_entity &&
               run_.is_ready(leg.goal)) {
        call_on_helper(leg.goal);
        operate(leg.goal, origin_);
        wait_until(run_.now() + run_.level()[leg.goal].operating_seconds, wishes);
    }
    if (goal_ == no_entity) {
        std::ranges::fill(yieldings_, 0);
    }
    return goal_ == no_entity;
}

} // namespace maplint
