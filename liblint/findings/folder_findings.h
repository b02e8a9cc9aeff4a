#pragma once

#include "liblint/findings/outcome.h"

namespace maplint {

/// Leaves one finding for each fault of a folder. They are found map by map, since ignores and baselines name
/// maps. `hidden` has those that were hidden whole, which count once too.
void join_folder_findings(Outcome& outcome, const std::vector<Finding>& hidden);

} // namespace maplint
