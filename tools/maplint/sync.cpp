#include "liblint/output/diff.h"
#include "libmap/base/wording.h"
#include "tools/maplint/commands.h"

#include <fmt/core.h>

#include <set>

namespace maplint {
namespace {

void write_advice(Console& console, std::string_view map, std::string_view label, Style style,
                  std::string_view text) {
    const std::vector<std::string_view> parts = lines(text);
    console.write(fmt::format("{}: {}: {}\n", console.styled(map, Style::strong),
                              console.styled(label, style), printable(parts.front())));
    for (const std::string_view part : std::span(parts).subspan(1)) {
        console.line(part);
    }
}

std::string summary_of(std::size_t changed, std::size_t unfinished, bool only_check) {
    std::string done = unfinished == 0 ? "Nothing to change" : "Nothing was changed";
    if (changed > 0) {
        done = fmt::format("{} {}", only_check ? "Would write" : "Wrote", counted(changed, "file"));
    }
    return unfinished == 0 ? done + "."
                           : fmt::format("{}; {} could not be finished.", done, counted(unfinished, "map"));
}

/// A map's source and its .bsp share their side files, and the .bsp knows more.
std::vector<Job> one_job_for_each_map(std::vector<Job> jobs) {
    std::map<std::pair<const Root*, std::string>, std::size_t> index_by_map;
    std::vector<Job> kept;
    for (Job& job : jobs) {
        const auto [known, is_new] =
            index_by_map.try_emplace({job.site.search().own, lower(job.site.name)}, kept.size());
        if (is_new) {
            kept.push_back(std::move(job));
        } else if (iends_with(job.site.path, ".bsp")) {
            kept[known->second] = std::move(job);
        }
    }
    return kept;
}

} // namespace

Status run_sync(Session& session) {
    return sync_jobs(session, session.jobs());
}

Status sync_jobs(Session& session, std::vector<Job> all) {
    const Options& options = session.options();
    Console& console = session.console();
    const std::vector<Job> jobs = one_job_for_each_map(std::move(all));
    std::vector<SyncResult> results(jobs.size());
    session.for_each_map(jobs, "Reading", [&](std::size_t index, const MapFile& file) {
        results[index] = prepare_sync(jobs[index].site, file, options.sync);
    });

    std::set<fs::path> scripts_shown; // Many maps share one.
    std::size_t changed = 0;
    std::size_t unfinished = 0;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        SyncResult& result = results[index];
        try {
            if (!options.only_check && is_outdated(result)) {
                result = prepare_sync(jobs[index].site, read_map_of(jobs[index]), options.sync);
            }
            if (!options.only_check) {
                apply(result);
            }
        } catch (const FileError& error) {
            result = {.obstacles = {printable(error.what())}};
        }
        std::erase_if(result.changes, [&](const FileChange& change) {
            return change.is_our_script && !scripts_shown.insert(change.path).second;
        });
        for (const FileChange& change : result.changes) {
            if (change.is_our_script) {
                console.line(fmt::format("+++ {} (new): maplint's script for trigger_fall_catch",
                                         to_utf8(change.path)),
                             Style::strong);
            } else {
                write_diff(to_utf8(change.path), change.is_new, change.before, change.after, console);
            }
        }
        for (const std::string& remark : result.remarks) {
            write_advice(console, jobs[index].site.path, "note", Style::note, printable(remark));
        }
        for (const std::string& obstacle : result.obstacles) {
            write_advice(console, jobs[index].site.path, "error", Style::error, obstacle);
        }
        changed += result.changes.size();
        unfinished += result.obstacles.empty() ? 0 : 1;
    }
    if (jobs.size() > session.failures().size() || changed > 0) {
        console.line(summary_of(changed, unfinished, options.only_check), Style::strong);
    }
    return unfinished > 0 || (options.only_check && changed > 0) ? Status::problems : Status::success;
}

} // namespace maplint
