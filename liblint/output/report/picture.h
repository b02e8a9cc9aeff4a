#pragma once

#include "liblint/analysis/play/tour.h"
#include "liblint/output/json.h"

namespace maplint {

/// What the page's scripts draw from. map-data.js has the types.
struct Picture {
    std::string data;    ///< JSON that is safe inside a script element.
    std::string bytes;   ///< Faces, light and textures: deflated, in base 64.
    std::string legend;  ///< An item for each kind of mark.
    std::string remarks; ///< Sentences on what it lacks.
};

Picture picture_of(const MapFacts& facts, const Tour& tour);

/// Whole units are enough for all but the faces.
Json place_json(Vec3 point);
/// The catches, spawn points, trigger_hurts, the route, pits and a leak. Adds an item to `legend` for each
/// kind.
Json marks_json(const MapFacts& facts, const Tour& tour, std::string& legend);

} // namespace maplint
