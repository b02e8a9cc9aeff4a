#pragma once

#include "liblint/output/findings.h"
#include "tools/maplint/session.h"

// What check, pack and report share.
namespace maplint {

std::vector<Finding> findings_of(const MapFacts& facts, const Policy& policy);

/// Checks the maps, and the FGDs and ignores that they use. `also` sees each map while it is in memory.
Outcome check_jobs(Session& session, const std::vector<Job>& jobs,
                   const std::function<void(std::size_t, const MapFacts&)>& also);

Status status_of(const Outcome& outcome, bool strict);

} // namespace maplint
