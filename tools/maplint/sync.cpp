#include "liblint/jobs/sync/carry_over.h"
#include "liblint/output/diff.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"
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
std::vector<MapTask> one_task_for_each_map(std::vector<MapTask> jobs) {
    std::map<std::pair<const Root*, std::string>, std::size_t> index_by_map;
    std::vector<MapTask> kept;
    for (MapTask& task : jobs) {
        const auto [known, is_new] =
            index_by_map.try_emplace({task.site.search().own, lower(task.site.name)}, kept.size());
        if (is_new) {
            kept.push_back(std::move(task));
        } else if (iends_with(task.site.path, ".bsp")) {
            kept[known->second] = std::move(task);
        }
    }
    return kept;
}

struct SyncCounts {
    std::size_t changed = 0;
    std::size_t unfinished = 0;
};

void write_result(const SyncResult& result, std::string_view map, Console& console) {
    for (const FileChange& change : result.changes) {
        if (!change.whole_file_is.empty()) {
            console.line(fmt::format("+++ {} (new): {}", to_utf8(change.path), change.whole_file_is),
                         Style::strong);
        } else {
            write_diff(to_utf8(change.path), change.is_new, change.before, change.after, console);
        }
    }
    for (const std::string& remark : result.remarks) {
        write_advice(console, map, "note", Style::note, printable(remark));
    }
    for (const std::string& refusal : result.refusals) {
        write_advice(console, map, "error", Style::error, refusal);
    }
}

/// Prepares all maps in parallel, and then writes and shows the changes of each.
SyncCounts change_files(Session& session, const std::vector<MapTask>& jobs,
                        const std::function<SyncResult(const MapSite&, const MapFile&)>& prepare) {
    const bool only_check = session.options().only_check;
    std::vector<SyncResult> results(jobs.size());
    session.for_each_map(jobs, "Reading", [&](std::size_t index, const MapFile& file) {
        results[index] = prepare(jobs[index].site, file);
    });

    std::set<fs::path> whole_files_shown; // Many maps share the catch's script.
    SyncCounts counts;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        SyncResult& result = results[index];
        try {
            if (!only_check && is_outdated(result)) {
                result = prepare(jobs[index].site, read_map_of(jobs[index]));
            }
            if (!only_check) {
                apply(result);
            }
        } catch (const FileError& error) {
            result = {.refusals = {printable(error.what())}};
        }
        std::erase_if(result.changes, [&](const FileChange& change) {
            return !change.whole_file_is.empty() && !whole_files_shown.insert(change.path).second;
        });
        write_result(result, jobs[index].site.path, session.console());
        counts.changed += result.changes.size();
        counts.unfinished += result.refusals.empty() ? 0 : 1;
    }
    return counts;
}

Status sum_up(Session& session, std::size_t maps, SyncCounts counts) {
    const bool only_check = session.options().only_check;
    if (maps > session.failures().size() || counts.changed > 0) {
        session.console().line(summary_of(counts.changed, counts.unfinished, only_check), Style::strong);
    }
    return counts.unfinished > 0 || (only_check && counts.changed > 0) ? Status::problems : Status::success;
}

void remark_on_extra_files(Session& session, const MapSite& site, const std::string& old_name) {
    const SettingsFile* config = session.settings_for(to_path(site.path).parent_path()).config.get();
    if (config != nullptr &&
        std::ranges::any_of(config->extra_files_of(old_name), [&](const std::string& path) {
            return std::ranges::count(site.extra_files, path) == 0;
        })) {
        write_advice(
            session.console(), site.path, "note", Style::note,
            printable(fmt::format(
                "[files] in maplint.toml names files for {0} and not for this map; write \"{0}*\" there",
                old_name)));
    }
}

Status sync_from_old_name(Session& session) {
    const std::vector<MapTask> jobs = one_task_for_each_map(session.jobs());
    if (jobs.size() > 1) {
        throw UsageError("--from takes one map, and there are " + std::to_string(jobs.size()));
    }
    const std::string_view typed = file_name_of(session.options().old_name);
    const bool has_extension = is_one_of(lower(extension_of(typed)), {"bsp", "map", "rmf", "jmf", "cfg"});
    const std::string old_name(has_extension ? without_extension(typed) : typed);
    const SyncCounts counts = change_files(session, jobs, [&](const MapSite& site, const MapFile& file) {
        if (iequals(old_name, site.name)) {
            throw FileError(site.path, "--from takes the map's old name, and this is the name that it has");
        }
        return prepare_carry_over(site, file, old_name);
    });
    // What the .cfg and .res need next shows only once the copies are there.
    if (!session.failures().empty() || counts.unfinished > 0 ||
        (session.options().only_check && counts.changed > 0)) {
        return sum_up(session, jobs.size(), counts);
    }
    remark_on_extra_files(session, jobs.front().site, old_name);
    session.forget_files();
    return sync_jobs(session, session.jobs(), counts.changed);
}

} // namespace

Status run_sync(Session& session) {
    return session.options().old_name.empty() ? sync_jobs(session, session.jobs())
                                              : sync_from_old_name(session);
}

Status sync_jobs(Session& session, std::vector<MapTask> all, std::size_t changed_before) {
    const std::vector<MapTask> jobs = one_task_for_each_map(std::move(all));
    SyncCounts counts = change_files(session, jobs, [&](const MapSite& site, const MapFile& file) {
        return prepare_sync(site, file, session.options().sync);
    });
    counts.changed += changed_before;
    return sum_up(session, jobs.size(), counts);
}

} // namespace maplint
