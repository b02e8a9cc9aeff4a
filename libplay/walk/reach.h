#pragma once

#include "libplay/walk/scene.h"

namespace maplint {

/// Something that a player uses, takes or shoots from where they stand.
class Reach {
public:
    struct Result {
        bool is_reached = false;
        ColliderId cover = no_collider; ///< What they must break first.
    };

    Reach(Scene& scene, const Run& run, EntityId id);

    const Bounds& box() const { return box_; }
    bool is_ranged() const { return is_ranged_; }
    /// The engine lets a player use things through a wall, which mappers seldom mean.
    Result by_hand(Vec3 origin, bool passes_walls) const;
    Result by_shot(Vec3 origin) const;

    static constexpr double arm = 62;

private:
    Result line(Vec3 origin, Vec3 aim, double slack) const;

    Scene* scene_;
    ColliderId collider_;
    Bounds box_;
    bool is_used_;
    bool is_ranged_;
};

} // namespace maplint
