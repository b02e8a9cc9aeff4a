#include "liblint/jobs/check.h"

#include "liblint/findings/baseline.h"
#include "liblint/jobs/compare/releases.h"
#include "libmap/base/staged_file.h"

namespace maplint {

Outcome run_rules(Session& session, const Driver::Setup& setup) {
    Driver driver(setup);
    session.for_each_map(setup.tasks, "Checking", [&](std::size_t index, const MapFile& file) {
        driver.check_map(index, MapFacts(setup.tasks[index].site, file));
    });
    Outcome outcome = driver.finish();
    check_other_maps(session, setup.earlier, outcome);
    outcome.failures = session.failures();
    return outcome;
}

Outcome check_paths(Session& session) {
    const std::unique_ptr<const EarlierRelease> earlier = open_earlier_release(session);
    std::vector<ArchiveTask> archives;
    std::vector<MapTask> tasks = session.tasks([&](const fs::path& archive, std::vector<MapTask>& all) {
        archives.push_back(open_archive(session, archive, earlier.get(), all));
    });
    compare_with(session, earlier.get(), tasks);
    return run_rules(session, {.tasks = tasks, .releases = archives, .earlier = earlier.get()});
}

std::size_t store_in_baseline(const fs::path& path, const Outcome& outcome) {
    // Another run may write it at the same time.
    const FileLock lock(path);
    Baseline baseline;
    if (std::error_code failure; fs::exists(path, failure) && fs::file_size(path, failure) > 0) {
        baseline = read_baseline(*read_plain_text(*open_file(path), limits::baseline_file));
    }
    baseline.update(outcome);
    write_file(path, baseline_text(baseline));
    return static_cast<std::size_t>(
        std::ranges::count_if(outcome.findings, [](const Finding& one) { return !one.ids.empty(); }));
}

} // namespace maplint
