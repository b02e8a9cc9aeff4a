#include "liblint/output/rule_help.h"
#include "liblint/rules/all_rules.h"
#include "tools/maplint/commands.h"

namespace maplint {

Status run_explain(Invocation& call) {
    const Arguments& arguments = call.arguments;
    if (arguments.name.empty()) {
        call.console.write(arguments.markdown ? rules_markdown() : rule_list());
    } else if (const Rule* rule = all_rules().find(arguments.name)) {
        call.console.write(rule_help(*rule));
    } else {
        throw UsageError(all_rules().no_such_rule(arguments.name));
    }
    return Status::success;
}

} // namespace maplint
