#pragma once

#include "libmap/map.h"

namespace maplint {

/// Reads a .map with Valve 220 or Quake faces, by the compiler's grammar.
Map read_map_text(const std::shared_ptr<const Source>& source);

bool is_rmf(std::string_view start);

/// Reads Hammer's own format, versions 1.6 to 2.2, hidden objects included. Throws FileError.
Map read_rmf(const std::shared_ptr<const Source>& source);

bool is_jmf(std::string_view start);

/// Reads J.A.C.K.'s own format, versions 121 and 122, hidden objects included. Throws FileError.
Map read_jmf(const std::shared_ptr<const Source>& source);

} // namespace maplint
