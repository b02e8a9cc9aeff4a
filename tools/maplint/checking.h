#pragma once

#include "liblint/output/findings.h"
#include "tools/maplint/session.h"

// What check, pack and report share.
namespace maplint {

/// Reads the maps in parallel, and runs the rules on them.
Outcome run_rules(Session& session, const Driver::Setup& setup);

Status status_of(const Outcome& outcome, bool strict);

} // namespace maplint
