#pragma once

#include "libmap/map.h"

namespace maplint {

bool is_rmf(std::string_view start);

/// Reads Hammer's own format, versions 1.6 to 2.2, hidden objects included. Throws FileError.
Map read_rmf(const std::shared_ptr<const Source>& source);

} // namespace maplint
