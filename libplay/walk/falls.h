#pragma once

#include "libplay/walk/walker.h"

namespace maplint {

/// A walk off a floor that the player lives through. Both points are their feet.
struct Fall {
    Vec3 edge;
    Vec3 bottom;
};

/// Places from which there may be no way out. Points are the origins of crouching players.
struct Hollows {
    std::function<std::optional<std::size_t>(Vec3)> hollow_at;
    double least_drop = 0;
    /// A fall through such a trigger does not count.
    std::function<bool(EntityId)> may_rescue;
};

/// Walks a player off rims, as the map starts. Throws DamagedTree and TooLarge.
class FallFinder {
public:
    FallFinder(const Level& level, const Bounds& world, Hollows hollows);

    /// From a point on a floor over the hollow, or from a place next to that.
    std::optional<Fall> fall_from(Vec3 rim, std::size_t hollow);

private:
    bool is_plain(const Stance& stance);
    bool is_near_what_turns(Vec3 from, Vec3 to) const;
    std::optional<std::size_t> hollow_after(const Stance& from, const Edge& edge);

    Course course_;
    Hollows hollows_;
};

} // namespace maplint
