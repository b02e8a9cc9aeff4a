#pragma once

#include "liblint/findings/baseline.h"

namespace maplint {

PartialEntry migrate_from_version_1(const std::string& map, const OccurrenceId& stored, std::size_t count);

} // namespace maplint
