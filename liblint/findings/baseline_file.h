#pragma once

#include "liblint/findings/baseline.h"

namespace maplint {

/// Reads any version so far. Throws FileError.
Baseline read_baseline(const Source& source);

/// One entry on each line, in order, so that a change to it reads well in a diff.
std::string baseline_text(const Baseline& baseline);

} // namespace maplint
