#pragma once

#include "liblint/jobs/session.h"

namespace maplint {

/// Adds a job for each custom map that the tasks lead to, however far. Returns a line for each map that was
/// met: by which exit, and why it was left out if it was.
std::vector<std::string> add_campaign(Session& session, std::vector<MapTask>& tasks);

} // namespace maplint
