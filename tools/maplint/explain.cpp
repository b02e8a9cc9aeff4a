#include "liblint/output/rule_help.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_explain(Session& session) {
    const Arguments& options = session.options();
    if (options.name.empty()) {
        session.console().write(options.markdown ? rules_markdown() : rule_list());
    } else if (const Rule* rule = find_rule(options.name)) {
        session.console().write(rule_help(*rule));
    } else {
        throw UsageError(no_such_rule(options.name));
    }
    return Status::success;
}

} // namespace maplint
