#include "libplay/walk/reach.h"

namespace maplint {
namespace {

constexpr double crouching_eyes = 12;
constexpr double standing_waist = 18;
constexpr double standing_eyes = 46;

} // namespace

Reach::Reach(Scene& scene, const Run& run, EntityId id) : scene_(&scene), collider_(scene.collider_of(id)) {
    const Entity& entity = scene.level().entities()[id];
    const Profile& profile = scene.level()[id];
    is_ranged_ = profile.can_be_shot && (profile.action != Action::touch || !entity.brush_model);
    is_used_ = !profile.is_creature && profile.action != Action::smash && profile.action != Action::shoot &&
               profile.action != Action::none;
    Vec3 origin = run.origin_of(id);
    if (collider_ != no_collider && scene.colliders()[collider_].is_present) {
        box_ = scene.colliders()[collider_].reach.grown((half_size(Hull::crouching) + Vec3{1, 1, 1}) * -1);
    } else if (entity.brush_model) {
        box_ = entity.bounds.moved(origin);
    } else if (profile.is_creature) {
        box_ = Bounds{{-12, -12, -12}, {12, 12, 48}}.moved(origin);
    } else {
        constexpr double deepest_drop = 256;
        origin.z -= deepest_drop *
                    scene.trace(origin + up(1), origin - up(deepest_drop), {}, Hull::point).trace.fraction;
        box_ = Bounds{{-8, -8, 2}, {8, 8, 18}}.moved(origin);
    }
}

Reach::Result Reach::line(Vec3 origin, Vec3 aim, double slack) const {
    Result result;
    const double headroom =
        standing_eyes * scene_->trace(origin, origin + up(standing_eyes), {}, Hull::point).trace.fraction;
    for (const double height : {std::max(headroom - 1, crouching_eyes), crouching_eyes}) {
        const Vec3 eyes = origin + up(height);
        const Hit hit = scene_->trace(eyes, aim, {}, Hull::point);
        const Vec3 end = lerp(eyes, aim, hit.trace.fraction);
        if (!hit.trace.hit() || (hit.collider != no_collider && hit.collider == collider_) ||
            (!hit.trace.starts_solid && length(box_.nearest_to(end) - end) <= slack)) {
            return {.is_reached = true};
        }
        if (hit.collider != no_collider && scene_->colliders()[hit.collider].yields &&
            !hit.trace.starts_solid &&
            scene_->level()[scene_->colliders()[hit.collider].entity].action == Action::smash) {
            const Hit behind = scene_->trace(eyes, aim, {.passes = hit.collider}, Hull::point);
            const Vec3 far = lerp(eyes, aim, behind.trace.fraction);
            if (length(box_.nearest_to(far) - far) <= slack) {
                result = {true, hit.collider};
            }
        }
    }
    return result;
}

Reach::Result Reach::by_hand(Vec3 origin, bool passes_walls) const {
    // A button is often sunk into its panel.
    constexpr double deepest = 8;
    const Vec3 waist = origin + up(standing_waist);
    const double distance =
        std::min(length(box_.nearest_to(origin) - origin), length(box_.nearest_to(waist) - waist));
    if (!(distance <= arm)) {
        return {};
    }
    if (passes_walls && is_used_) {
        return {.is_reached = true};
    }
    const Vec3 aim = lerp(box_.nearest_to(waist), box_.centre(), 0.1);
    const Result result = line(origin, aim, is_used_ ? deepest : 0.1);
    return result.is_reached ? result : line(origin, box_.centre(), is_used_ ? deepest : 0.1);
}

Reach::Result Reach::by_shot(Vec3 origin) const {
    const Vec3 centre = box_.centre();
    for (const Vec3 aim : {centre, lerp(box_.nearest_to(origin + up(standing_eyes)), centre, 0.1),
                           centre + up(0.45 * box_.size().z)}) {
        if (const Result result = line(origin, aim, 0.1); result.is_reached) {
            return result;
        }
    }
    return {};
}

} // namespace maplint
