#include "liblint/jobs/check.h"
#include "liblint/output/findings.h"
#include "libmap/base/wording.h"
#include "tools/maplint/commands.h"
#include <fmt/core.h>

namespace maplint {

Status run_check(Invocation& call) {
    const Outcome outcome = check_paths(call.session);
    Status status = call.status_of(outcome);
    if (const fs::path path = to_path(call.arguments.write_baseline);
        !path.empty() && outcome.failures.empty()) {
        call.console.remark(fmt::format("wrote {} to {}",
                                        counted(store_in_baseline(path, outcome), "finding"), to_utf8(path)));
        status = Status::success;
    } else if (!path.empty()) {
        call.console.error("the baseline was not written, because an input could not be read");
    }
    const std::map<std::string_view, decltype(&write_text)> writers{
        {"text", write_text}, {"json", write_json}, {"sarif", write_sarif}, {"github", write_github}};
    writers.at(call.arguments.format)(outcome, call.console);
    return status;
}

} // namespace maplint
