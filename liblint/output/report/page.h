#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/outcome.h"

namespace maplint {

/// One HTML page that needs no other file.
std::string report_page(const MapFacts& facts, const Outcome& outcome);

} // namespace maplint
