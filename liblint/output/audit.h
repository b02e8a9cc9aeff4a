#pragma once

#include "liblint/jobs/audit/audit.h"
#include "liblint/output/console.h"

namespace maplint {

/// At most 150 lines, whatever the server's size.
void write_audit_text(const Audit& audit, const Outcome& outcome, Console& console);
void write_audit_json(const Audit& audit, const Outcome& outcome, Console& console);

} // namespace maplint
