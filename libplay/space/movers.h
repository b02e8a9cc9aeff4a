#pragma once

#include "libplay/map/level.h"

namespace maplint {

/// Where an entity stands at some time.
struct Pose {
    Vec3 origin;
    double yaw = 0;
    std::string_view stop_name; ///< Empty unless it is at a stop of a path.
    bool at_far_end = false;    ///< Of a door's or platform's way.

    /// From the entity's own space to the world's, and back.
    Vec3 to_world(Vec3 point) const { return origin + turned(point, yaw); }
    Vec3 to_local(Vec3 point) const { return turned(point - origin, -yaw); }
};

/// Everywhere that an entity's own movement takes it.
struct Travel {
    std::vector<Pose> stops;                               ///< The first is where it starts.
    std::vector<std::pair<std::size_t, std::size_t>> legs; ///< Stops between which it glides.
    bool cut_short = false;

    /// The stops, then points along the legs, at most `most` in all.
    std::vector<Pose> poses(double spacing, std::size_t most) const;
};

/// With `most_stops` of 1, only where it starts.
Travel travel_of(const Level& level, EntityId id, std::size_t most_stops);

/// Everywhere that it would go if it were fired, and also on each path that another entity may send it along.
Travel widest_travel_of(const Links& links, EntityId id, std::size_t most_stops);

/// Whether the game takes the entity for a solid brush model.
inline bool is_solid_brush(const MapEntities& entities, EntityId id) {
    return entities[id].brush_model && entities.profile(id).is_drawn &&
           is_solid_kind(entities.profile(id).solidity);
}

} // namespace maplint
