#include "liblint/jobs/sync/sync.h"
#include "liblint/jobs/pack/pack.h"
#include "liblint/jobs/sync/prepare.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// A map's source and its .bsp share their side files, and the .bsp knows more.
std::vector<MapTask> one_task_for_each_map(std::vector<MapTask> tasks) {
    std::map<std::pair<const Root*, std::string>, std::size_t> index_by_map;
    std::vector<MapTask> kept;
    for (MapTask& task : tasks) {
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

/// Prepares all maps in parallel, and then writes and shows the changes of each.
SyncCounts change_files(Session& session, const std::vector<MapTask>& tasks, bool only_check,
                        const ShowSync& show,
                        const std::function<SyncResult(const MapSite&, const MapFile&)>& prepare) {

    std::vector<SyncResult> results(tasks.size());
    session.for_each_map(tasks, "Reading", [&](std::size_t index, const MapFile& file) {
        results[index] = prepare(tasks[index].site, file);
    });

    std::set<fs::path> whole_files_shown; // Many maps share the catch's script.
    SyncCounts counts{tasks.size()};
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        SyncResult& result = results[index];
        try {
            if (!only_check && is_outdated(result)) {
                result = prepare(tasks[index].site, read_map_of(tasks[index]));
            }
            if (!only_check) {
                apply(result);
            }
        } catch (const FileError& error) {
            result = {.refusals = {replace_all(error.what(), "\n", " ")}};
        }
        std::erase_if(result.changes, [&](const FileChange& change) {
            return !change.whole_file_is.empty() && !whole_files_shown.insert(change.path).second;
        });
        show(tasks[index].site.path, result);
        counts.changed += result.changes.size();
        counts.unfinished += result.refusals.empty() ? 0 : 1;
    }
    return counts;
}

void remark_on_extra_files(Session& session, const MapSite& site, const std::string& old_name,
                           const ShowSync& show) {
    const SettingsFile& settings = session.settings_for(to_path(site.path).parent_path()).file;
    if (std::ranges::any_of(settings.extra_files_of(old_name), [&](const std::string& path) {
            return std::ranges::count(site.extra_files, path) == 0;
        })) {
        show(site.path,
             {.remarks = {fmt::format(
                  "[files] in maplint.toml names files for {0} and not for this map; write \"{0}*\" there",
                  old_name)}});
    }
}

/// False when the sync cannot go on.
bool take_from_old_name(Session& session, const SyncOptions& options, const ShowSync& show,
                        SyncCounts& counts) {
    const std::vector<MapTask> tasks = one_task_for_each_map(session.tasks());
    if (tasks.size() > 1) {
        throw UsageError("--from takes one map, and there are " + std::to_string(tasks.size()));
    }
    const std::string_view typed = file_name_of(options.old_name);
    const bool has_extension = is_one_of(lower(extension_of(typed)), {"bsp", "map", "rmf", "jmf", "cfg"});
    const std::string old_name(has_extension ? without_extension(typed) : typed);
    counts =
        change_files(session, tasks, options.only_check, show, [&](const MapSite& site, const MapFile& file) {
            if (iequals(old_name, site.name)) {
                throw FileError(site.path,
                                "--from takes the map's old name, and this is the name that it has");
            }
            return prepare_carry_over(site, file, old_name);
        });
    // What the .cfg and .res need next shows only once the copies are there.
    if (!session.failures().empty() || counts.unfinished > 0 || (options.only_check && counts.changed > 0)) {
        return false;
    }
    remark_on_extra_files(session, tasks.front().site, old_name, show);
    session.forget_files();
    return true;
}

} // namespace

SyncCounts sync_maps(Session& session, const SyncOptions& options, bool with_campaign, const ShowSync& show) {
    SyncCounts copied;
    if (!options.old_name.empty() && !take_from_old_name(session, options, show, copied)) {
        return copied;
    }
    std::vector<MapTask> tasks = session.tasks();
    session.leave_out_stock_maps(tasks);
    if (with_campaign) {
        add_campaign(session, tasks);
    }
    SyncCounts counts = change_files(
        session, one_task_for_each_map(std::move(tasks)), options.only_check, show,
        [&](const MapSite& site, const MapFile& file) { return prepare_sync(site, file, options); });
    counts.changed += copied.changed;
    return counts;
}

} // namespace maplint
