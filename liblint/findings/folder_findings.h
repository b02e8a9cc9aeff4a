#pragma once

#include "liblint/findings/outcome.h"

namespace maplint {

/// Leaves one finding for each fault of a folder. They are found map by map, since ignores and baselines name
/// maps. It counts `hidden` too, which is from Reporter::hidden_findings().
void join_folder_findings(Outcome& outcome, const std::vector<std::optional<FolderFault>>& hidden);

} // namespace maplint
