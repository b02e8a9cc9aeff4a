#pragma once

#include "libmap/map.h"

namespace maplint {

/// Reads a .map with Valve 220 or Quake faces, by the compiler's grammar.
Map read_map_text(const std::shared_ptr<const Source>& source);

} // namespace maplint
