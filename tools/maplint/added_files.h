#pragma once

#include "tools/maplint/session.h"

namespace maplint {

/// What `pack --add` names. Throws FileError, also for a file that would be of no use, unless --force is
/// given.
PackList find_added_files(Session& session, const std::vector<MapTask>& jobs);

} // namespace maplint
