#include "libplay/search/search.h"

#include "libmap/base/numbers.h"
#include "libplay/entities/kinds.h"
#include "libplay/search/air.h"
#include "libplay/space/arrival.h"
#include "libplay/space/shapes.h"

#include <algorithm>

namespace maplint {

Abilities Equipment::abilities(const PlayerMoves& moves, Allowance allowance) const {
    const double own_reach = climbs ? moves.climb : moves.crouch_lift;
    const double stack = moves.crouch_lift + (has_helpers ? moves.most_helpers * moves.helper_height : 0);
    const double pull = std::max(gravity, 1.0);
    return {.gravity = pull,
            .speed = std::max(speed, has_long_jump ? moves.long_jump_speed : 0) * moves.air_gain,
            .rise = (has_long_jump ? moves.long_jump : moves.jump) * moves.gravity / pull,
            .reach = (allowance == Allowance::alone ? own_reach : std::max(own_reach, stack)) + crate,
            .water_reach = moves.water_jump * moves.gravity / pull,
            .flies = allowance == Allowance::flying || (allowance == Allowance::with_help && has_flight)};
}

Search::Search(const Level& level, const RunState& state, const Terrain* terrain, const Team* team,
               const OnlySpawnPoints& only)
    : level_(&level), state_(&state), terrain_(terrain), team_(team), exits_(level.onward_exits()),
      propagation_(level, state), has_had_effect_(level.size()), neighbours_(level, false) {
    const PlayTable& table = level.table();
    equipment_ = {.gravity = level.setting(table.settings.gravity, table.moves.gravity),
                  .speed = level.setting(table.settings.speed, table.moves.speed),
                  .climbs = level.setting(table.settings.no_climbing, 0) == 0,
                  .has_helpers = level.entities().mode() != PlayMode::single_player,
                  .has_long_jump = level.entities().continues_a_game()};
    for (const auto& [name, value] : level.settings()) {
        take_equipment(name, Journal::map_start);
    }
    if (terrain == nullptr) {
        for (EntityId id = 0; id < level.size(); ++id) {
            if (level[id].action != Action::none || level[id].can_be_shot) {
                propagation_.meet(id, level[id].action, Journal::map_start);
            }
        }
        return;
    }
    flood_ = Flood(*terrain, equipment_.abilities(table.moves, allowance_));
    const std::vector<EntityId> touched = level.entities().whose_profile([](const Profile& profile) {
        return profile.action == Action::touch && profile.touch != Touch::nothing;
    });
    triggers_ = collect(touched, [&](EntityId id) { return Trigger{id, box_of(level.entities()[id])}; });
    for (EntityId id = 0; id < level.size(); ++id) {
        if (propagation_.milestones(id).is_away && state.entities[id].exists && terrain->carries(id) &&
            level[id].movement != Movement::none) {
            flood_.add_parked(id, touching(body_at(level, id, state.entities[id].origin)));
        }
    }
    enter_the_map(only);
    arrive();
    shot_tracer_ = ShotTracer(*terrain, ShotTracer::Aim::at_targets);
    cover_tracer_ = ShotTracer(*terrain, ShotTracer::Aim::at_covers);
}

Search Search::of_newcomer(const RunState& state, const Terrain& terrain,
                           std::span<const EntityId> spawn_points) {
    Search search(terrain.level(), state, &terrain, nullptr, spawn_points);
    search.are_players_taken_ = true;
    return search;
}

void Search::add_player(Vec3 origin) {
    entrances_.push_back({bounds_of(origin, origin), Journal::map_start, true});
}

void Search::enter_the_map(const OnlySpawnPoints& only) {
    const MapEntities& entities = level_->entities();
    const auto enter_at = [this](std::span<const EntityId> places) {
        for (const EntityId id : places) {
            send_players_to(id, Journal::map_start);
        }
    };
    for (const EntityId id : level_->spawn_points()) {
        const EntityState& spawn = state_->entities[id];
        if (spawn.exists && spawn.is_on && (team_ == nullptr || team_->spawns_at(entities[id]))) {
            has_had_effect_[id] = true;
            if (!only || std::ranges::count(*only, id) > 0) {
                add_player(spawn.origin + up(1));
            }
        }
    }
    if (only) {
        return;
    }
    if (const std::optional<PlayerState>& player = state_->player) {
        add_player(player->origin);
    }
    const MatchRules& match = entities.game().match;
    for (const Objective& objective : match.objectives) {
        if (objective.starts_at_partner && (team_ == nullptr || team_ == &match.teams[objective.team])) {
            enter_at(entities.of_class(objective.partner));
        }
    }
    if (entrances_.empty() && entities.continues_a_game()) {
        enter_at(entities.of_class(level_->table().landmark));
    }
    // The game puts players somewhere even when every spawn point is off.
    if (entrances_.empty() && team_ == nullptr) {
        enter_at(entities.where([](const ClassTraits& traits) { return traits.spawn_tier > 0; }));
    }
}

std::optional<EntityId> Search::exit() const {
    std::optional<EntityId> last;
    for (const EntityId id : exits_) {
        if (propagation_.milestones(id).acted != no_event &&
            (!last || propagation_.milestones(id).acted > propagation_.milestones(*last).acted)) {
            last = id;
        }
    }
    return last;
}

Search Search::again_with_only(std::vector<bool> allowed) const {
    Search again(*level_, *state_, terrain_, team_);
    again.propagation_.allow_only(std::move(allowed));
    again.are_players_taken_ = are_players_taken_;
    return again;
}

void Search::run(Allowance allowance) {
    allowance_ = allowance;
    while (step()) {
    }
}

bool Search::run_to_an_exit(Allowance allowance) {
    allowance_ = allowance;
    while (!exit() && !is_at_the_goal_ && step()) {
    }
    return exit() || is_at_the_goal_;
}

bool Search::run_to(EntityId goal, Allowance allowance) {
    goal_ = goal;
    return run_to_an_exit(allowance);
}

void Search::run_past_catches() {
    for (const EntityId id : level_->entities().catches()) {
        propagation_.unveil(id, propagation_.progress().journal.add({Event::Kind::forced, id}, {}));
    }
    run(allowance_);
}

void Search::run_with(const std::vector<EntityId>& forced) {
    for (const EntityId id : forced) {
        propagation_.force(id, propagation_.progress().journal.add({Event::Kind::forced, id}, {}));
    }
    run(allowance_);
}

void Search::run_with_every_doubt() {
    const Level& level = *level_;
    const auto doubt = [this](EntityId id) {
        return propagation_.progress().journal.add({Event::Kind::forced, id}, {});
    };
    are_players_taken_ = true;
    neighbours_ = Neighbours(level, true);
    for (EntityId id = 0; id < level.size(); ++id) {
        // Which of several namesakes is the first is not known where the code is closed.
        if (const Name* master = level.links().names().find(level[id].master);
            master != nullptr && master->bearers.size() > 1 &&
            level.entities().game().has.extended_entities) {
            propagation_.unlock(id);
        }
        if (level.unseen_of(id) != Unseen::never && propagation_.milestones(id).met == no_event &&
            propagation_.milestones(id).acted == no_event) {
            propagation_.meet(id, level[id].action, doubt(id));
        }
        // A script may put players wherever it knows an entity to be.
        if (terrain_ != nullptr && level[id].marks_a_place && level.is_open_to_a_script(id)) {
            send_players_to(id, doubt(id));
        }
    }
    if (terrain_ != nullptr && terrain_->catch_walls() != CatchWalls::sure) {
        run_past_catches();
    }
    run(allowance_);
    if (terrain_ == nullptr || exit()) {
        return;
    }
    for (bool goes_on = true; goes_on && !exit(); run(allowance_)) {
        goes_on = false;
        const Air* open = nullptr;
        for (EntityId id = 0; id < level.size(); ++id) {
            // A gauss gun shoots through walls, and what has a name may be hurt by it.
            const auto is_in_reach = [&] {
                const bool is_named = level.entities().traits(id).class_key.empty() &&
                                      level[id].is_creature && level.changes_of(id).is_named_by_a_link;
                if (equipment_.has_flight || is_named) {
                    return true;
                }
                open = open != nullptr ? open : &filled_air();
                return open->touches(body_of(level.entities()[id]));
            };
            if (level[id].can_be_shot && propagation_.allows(id) &&
                propagation_.milestones(id).met == no_event && is_in_reach()) {
                propagation_.meet(id, level[id].action, doubt(id));
                goes_on = true;
            }
        }
    }
}

/// The plainest ways come first, so that the reasons make a route that a player would take.
bool Search::step() {
    propagation_.run();
    apply_effects();
    if (has_terrain()) {
        const auto is_the_goal = [this](std::uint32_t spot) { return terrain_->contact_at(spot) == goal_; };
        is_at_the_goal_ = goal_ == no_entity ? flood_.spread(propagation_.progress())
                                             : flood_.spread(propagation_.progress(), is_the_goal);
        if (is_at_the_goal_) {
            return false;
        }
        const auto is_for_riding = [this](EntityId id) {
            return propagation_.allows(id) && is_meant_to_carry(*level_, id);
        };
        if (meet_the_reached() || arrive() || flood_.board(propagation_.progress(), is_for_riding) ||
            shot_tracer_.shoot(flood_.footholds(), propagation_) || respawn() ||
            (!exit() && cover_tracer_.shoot(flood_.footholds(), propagation_))) {
            return true;
        }
    }
    if (!std::exchange(has_started_the_unseen_, true)) {
        propagation_.start_the_unseen();
        return true;
    }
    const auto is_allowed = [this](EntityId id) { return propagation_.allows(id); };
    return set_off_neighbours() || (has_terrain() && (flood_.board(propagation_.progress(), is_allowed) ||
                                                      improve() || shoot_thoroughly() || throw_grenades()));
}

bool Search::respawn() {
    if (!are_players_taken_ || unused_spawns_.empty()) {
        return false;
    }
    for (const EntityId id : std::exchange(unused_spawns_, {})) {
        send_players_to(id, propagation_.progress().journal.add({Event::Kind::action, id, Action::respawn},
                                                                {propagation_.switched_on(id)}));
    }
    return true;
}

bool Search::set_off_neighbours() {
    const std::vector<std::pair<EntityId, EventId>> found = neighbours_.take_set_off(propagation_);
    for (const auto& [id, cause] : found) {
        propagation_.set_off(id, cause);
    }
    return !found.empty();
}

/// This is slow, and so the last thing to try.
bool Search::shoot_thoroughly() {
    if (exit() || exits_.empty() || shot_thoroughly_ == journal().size() || thorough_turns_left_ == 0) {
        return false;
    }
    --thorough_turns_left_;
    shot_thoroughly_ = journal().size();
    return ShotTracer(*terrain_, ShotTracer::Aim::thorough).shoot(flood_.footholds(), propagation_);
}

Air& Search::air() {
    return air_ != nullptr ? *air_ : *(air_ = std::make_shared<Air>(*terrain_));
}

const Air& Search::filled_air() {
    air().fill(flood_, progress());
    return air();
}

/// One gets to what is near, through any opening.
bool Search::throw_grenades() {
    constexpr double farthest = 512;
    if (exit() || exits_.empty() || !equipment_.has_grenades || throws_left_ == 0) {
        return false;
    }
    const Air& open = filled_air();
    bool any = false;
    for (EntityId id = 0; id < level_->size(); ++id) {
        const Bounds body = body_of(level_->entities()[id]);
        if (!(*level_)[id].can_be_shot || (*level_)[id].is_creature || !propagation_.allows(id) ||
            propagation_.milestones(id).met != no_event || !open.touches(body)) {
            continue;
        }
        const auto from = std::ranges::find_if(
            flood_.footholds(), [&](const Foothold& one) { return length(one.box.gap_to(body)) < farthest; });
        if (from != flood_.footholds().end()) {
            propagation_.meet(id, Action::shoot, from->event);
            any = true;
        }
    }
    throws_left_ -= any ? 1 : 0;
    return any;
}

bool Search::meet_the_reached() {
    bool any = false;
    for (const auto& [id, cause] : flood_.take_boarded()) {
        if ((*level_)[id].action != Action::none && propagation_.milestones(id).met == no_event) {
            propagation_.meet(id, (*level_)[id].action, cause);
            any = true;
        }
    }
    for (; met_ < flood_.reached().size(); ++met_) {
        const auto [index, cause] = flood_.reached()[met_];
        const Spot spot = terrain_->spot(index);
        if (spot.kind != Spot::Kind::contact || propagation_.milestones(spot.entity).met != no_event) {
            continue;
        }
        if (const Profile& profile = (*level_)[spot.entity];
            profile.action != Action::none || profile.can_be_shot) {
            propagation_.meet(spot.entity, profile.action != Action::none ? profile.action : Action::shoot,
                              cause);
            any = true;
        }
    }
    return any;
}

void Search::send_players_to(EntityId id, EventId cause) {
    // The origin of a teleport's target is at their feet, and that of a spawn point at their waist.
    const bool is_spawn = level_->entities().traits(id).spawn_tier > 0;
    const Entity& entity = level_->entities()[id];
    const Vec3 moved = entity.brush_model ? Vec3{} : state_->entities[id].origin - entity.origin();
    const Vec3 origin = shape_of(*level_, id).box.centre() + moved + up(is_spawn ? 1 : feet_under_origin + 1);
    entrances_.push_back({bounds_of(origin, origin), cause, is_spawn});
}

void Search::apply_effects() {
    for (const EntityId id : propagation_.take_newly_acted()) {
        const bool is_spawn = level_->entities().traits(id).spawn_tier > 0;
        const EventId cause = is_spawn ? propagation_.switched_on(id) : propagation_.milestones(id).acted;
        if (terrain_ == nullptr || cause == no_event || has_had_effect_[id] ||
            (is_spawn && propagation_.is_removed(id))) {
            continue;
        }
        has_had_effect_[id] = is_spawn || propagation_.begun(id) != no_event;
        if (is_spawn && (team_ == nullptr || team_->spawns_at(level_->entities()[id]))) {
            unused_spawns_.push_back(id);
        } else if (!is_spawn) {
            apply_effect(id, cause);
        }
    }
}

void Search::take_equipment(std::string_view classname, EventId cause) {
    const Game& game = level_->entities().game();
    const Entity item{.classname = classname};
    const ClassTraits& traits = game.classes.traits_of(classname);
    const PlayEffect effect =
        traits.is_equipment
            ? make_behaviour({item, game, traits, level_->entities().mode()}, true)->profile().effect
            : PlayEffect::none;
    equipment_.has_grenades |= effect == PlayEffect::grenades;
    if (effect == PlayEffect::long_jump || effect == PlayEffect::flight) {
        bool& has_it = effect == PlayEffect::long_jump ? equipment_.has_long_jump : equipment_.has_flight;
        equipped_ = std::exchange(has_it, true) ? equipped_ : cause;
    }
}

void Search::apply_effect(EntityId id, EventId cause) {
    const MapEntities& entities = level_->entities();
    const Entity& entity = entities[id];
    const ClassTraits& traits = entities.traits(id);
    const Profile& profile = (*level_)[id];
    const PlayTable& table = level_->table();

    take_equipment(traits.class_key.empty() ? entity.classname : entity.get(traits.class_key), cause);
    for (const Pair& pair :
         traits.has_free_keys && !traits.keys_are_targets ? entity.pairs : std::span<const Pair>{}) {
        take_equipment(before(pair.key, "#"), cause);
    }
    const Abilities earlier = equipment_.abilities(table.moves, allowance_);
    if (profile.effect == PlayEffect::scales_gravity && profile.amount != 0) {
        equipment_.gravity =
            std::min(equipment_.gravity,
                     profile.amount * level_->setting(table.settings.gravity, table.moves.gravity));
    } else if (profile.effect == PlayEffect::sets_gravity) {
        equipment_.gravity = std::min(equipment_.gravity, profile.amount);
    } else if (profile.effect == PlayEffect::sets_speed) {
        equipment_.speed = std::max(equipment_.speed, profile.amount);
    } else if (profile.effect == PlayEffect::harms || profile.effect == PlayEffect::respawns ||
               profile.is_unknown) {
        are_players_taken_ = true;
    } else if (profile.effect == PlayEffect::crate) {
        equipment_.crate = std::max(equipment_.crate, entity.bounds.size().z);
    }
    equipped_ = earlier == equipment_.abilities(table.moves, allowance_) ? equipped_ : cause;
    // Where it has put players before the first state, they are no longer.
    if (const EventId begun = propagation_.begun(id); begun != no_event) {
        move_players(id, begun);
    }
}

void Search::move_players(EntityId id, EventId cause) {
    const MapEntities& entities = level_->entities();
    const Entity& entity = entities[id];
    const ClassTraits& traits = entities.traits(id);
    const Profile& profile = (*level_)[id];
    // What sets an entity's place or target may move a player, a spawn point or a teleport's end.
    bool may_move_players = profile.effect == PlayEffect::teleports || profile.is_unknown;
    if (profile.target_change != TargetChange::none) {
        const Name* changed = level_->links().names().find(entity.get("target"));
        const EntityId first =
            changed != nullptr && !changed->bearers.empty() ? changed->bearers.front() : no_entity;
        const bool sets_place = profile.target_change == TargetChange::position ||
                                (!traits.changed_key.empty() && entity.get(traits.changed_key) == "origin");
        may_move_players = first == no_entity ? sets_place
                                              : (*level_)[first].effect == PlayEffect::teleports ||
                                                    (sets_place && !entities[first].brush_model);
        if (may_move_players && sets_place && !traits.new_value_key.empty()) {
            const Vec3 origin = read_vector(entity.get(traits.new_value_key));
            entrances_.push_back({bounds_of(origin, origin), cause});
        }
    }
    for (const Link& link : may_move_players ? level_->links().from(id) : std::span<const Link>{}) {
        const bool names_the_place =
            profile.effect == PlayEffect::teleports ? link.pair->key == "target" : link.pair->key != "master";
        level_->for_each_bearer(link.name, [&](EntityId place) {
            if (!names_the_place || (profile.is_unknown && !(*level_)[place].marks_a_place) ||
                (profile.target_change != TargetChange::none && link.pair->key == "target")) {
                return;
            }
            send_players_on(id, place, cause);
        });
    }
    const std::string_view target = state_->entities[id].target;
    if (const std::optional<NameId> name = level_->links().names().index_of(target);
        name && profile.effect == PlayEffect::teleports && target != entity.get("target")) {
        level_->for_each_bearer(*name, [&](EntityId place) { send_players_on(id, place, cause); });
    }
}

void Search::send_players_on(EntityId id, EntityId place, EventId cause) {
    const Entity& entity = level_->entities()[id];
    const Profile& profile = (*level_)[id];
    send_players_to(place, cause);
    const Vec3 spread = profile.keeps_offset ? entity.bounds.size() : Vec3{};
    Entrance& entrance = entrances_.back();
    entrance.box = entrance.box.moved(read_vector(entity.get("offset"))).grown(spread);
    entrance.is_sure = profile.effect == PlayEffect::teleports && spread == Vec3{};
}

bool Search::arrive() {
    const std::size_t first = std::exchange(arrived_, entrances_.size());
    for (const Entrance& entrance : std::span(entrances_).subspan(first)) {
        flood_.seed(entrance.box, entrance.cause, propagation_.progress());
        if (!entrance.is_sure || entrance.cause == Journal::map_start) {
            continue;
        }
        // Even one who is put where nobody fits touches the triggers there.
        const Bounds body = entrance.box.grown(half_size(Hull::standing));
        for (const Trigger& trigger : triggers_) {
            if (trigger.box.overlaps(body)) {
                propagation_.meet(trigger.id, Action::touch, entrance.cause);
            }
        }
    }
    return first < arrived_;
}

bool Search::improve() {
    const Abilities now = equipment_.abilities(level_->table().moves, allowance_);
    if (now == flood_.abilities() || flood_.abilities().flies) {
        return false;
    }
    flood_.improve(now, equipped_, propagation_.progress());
    return true;
}

} // namespace maplint
