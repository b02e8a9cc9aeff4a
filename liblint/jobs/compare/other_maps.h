#pragma once

#include "liblint/jobs/session.h"

namespace maplint {

/// Checks the other maps of the server that --against names, with and without the release's files. The errors
/// that they have only with them are added to the outcome.
void check_other_maps(Session& session, const EarlierRelease* earlier, Outcome& outcome);

} // namespace maplint
