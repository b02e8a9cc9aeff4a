#pragma once

#include "liblint/jobs/audit/audit.h"
#include "liblint/jobs/session.h"

namespace maplint {

/// Of the folder that the request names. None, with a failure, when it has no custom map. Throws FileError.
std::optional<std::pair<Audit, Outcome>> audit_server(Session& session);

} // namespace maplint
