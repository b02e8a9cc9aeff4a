#include "libplay/map/level.h"
#include "libplay/run/instance.h"

// A player who joins stands still, and so only touches what they are put into. One of a walk is moved from
// outside.
namespace maplint {

bool Run::is_active_spawn_point(EntityId id) const {
    return state_.entities[id].exists && state_.entities[id].is_on && !is_locked(id);
}

std::vector<EntityId> Run::spawn_points() const {
    std::vector<EntityId> points = level_->spawn_points();
    std::erase_if(points, [this](EntityId id) { return !is_active_spawn_point(id); });
    return points;
}

void Run::join() {
    guarded([this] {
        state_.player.emplace();
        state_.queue.emplace(std::pair(state_.frame, the_player), Task{the_player});
        const Signal signal{.activator = the_player, .caller = the_player};
        send("game_playerjoin", signal);
        respawn_player();
        send("game_playerspawn", signal);
    });
}

void Run::spawn_at(EntityId spawn_point) {
    guarded([&] {
        const Signal signal{.activator = the_player, .caller = the_player};
        if (!state_.player) {
            state_.player.emplace();
            send("game_playerjoin", signal);
        }
        appear_at(spawn_point);
        send("game_playerspawn", signal);
    });
}

void Run::move_player(Vec3 origin, Vec3 angles) {
    if (state_.player) {
        state_.player->origin = origin;
        state_.player->angles = angles;
    }
}

void Run::operate(EntityId id) {
    const std::shared_ptr<const AlteredEntity> kept = state_.entities[id].altered;
    guarded([&] { nest(id, [&] { behaviour_of(id).operate({*this, id}); }); });
}

void Run::appear_at(EntityId spawn_point) {
    place_player(origin_of(spawn_point) + up(1), angles_of(spawn_point));
    if (presumes_) {
        nest(spawn_point, [&] { behaviour_of(spawn_point).touch({*this, spawn_point}); });
    }
    if (state_.player) {
        state_.player->has_respawned = true;
        state_.player->touching.push_back(spawn_point);
    }
}

void Run::respawn_player() {
    std::vector<EntityId> points = spawn_points();
    spend(level_->spawn_points().size() / 8);
    // The game puts players somewhere even when every spawn point is off.
    points.insert(points.end(), level_->spawn_points().begin(), level_->spawn_points().end());
    if (state_.player && !points.empty()) {
        appear_at(points.front());
    }
}

void Run::place_player(Vec3 origin, Vec3 angles) {
    const std::uint32_t placings = state_.player ? state_.player->placings + 1 : 1;
    PlayerState& player = state_.player.emplace(PlayerState{origin, angles, {}, placings});
    if (presumes_) {
        return;
    }
    spend(level_->size() / 8);
    for (EntityId id = 0; id < level_->size(); ++id) {
        if ((*level_)[id].touch != Touch::nothing && player_touches(id)) {
            player.touching.push_back(id);
        }
    }
}

bool Run::player_touches(EntityId id) const {
    const Entity& entity = level_->entities()[id];
    const Vec3 local = origin_of(the_player) - origin_of(id);
    if (!state_.player || !entity.brush_model ||
        !entity.bounds.grown(half_size(Hull::standing)).overlaps(bounds_of(local, local))) {
        return false;
    }
    const Hulls* hulls = level_->hulls();
    return hulls == nullptr || hulls->contents(*entity.brush_model, Hull::standing, local) == Contents::solid;
}

void Run::touch_triggers() {
    constexpr Frame frames_between_touches = 10;
    state_.queue.emplace(std::pair(state_.frame + frames_between_touches, the_player), Task{the_player});
    if (!state_.player) {
        return;
    }
    const std::vector<EntityId> touched = state_.player->touching;
    // A spawn point acts once for each time that a player appears at it.
    std::erase_if(state_.player->touching,
                  [this](EntityId id) { return (*level_)[id].touch == Touch::nothing; });
    for (const EntityId id : touched) {
        const std::shared_ptr<const AlteredEntity> kept = state_.entities[id].altered;
        if (state_.entities[id].exists) {
            nest(id, [&] { behaviour_of(id).touch({*this, id}); });
        }
    }
}

} // namespace maplint
