#include "liblint/analysis/play/search.h"

#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/air.h"
#include "liblint/analysis/play/shapes.h"
#include "libmap/base/numbers.h"

#include <algorithm>

namespace maplint {

Abilities Equipment::abilities(const PlayerMoves& moves, PlayLevel level) const {
    const double own_reach = climbs ? moves.climb : moves.crouch_lift;
    const double stack = moves.crouch_lift + (moves.most_helpers * moves.helper_height);
    const double pull = std::max(gravity, 1.0);
    return {.gravity = pull,
            .speed = std::max(speed, has_long_jump ? moves.long_jump_speed : 0) * moves.air_gain,
            .rise = (has_long_jump ? moves.long_jump : moves.jump) * moves.gravity / pull,
            .reach = (level == PlayLevel::alone ? own_reach : stack) + crate,
            .water_reach = moves.water_jump * moves.gravity / pull,
            .flies = level == PlayLevel::flying || (level == PlayLevel::with_help && has_flight)};
}

Search::Search(const Parts& parts, const Terrain* terrain, const Team* team)
    : parts_(&parts), terrain_(terrain), team_(team), exits_(parts.exits()), logic_(parts),
      has_had_effect_(parts.size()), neighbours_(parts, false) {
    const PlayTable& table = parts.table();
    equipment_ = {.gravity = parts.setting(table.settings.gravity, table.moves.gravity),
                  .speed = parts.setting(table.settings.speed, table.moves.speed),
                  .climbs = parts.setting(table.settings.no_climbing, 0) == 0,
                  .has_long_jump = parts.entities().continues_a_game()};
    for (const CfgLine& line :
         parts.facts().cfg() != nullptr ? parts.facts().cfg()->settings : std::span<const CfgLine>{}) {
        take_equipment(lower(line.name), Journal::map_start);
    }
    if (terrain == nullptr) {
        for (EntityId id = 0; id < parts.size(); ++id) {
            if (parts[id].action != Action::none || parts[id].can_be_shot) {
                logic_.meet(id, parts[id].action, Journal::map_start);
            }
        }
        return;
    }
    flood_ = Flood(*terrain, equipment_.abilities(table.moves, level_));
    enter_the_map();
    arrive();
    marksman_ = Marksman(*terrain, false);
}

void Search::enter_the_map() {
    const MapEntities& entities = parts_->entities();
    const auto enter_at = [this](std::span<const EntityId> places) {
        for (const EntityId id : places) {
            send_players_to(id, Journal::map_start);
        }
    };
    for (const Spawn& spawn : parts_->facts().landing().spawns()) {
        if (spawn.starts_on && (team_ == nullptr || team_->spawns_at(entities[spawn.id]))) {
            send_players_to(spawn.id, Journal::map_start);
        }
    }
    const MatchRules& match = entities.game().match;
    for (const Objective& objective : match.objectives) {
        if (objective.starts_at_partner && (team_ == nullptr || team_ == &match.teams[objective.team])) {
            enter_at(entities.of_class(objective.partner));
        }
    }
    if (entrances_.empty() && entities.continues_a_game()) {
        enter_at(entities.of_class(parts_->table().landmark));
    }
    // The game puts players somewhere even when every spawn point is off.
    if (entrances_.empty() && team_ == nullptr) {
        enter_at(entities.where([](const ClassTraits& traits) { return traits.spawn_tier > 0; }));
    }
}

std::optional<EntityId> Search::exit() const {
    std::optional<EntityId> last;
    for (const EntityId id : exits_) {
        if (logic_.fate(id).acted != no_event &&
            (!last || logic_.fate(id).acted > logic_.fate(*last).acted)) {
            last = id;
        }
    }
    return last;
}

Search Search::again_with_only(std::vector<bool> allowed) const {
    Search again(*parts_, terrain_, team_);
    again.logic_.allow_only(std::move(allowed));
    again.are_players_taken_ = are_players_taken_;
    return again;
}

void Search::run(PlayLevel level) {
    level_ = level;
    while (step()) {
    }
}

void Search::run_with(const std::vector<EntityId>& forced) {
    for (const EntityId id : forced) {
        logic_.force(id, logic_.progress().journal.add({Event::Kind::forced, id}, {}));
    }
    run(level_);
}

void Search::run_with_every_doubt(Air* known_air) {
    const Parts& parts = *parts_;
    const auto doubt = [this](EntityId id) {
        return logic_.progress().journal.add({Event::Kind::forced, id}, {});
    };
    are_players_taken_ = true;
    neighbours_ = Neighbours(parts, true);
    for (EntityId id = 0; id < parts.size(); ++id) {
        if (parts[id].may_act_unseen && logic_.fate(id).met == no_event &&
            logic_.fate(id).acted == no_event) {
            logic_.meet(id, parts[id].action, doubt(id));
        }
        // A script may put players wherever it knows an entity to be.
        if (terrain_ != nullptr && parts[id].row->marks_a_place &&
            parts.facts().switching().changes_of(id).open_to_a_script) {
            send_players_to(id, doubt(id));
        }
    }
    run(level_);
    if (terrain_ == nullptr || exit()) {
        return;
    }
    std::optional<Air> own_air;
    Air& air = known_air != nullptr ? *known_air : own_air.emplace(*terrain_);
    for (bool goes_on = true; goes_on && !exit(); run(level_)) {
        goes_on = false;
        air.fill(flood_, progress());
        for (EntityId id = 0; id < parts.size(); ++id) {
            // A gauss gun shoots through walls, and what has a name may be hurt by it.
            const auto is_in_reach = [&] {
                const bool is_named = parts[id].row->supply_key.empty() && parts[id].is_creature() &&
                                      parts.facts().switching().changes_of(id).is_named_by_a_link;
                return equipment_.has_flight || is_named || air.touches(body_of(parts.entities()[id]));
            };
            if (parts[id].can_be_shot && logic_.fate(id).met == no_event && is_in_reach()) {
                logic_.meet(id, parts[id].action, doubt(id));
                goes_on = true;
            }
        }
    }
}

/// The plainest ways come first, so that the reasons make a route that a player would take.
bool Search::step() {
    logic_.run();
    apply_effects();
    if (has_terrain()) {
        flood_.spread(logic_.progress());
        const auto is_for_riding = [this](EntityId id) {
            return logic_.allows(id) && is_meant_to_carry(*parts_, id);
        };
        if (meet_the_reached() || arrive() || flood_.board(logic_.progress(), is_for_riding) ||
            marksman_.shoot(flood_.footholds(), logic_) || respawn()) {
            return true;
        }
    }
    if (!std::exchange(has_started_the_unseen_, true)) {
        logic_.start_the_unseen();
        return true;
    }
    const auto is_allowed = [this](EntityId id) { return logic_.allows(id); };
    return set_off_neighbours() || (has_terrain() && (flood_.board(logic_.progress(), is_allowed) ||
                                                      improve() || shoot_thoroughly()));
}

bool Search::respawn() {
    if (!are_players_taken_ || unused_spawns_.empty()) {
        return false;
    }
    for (const EntityId id : std::exchange(unused_spawns_, {})) {
        send_players_to(id, logic_.progress().journal.add({Event::Kind::action, id, Action::respawn},
                                                          {logic_.switched_on(id)}));
    }
    return true;
}

bool Search::set_off_neighbours() {
    const std::vector<std::pair<EntityId, EventId>> found = neighbours_.take_set_off(logic_);
    for (const auto& [id, cause] : found) {
        logic_.set_off(id, cause);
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
    return Marksman(*terrain_, true).shoot(flood_.footholds(), logic_);
}

bool Search::meet_the_reached() {
    bool any = false;
    for (; met_ < flood_.reached().size(); ++met_) {
        const auto [index, cause] = flood_.reached()[met_];
        const Spot& spot = terrain_->spots()[index];
        if (spot.kind != Spot::Kind::contact || logic_.fate(spot.entity).met != no_event) {
            continue;
        }
        if (const Part& part = (*parts_)[spot.entity]; part.action != Action::none || part.can_be_shot) {
            logic_.meet(spot.entity, part.action != Action::none ? part.action : Action::shoot, cause);
            any = true;
        }
    }
    return any;
}

void Search::send_players_to(EntityId id, EventId cause) {
    // The origin of a teleport's target is at their feet, and that of a spawn point at their waist.
    const bool is_spawn = parts_->entities().traits(id).spawn_tier > 0;
    const Vec3 origin = shape_of(*parts_, id).box.centre() + up(is_spawn ? 1 : feet_under_origin + 1);
    entrances_.push_back({bounds_of(origin, origin), cause, is_spawn});
}

void Search::apply_effects() {
    for (const EntityId id : logic_.take_newly_acted()) {
        const bool is_spawn = parts_->entities().traits(id).spawn_tier > 0;
        const EventId cause = is_spawn ? logic_.switched_on(id) : logic_.fate(id).acted;
        if (terrain_ == nullptr || cause == no_event || has_had_effect_[id]) {
            continue;
        }
        has_had_effect_[id] = true;
        if (is_spawn && (team_ == nullptr || team_->spawns_at(parts_->entities()[id]))) {
            unused_spawns_.push_back(id);
        } else if (!is_spawn) {
            apply_effect(id, cause);
        }
    }
}

void Search::take_equipment(std::string_view classname, EventId cause) {
    const PlayClass* row = parts_->table().classes.find(classname);
    if (row != nullptr && (row->effect == PlayEffect::long_jump || row->effect == PlayEffect::flight)) {
        bool& has_it =
            row->effect == PlayEffect::long_jump ? equipment_.has_long_jump : equipment_.has_flight;
        equipped_ = std::exchange(has_it, true) ? equipped_ : cause;
    }
}

void Search::apply_effect(EntityId id, EventId cause) {
    const MapEntities& entities = parts_->entities();
    const Entity& entity = entities[id];
    const ClassTraits& traits = entities.traits(id);
    const Part& part = (*parts_)[id];
    const PlayTable& table = parts_->table();

    take_equipment(traits.class_key.empty() ? entity.classname : entity.get(traits.class_key), cause);
    for (const Pair& pair :
         traits.has_free_keys && !traits.keys_are_targets ? entity.pairs : std::span<const Pair>{}) {
        take_equipment(pair.key, cause);
    }
    const Abilities before = equipment_.abilities(table.moves, level_);
    if (const double share = entity.number("gravity");
        part.effect == PlayEffect::sets_gravity && share != 0) {
        equipment_.gravity = std::min(equipment_.gravity,
                                      share * parts_->setting(table.settings.gravity, table.moves.gravity));
    } else if (part.effect == PlayEffect::sets_setting &&
               entity.get("m_iszCVarToChange") == table.settings.gravity) {
        equipment_.gravity = std::min(equipment_.gravity, entity.number("message"));
    } else if (part.effect == PlayEffect::sets_setting &&
               entity.get("m_iszCVarToChange") == table.settings.speed) {
        equipment_.speed = std::max(equipment_.speed, entity.number("message"));
    } else if (part.effect == PlayEffect::harms || part.is_unknown) {
        are_players_taken_ = true;
    } else if (part.effect == PlayEffect::crate) {
        equipment_.crate = std::max(equipment_.crate, entity.bounds.size().z);
    }
    equipped_ = before == equipment_.abilities(table.moves, level_) ? equipped_ : cause;

    // What sets an entity's place or target may move a player, a spawn point or a teleport's end.
    bool may_move_players = part.effect == PlayEffect::teleports || part.is_unknown;
    if (traits.target_change != TargetChange::none) {
        const Name* changed = parts_->links().names().find(entity.get("target"));
        const EntityId first =
            changed != nullptr && !changed->bearers.empty() ? changed->bearers.front() : no_entity;
        const bool sets_place = traits.target_change == TargetChange::position ||
                                (!traits.changed_key.empty() && entity.get(traits.changed_key) == "origin");
        may_move_players = first == no_entity ? sets_place
                                              : (*parts_)[first].effect == PlayEffect::teleports ||
                                                    (sets_place && !entities[first].brush_model);
        if (may_move_players && sets_place && !traits.new_value_key.empty()) {
            const Vec3 origin = read_vector(entity.get(traits.new_value_key));
            entrances_.push_back({bounds_of(origin, origin), cause});
        }
    }
    for (const Link& link : may_move_players ? parts_->links().from(id) : std::span<const Link>{}) {
        const bool names_the_place =
            part.effect == PlayEffect::teleports ? link.pair->key == "target" : link.pair->key != "master";
        parts_->for_each_bearer(link.name, [&](EntityId place) {
            if (!names_the_place || (part.is_unknown && !(*parts_)[place].row->marks_a_place) ||
                (traits.target_change != TargetChange::none && link.pair->key == "target")) {
                return;
            }
            send_players_to(place, cause);
            const Vec3 spread = part.row->keeps_offset.holds_for(entity) ? entity.bounds.size() : Vec3{};
            Entrance& entrance = entrances_.back();
            entrance.box = entrance.box.moved(read_vector(entity.get("offset"))).grown(spread);
            entrance.is_sure = part.effect == PlayEffect::teleports && spread == Vec3{};
        });
    }
}

bool Search::arrive() {
    const std::size_t first = std::exchange(arrived_, entrances_.size());
    for (const Entrance& entrance : std::span(entrances_).subspan(first)) {
        flood_.seed(entrance.box, entrance.cause, logic_.progress());
    }
    return first < arrived_;
}

bool Search::improve() {
    const Abilities now = equipment_.abilities(parts_->table().moves, level_);
    if (now == flood_.abilities() || flood_.abilities().flies) {
        return false;
    }
    flood_.improve(now, equipped_, logic_.progress());
    return true;
}

} // namespace maplint
