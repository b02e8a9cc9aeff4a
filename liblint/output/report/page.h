#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/finding.h"

namespace maplint {

/// One HTML page that needs no other file.
std::string report_page(const MapFacts& facts, const std::vector<Finding>& findings);

} // namespace maplint
