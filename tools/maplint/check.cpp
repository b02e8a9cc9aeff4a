#include "liblint/findings/baseline_file.h"
#include "libmap/base/staged_file.h"
#include "libmap/base/wording.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/releases.h"

#include <fmt/core.h>

namespace maplint {
namespace {

Status write_new_baseline(Session& session, const Outcome& outcome) {
    const fs::path path = to_path(session.options().write_baseline);
    if (!outcome.failures.empty()) {
        session.console().error("the baseline was not written, because an input could not be read");
        return Status::unusable;
    }
    // What another run stored for other maps stays, even one that runs at the same time.
    const FileLock lock(path);
    Baseline baseline;
    if (std::error_code failure; fs::exists(path, failure) && fs::file_size(path, failure) > 0) {
        baseline = read_baseline(*read_plain_text(*open_file(path), limits::baseline_file));
    }
    baseline.update(outcome);
    write_file(path, baseline_text(baseline));
    const auto stored =
        std::ranges::count_if(outcome.findings, [](const Finding& one) { return !one.ids.empty(); });
    session.console().remark(
        fmt::format("wrote {} to {}", counted(static_cast<std::size_t>(stored), "finding"), to_utf8(path)));
    return Status::success;
}

} // namespace

Status run_check(Session& session) {
    const std::unique_ptr<const EarlierRelease> earlier = open_earlier_release(session);
    std::vector<ArchiveTask> archives;
    std::vector<MapTask> jobs = session.jobs([&](const fs::path& archive, std::vector<MapTask>& all) {
        archives.push_back(open_archive(session, archive, earlier.get(), all));
    });
    compare_with(earlier.get(), jobs, session.console());

    const Outcome outcome =
        run_rules(session, {.jobs = jobs, .releases = archives, .earlier = earlier.get()});
    const Arguments& options = session.options();
    std::optional<Status> status;
    if (!options.write_baseline.empty()) {
        status = write_new_baseline(session, outcome);
    }
    const std::map<std::string_view, decltype(&write_text)> writers{
        {"text", write_text}, {"json", write_json}, {"sarif", write_sarif}, {"github", write_github}};
    writers.at(options.format)(outcome, session.console());
    return status.value_or(status_of(outcome, options.strict));
}

} // namespace maplint
