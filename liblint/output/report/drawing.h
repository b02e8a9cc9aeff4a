#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/finding.h"

namespace maplint {

/// Where in the map a finding is, if it is anywhere.
std::optional<Vec3> spot_of(const Finding& finding);

/// A side view and a top view, as figures with inline SVG.
std::string draw_views(const MapFacts& facts, const std::vector<Finding>& findings);

} // namespace maplint
