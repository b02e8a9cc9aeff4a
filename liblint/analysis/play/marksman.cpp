#include "liblint/analysis/play/marksman.h"

#include <algorithm>

namespace maplint {

Bounds body_of(const Entity& entity) {
    return entity.brush_model ? box_of(entity).grown({1, 1, 1})
                              : bounds_of(entity.origin() + up(16), entity.origin() + up(48));
}

Marksman::Marksman(const Terrain& terrain, bool is_thorough)
    : terrain_(&terrain), is_thorough_(is_thorough), sights_left_(is_thorough ? 100'000 : 40'000) {
    const Parts& parts = terrain.parts();
    for (EntityId id = 0; id < parts.size(); ++id) {
        if (parts[id].can_be_shot && (terrain.blocks(id) || !parts.links().from(id).empty())) {
            targets_.push_back({id});
        }
    }
}

bool Marksman::can_see(Vec3 eyes, Vec3 aim, EntityId id, const Logic& logic) const {
    const Hulls& hulls = terrain_->hulls();
    const Bounds line = bounds_of(eyes, aim);
    return !hulls.trace(0, Hull::point, eyes, aim).hit() &&
           std::ranges::none_of(terrain_->obstacles(), [&](const Obstacle& other) {
               return other.bounds.overlaps(line) && other.owner != id &&
                      logic.fate(other.owner).open == no_event &&
                      hulls.trace(other.model, Hull::point, eyes - other.origin, aim - other.origin).hit();
           });
}

bool Marksman::can_hit(const Foothold& from, EntityId id, const Logic& logic) {
    constexpr double farthest = 3'072;
    constexpr double crouching_eyes = 12;
    constexpr double standing_eyes = 46;
    constexpr double jumping_eyes = 91;
    const Bounds body = body_of(terrain_->parts().entities()[id]);
    const auto sees_from = [&](Vec3 eyes) {
        const Vec3 aim = lerp(body.nearest_to(eyes), body.centre(), 0.01);
        return --sights_left_ > 0 && can_see(eyes, aim, id, logic);
    };
    const Vec3 middle = from.box.centre();
    if (length(body.nearest_to(middle) - middle) > farthest) {
        return false;
    }
    const Vec3 nearest = from.box.nearest_to(body.centre());
    return sees_from(middle + up(is_thorough_ ? standing_eyes : crouching_eyes)) ||
           (is_thorough_ &&
            (sees_from(nearest + up(crouching_eyes)) || sees_from(nearest + up(jumping_eyes))));
}

bool Marksman::shoot(const std::vector<Foothold>& footholds, Logic& logic) {
    const std::size_t most_tries = is_thorough_ ? 1'000 : 48;
    bool any = false;
    std::erase_if(targets_, [&](Target& target) {
        const Fate& fate = logic.fate(target.id);
        const bool is_creature = terrain_->parts()[target.id].is_creature();
        const bool is_done = fate.met != no_event || !logic.allows(target.id);
        if (is_done || (is_creature && fate.acted == no_event)) {
            return is_done;
        }
        const std::size_t first = std::exchange(target.tried, footholds.size());
        const std::size_t apart = 1 + ((footholds.size() - first) / most_tries);
        for (std::size_t at = first + (target.id % apart); at < footholds.size() && sights_left_ > 0;
             at += apart) {
            if (can_hit(footholds[at], target.id, logic)) {
                logic.meet(target.id, is_creature ? Action::kill : Action::shoot, footholds[at].event);
                any = true;
                return true;
            }
        }
        return false;
    });
    return any;
}

} // namespace maplint
