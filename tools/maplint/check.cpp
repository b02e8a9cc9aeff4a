#include "liblint/baseline_file.h"
#include "liblint/release/pack.h"
#include "liblint/release/package.h"
#include "liblint/rules/run_rules.h"
#include "libmap/base/staged_file.h"
#include "libmap/content/asset_path.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"

namespace maplint {
namespace {

/// An archive, whose maps are the jobs from `first_job` up to `end_job`.
struct OpenArchive {
    PackageListing listing;
    const Surroundings* around = nullptr;
    const Policy* policy = nullptr;
    std::size_t first_job = 0;
    std::size_t end_job = 0;
};

OpenArchive open_archive(Session& session, const fs::path& path, std::vector<Job>& jobs) {
    const Settings& settings = session.settings_for(path.parent_path());
    Package package = read_package(path);
    const Surroundings& around =
        session.workspace().around_archive(std::move(package.content), path, settings.content_paths);
    const std::size_t first_job = jobs.size();
    for (const File* file : around.search.own->files_in("maps/")) {
        if (iends_with(file->path, ".bsp")) {
            const std::string name(without_extension(file_name_of(file->path)));
            jobs.push_back(
                {{file->display(), name, &around,
                  settings.config ? settings.config->extra_files_of(name) : std::vector<std::string>{}, file},
                 &settings.policy});
        }
    }
    return {std::move(package.listing), &around, &settings.policy, first_job, jobs.size()};
}

std::vector<Finding> check_archive(const OpenArchive& archive, const std::vector<PackList>& packed) {
    StringSet needed;
    bool all_were_read = archive.end_job > archive.first_job;
    for (std::size_t job = archive.first_job; job < archive.end_job; ++job) {
        all_were_read = all_were_read && !packed[job].empty();
        for (const auto& [path, file] : packed[job]) {
            needed.insert(lower(path));
        }
    }
    Reporter report(*archive.policy, "");
    check_package(archive.listing, archive.around->search, all_were_read ? &needed : nullptr, report);
    return report.take();
}

Status write_new_baseline(Session& session, const Outcome& outcome) {
    const fs::path path = to_path(session.options().write_baseline);
    if (!outcome.failures.empty()) {
        session.console().error("the baseline was not written, because an input could not be read");
        return Status::unusable;
    }
    // What an earlier run stored for other maps stays.
    Baseline baseline;
    if (std::error_code failure; fs::exists(path, failure) && fs::file_size(path, failure) > 0) {
        baseline = read_baseline(*read_plain_text(*open_file(path), limits::baseline_file));
    }
    baseline.by_map.erase("");
    for (const CheckedMap& map : outcome.maps) {
        baseline.by_map.erase(baseline_name_of(map.path));
    }
    baseline.add(outcome.findings);
    write_file(path, baseline_text(baseline));
    session.console().remark(
        fmt::format("wrote {} to {}", counted(outcome.findings.size(), "finding"), to_utf8(path)));
    return Status::success;
}

} // namespace

Status run_check(Session& session) {
    std::vector<Job> jobs;
    std::vector<OpenArchive> archives;
    for (const fs::path& input : session.inputs()) {
        try {
            if (is_archive_name(to_utf8(input.filename()))) {
                archives.push_back(open_archive(session, input, jobs));
            } else {
                jobs.push_back(session.job_for(input));
            }
        } catch (const FileError& error) {
            session.fail(error.what());
        }
    }
    session.tell_surroundings(jobs);

    std::vector<PackList> packed(jobs.size());
    Outcome outcome = check_jobs(session, jobs, [&](std::size_t index, const MapFacts& facts) {
        if (facts.search().fresh_server) {
            packed[index] = files_to_pack(facts);
        }
    });
    std::vector<Finding> of_archives;
    for (const OpenArchive& archive : archives) {
        std::ranges::move(check_archive(archive, packed), std::back_inserter(of_archives));
    }
    outcome.findings.insert(outcome.findings.begin(), of_archives.begin(), of_archives.end());

    const Options& options = session.options();
    std::optional<Status> status;
    if (!options.write_baseline.empty()) {
        status = write_new_baseline(session, outcome);
    }
    for (const Settings* settings : session.settings_in_use()) {
        Policy policy = settings->policy;
        policy.ignores.clear();
        Reporter report(policy, "");
        check_ignores(settings->policy, report);
        std::ranges::move(report.take(), std::back_inserter(outcome.findings));
    }
    const std::map<std::string_view, decltype(&write_text)> writers{
        {"text", write_text}, {"json", write_json}, {"sarif", write_sarif}, {"github", write_github}};
    writers.at(options.format)(outcome, session.console());
    return status.value_or(status_of(outcome, options.strict));
}

} // namespace maplint
