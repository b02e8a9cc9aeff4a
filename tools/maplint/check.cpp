#include "liblint/baseline_file.h"
#include "liblint/release/package.h"
#include "libmap/base/staged_file.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"

#include <fmt/core.h>

namespace maplint {
namespace {

Release open_archive(Session& session, const fs::path& path, std::vector<Job>& jobs) {
    const Settings& settings = session.settings_for(path.parent_path());
    Package package = read_package(path);
    const Surroundings& around =
        session.workspace().around_archive(std::move(package.content), path, settings.content_paths);

    for (const File* file : around.search.own->files_in("maps/")) {
        if (iends_with(file->path, ".bsp")) {
            const std::string name(without_extension(file_name_of(file->path)));
            jobs.push_back(
                {{file->display(),
                  name,
                  &around,
                  settings.config ? settings.config->extra_files_of(name) : std::vector<std::string>{},
                  {file}},
                 &settings.policy});
        }
    }
    return {std::move(package.listing), &around, &settings.policy};
}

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
    std::vector<Release> archives;
    const std::vector<Job> jobs = session.jobs([&](const fs::path& archive, std::vector<Job>& all) {
        archives.push_back(open_archive(session, archive, all));
    });

    const Outcome outcome = run_rules(session, {jobs, archives});
    const Options& options = session.options();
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
