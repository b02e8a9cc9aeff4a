#pragma once

#include "liblint/analysis/release/changes.h"
#include "liblint/jobs/session.h"

namespace maplint {

/// Reads the maps in parallel, and runs the rules on them.
Outcome run_rules(Session& session, const Driver::Setup& setup);
/// All the maps and archives that the request names.
Outcome check_paths(Session& session);
/// What other runs stored for other maps stays. Returns how many findings were stored. Throws FileError.
std::size_t store_in_baseline(const fs::path& path, const Outcome& outcome);

} // namespace maplint
