#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/release/wider_facts.h"

namespace maplint {

/// Its files are the custom ones on disk that the map needs, and those that its .res lists by hand, as far as
/// they may be published.
MapSummary full_summary_of(const MapFacts& facts);

} // namespace maplint
