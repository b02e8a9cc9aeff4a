#pragma once

#include "liblint/analysis/play/route.h"

#include <map>

namespace maplint {

/// Where the player's feet are at one time.
struct TourPoint {
    double time = 0;
    Vec3 feet;
    Gait by = Gait::spawn;
    bool is_crouched = false;
};

/// Where an entity is at one time. Until the next, it moves evenly.
struct Keyframe {
    double time = 0;
    Vec3 origin;
    Vec3 angles;
    bool is_there = true;
};

struct TourStep {
    RouteStep step;
    std::optional<double> time; ///< None for one that the walk did not get to.
};

/// The route in time, to be watched. The walks of a map's teams follow each other.
struct Tour {
    std::vector<TourPoint> path;
    std::vector<TourStep> steps; ///< For a blocked map, those that were walked.
    std::map<EntityId, std::vector<Keyframe>>
        tracks;               ///< Of the brushes that move or go, and of what catches watch.
    std::optional<Vec3> stop; ///< A floor near which players are stopped.
};

Tour find_tour(const MapFacts& facts);
/// Where the entity is in that state, once any move that it has begun is left out.
Keyframe keyframe_of(const Level& level, const RunState& state, EntityId id);

} // namespace maplint
