#pragma once

#include "libmap/map.h"

namespace maplint {

bool is_jmf(std::string_view start);

/// Reads J.A.C.K.'s own format, versions 121 and 122, hidden objects included. Throws FileError.
Map read_jmf(const std::shared_ptr<const Source>& source);

} // namespace maplint
