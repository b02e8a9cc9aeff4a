#pragma once

#include "liblint/output/console.h"
#include "liblint/release/audit.h"

namespace maplint {

/// At most 150 lines, whatever the server's size.
void write_audit_text(const Audit& audit, const Outcome& outcome, Console& console);
void write_audit_json(const Audit& audit, const Outcome& outcome, Console& console);

} // namespace maplint
