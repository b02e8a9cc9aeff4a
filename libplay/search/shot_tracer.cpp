#include "libplay/search/shot_tracer.h"

#include <algorithm>

namespace maplint {

Bounds body_of(const Entity& entity) {
    return entity.brush_model ? box_of(entity).grown({1, 1, 1})
                              : bounds_of(entity.origin() + up(16), entity.origin() + up(48));
}

ShotTracer::ShotTracer(const Terrain& terrain, Aim aim)
    : terrain_(&terrain), is_thorough_(aim == Aim::thorough), sights_left_(is_thorough_ ? 130'000 : 40'000) {
    const Level& level = terrain.level();
    const auto matters = [&](EntityId id) {
        const bool fires = !level.links().from(id).empty();
        return level[id].can_be_shot &&
               (fires ? aim != Aim::at_covers : terrain.blocks(id) && aim != Aim::at_targets);
    };
    for (EntityId id = 0; id < level.size(); ++id) {
        if (matters(id)) {
            targets_.push_back({id, id});
        }
        const Name* actor =
            level[id].brings_its_leader ? level.links().names().find(level[id].leader) : nullptr;
        if (actor == nullptr) {
            continue;
        }
        const std::optional<EntityId> maker =
            actor->maker != nullptr ? level.entities().id_of(*actor->maker) : std::nullopt;
        // The game takes the first that is free.
        constexpr std::size_t most_actors = 16;
        std::vector<EntityId> actors(actor->bearers.begin(),
                                     actor->bearers.begin() +
                                         std::min(std::ssize(actor->bearers), std::ptrdiff_t{most_actors}));
        actors.push_back(maker.value_or(0));
        for (const EntityId monster : actors) {
            if (level[monster].is_creature && matters(monster)) {
                targets_.push_back({monster, id});
            }
        }
    }
}

std::size_t ShotTracer::shells_around(const Target& target, const Propagation& propagation) {
    const Vec3 middle = body_of(terrain_->level().entities()[target.place]).centre();
    sights_left_ -= std::ssize(terrain_->obstacles()) / 1'024;
    return static_cast<std::size_t>(std::ranges::count_if(terrain_->obstacles(), [&](const Obstacle& other) {
        return other.owner != target.id && other.bounds.overlaps(bounds_of(middle, middle)) &&
               propagation.milestones(other.owner).open == no_event;
    }));
}

bool ShotTracer::can_see(Vec3 eyes, Vec3 aim, EntityId id, const Propagation& propagation) const {
    const Hulls& hulls = terrain_->hulls();
    // A monster sees through all that is not drawn as Normal.
    const auto is_seen_through = [&](EntityId other) {
        return terrain_->level()[id].stimulus == Stimulus::sight &&
               (terrain_->level().entities()[other].integer("rendermode") != 0 ||
                !terrain_->level()[other].is_drawn);
    };
    const Bounds line = bounds_of(eyes, aim);
    return !hulls.trace(0, Hull::point, eyes, aim).hit() &&
           std::ranges::none_of(terrain_->obstacles(), [&](const Obstacle& other) {
               return other.bounds.overlaps(line) && other.owner != id && !is_seen_through(other.owner) &&
                      propagation.milestones(other.owner).open == no_event &&
                      hulls.trace(other.model, Hull::point, eyes - other.origin, aim - other.origin).hit();
           });
}

bool ShotTracer::can_hit(const Foothold& from, const Target& target, const Propagation& propagation) {
    constexpr double farthest = 3'072;
    constexpr double farthest_heard = 1'536;
    const EntityId id = target.id;
    const std::uint32_t turn = from.cell;
    constexpr double crouching_eyes = 12;
    constexpr double standing_eyes = 46;
    constexpr double jumping_eyes = 91;
    const Bounds body = body_of(terrain_->level().entities()[target.place]);
    const auto sees_from = [&](Vec3 eyes) {
        const Vec3 aim = lerp(body.nearest_to(eyes), body.centre(), 0.01);
        return --sights_left_ > 0 && can_see(eyes, aim, id, propagation);
    };
    const Vec3 middle = from.box.centre();
    if (length(body.nearest_to(middle) - middle) > farthest) {
        return false;
    }
    if (terrain_->level()[id].stimulus == Stimulus::sound && length(from.box.gap_to(body)) < farthest_heard) {
        return true;
    }
    // Only an end of it may show beside what stands in front.
    const auto sees_a_corner = [&] {
        const Vec3 corner{(turn & 1U) != 0 ? body.min.x : body.max.x,
                          (turn & 2U) != 0 ? body.min.y : body.max.y, body.max.z};
        const Vec3 aim = lerp(corner, body.centre(), 0.1);
        return --sights_left_ > 0 &&
               can_see(from.box.nearest_to(aim) + up(standing_eyes), aim, id, propagation);
    };
    const Vec3 nearest = from.box.nearest_to(body.centre());
    return sees_from(middle + up(is_thorough_ ? standing_eyes : crouching_eyes)) ||
           (is_thorough_ && (sees_from(nearest + up(crouching_eyes)) ||
                             sees_from(nearest + up(jumping_eyes)) || sees_a_corner()));
}

bool ShotTracer::shoot(const std::vector<Foothold>& footholds, Propagation& propagation) {
    const std::size_t most_tries = is_thorough_ ? 1'000 : 48;
    bool any = false;
    std::erase_if(targets_, [&](Target& target) {
        const Milestones& milestones = propagation.milestones(target.id);
        const bool is_creature = terrain_->level()[target.id].is_creature;
        const EventId brought = propagation.milestones(target.place).acted;
        const bool is_done = milestones.met != no_event || !propagation.allows(target.id);
        if (is_done || (is_creature && (milestones.acted == no_event || brought == no_event))) {
            return is_done;
        }
        // What a shell has hidden is tried again from everywhere once that is gone.
        if (const std::size_t shells = sights_left_ > 0 && (target.tried == 0 || target.shells > 0)
                                           ? shells_around(target, propagation)
                                           : target.shells;
            std::exchange(target.shells, shells) > shells) {
            target.tried = 0;
        }
        const std::size_t first = std::exchange(target.tried, footholds.size());
        const std::size_t apart = 1 + ((footholds.size() - first) / most_tries);
        for (std::size_t at = first + (target.id % apart); at < footholds.size() && sights_left_ > 0;
             at += apart) {
            if (can_hit(footholds[at], target, propagation)) {
                propagation.meet(target.id, is_creature ? Action::kill : Action::shoot,
                                 target.place == target.id
                                     ? footholds[at].event
                                     : propagation.progress().journal.join(footholds[at].event, brought));
                any = true;
                return true;
            }
        }
        return false;
    });
    return any;
}

} // namespace maplint
