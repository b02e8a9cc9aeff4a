#pragma once

#include "liblint/policy.h"

namespace maplint {

/// Throws FileError.
Baseline read_baseline(const Source& source);

/// One finding on each line, in order, so that a change to it reads well in a diff.
std::string baseline_text(const Baseline& baseline);

} // namespace maplint
