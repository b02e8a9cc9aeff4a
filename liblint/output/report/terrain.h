#pragma once

#include "libbsp/surfaces.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/output/report/view.h"

namespace maplint {

/// The faces that a player would see, where they stand as the map starts.
std::vector<Surface> gather_surfaces(const MapFacts& facts);

/// SVG for the faces that look towards the viewer, from far to near, and the others that it sees edge on.
std::string draw_terrain(const std::vector<Surface>& surfaces, const View& view);

} // namespace maplint
