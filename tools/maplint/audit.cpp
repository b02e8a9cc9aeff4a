#include "liblint/output/audit.h"
#include "liblint/jobs/audit/audit.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_audit(Invocation& call) {
    const std::optional<std::pair<Audit, Outcome>> result = audit_server(call.session);
    if (!result) {
        return Status::unusable;
    }
    (call.arguments.format == "json" ? write_audit_json : write_audit_text)(result->first, result->second,
                                                                            call.console);
    return call.status_of(result->second);
}

} // namespace maplint
