#pragma once

#include "libmap/map.h"

#include <vector>

namespace maplint {

/// For each entity of a compiled map, the one of its source that it came from. Null where that is not sure.
std::vector<const Entity*> match_source_entities(const Map& compiled, const Map& source);

} // namespace maplint
