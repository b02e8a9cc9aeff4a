#pragma once

#include "liblint/findings/finding.h"

namespace maplint {

/// A card for each finding, with all its places and all that its message lists.
std::string findings_list(const std::vector<Finding>& findings);

} // namespace maplint
