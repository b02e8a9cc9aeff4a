#pragma once

#include "liblint/jobs/pack/pack.h"

namespace maplint {

/// What `pack --add` names. Throws FileError, also for a file that would be of no use, unless --force is
/// given.
PackList find_added_files(Session& session, const PackOptions& options, const std::vector<MapTask>& tasks);

} // namespace maplint
