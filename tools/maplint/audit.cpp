#include "liblint/output/audit.h"

#include "liblint/site/game_folder.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"
#include "tools/maplint/checking.h"
#include "tools/maplint/commands.h"
#include "tools/maplint/parallel.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// Of a game folder: the maps that the game would load, from all its content folders.
std::vector<MapTask> tasks_of_game(Session& session, const std::vector<fs::path>& content_folders_found) {
    std::vector<MapTask> jobs;
    StringSet earlier_names;
    for (const fs::path& folder : content_folders_found) {
        for (const File* file : session.workspace().root_at(folder).files_in("maps/")) {
            if (is_compiled_map(file->path) && earlier_names.insert(lower(file->path)).second) {
                jobs.push_back(session.task_for({to_path(file->display())}));
            }
        }
    }
    session.tell_surroundings(jobs);
    return jobs;
}

std::vector<MapTask> custom_maps_in(Session& session, const fs::path& folder) {
    const std::vector<fs::path> inner = content_folders_in(folder);
    std::vector<MapTask> jobs = inner.empty() ? session.jobs() : tasks_of_game(session, inner);
    const bool has_others = std::ranges::any_of(
        jobs, [](const MapTask& task) { return !is_the_games_own(*task.site.search().own); });
    std::erase_if(jobs, [&](const MapTask& task) {
        const SearchOrder& search = task.site.search();
        // Without a list, all that lies in the game's own folders counts as stock, as it does for files.
        return is_the_games_own(*search.own) &&
               (search.stock_list != nullptr
                    ? search.locate("maps/" + task.site.name + ".bsp").status == FileStatus::stock
                    : has_others);
    });
    return jobs;
}

std::vector<const Root*> roots_under(const fs::path& folder, const SearchOrder& search) {
    std::vector<const Root*> roots;
    std::ranges::copy_if(search.roots, std::back_inserter(roots), [&](const Root* root) {
        const std::optional<fs::path>& own = root->folder();
        return own && path_under(folder, *own);
    });
    return roots.empty() ? std::vector{search.own} : roots;
}

/// Those that were not checked: stock maps, maps that another hides, and maps in a folder under maps/.
std::vector<MapTask> other_maps_of(const ServerFacts& server, const Outcome& outcome) {
    std::set<fs::path> checked;
    for (const MapSummary& map : outcome.maps) {
        checked.insert(absolute_path(to_path(map.path)));
    }
    std::vector<MapTask> jobs;
    for (const Root* root : server.around.search.roots) {
        for (const File* file : root->tree_under("maps/").files) {
            if (is_compiled_map(file->path) && !checked.contains(absolute_path(to_path(file->display())))) {
                jobs.push_back({{.path = file->display(),
                                 .name = std::string(
                                     without_extension(file->path).substr(std::string_view("maps/").size())),
                                 .around = &server.around,
                                 .form = {file},
                                 .server_cfg = server.default_cfg.get()}});
            }
        }
    }
    return jobs;
}

/// Adds what those maps need. Returns the names of those that could not be read.
std::vector<std::string> add_other_maps(const ServerFacts& server, const Outcome& outcome, unsigned threads,
                                        FilesInUse& in_use) {
    const std::vector<MapTask> jobs = other_maps_of(server, outcome);
    std::vector<std::string> unread(jobs.size());
    for_each_index(jobs.size(), threads, [&](std::size_t index) {
        const MapSite& site = jobs[index].site;
        try {
            const MapFile file = read_map_of(jobs[index]);
            in_use.add_map(MapFacts(site, file));
        } catch (const std::exception&) {
            unread[index] = site.name;
            in_use.suspect({.why = site.path + " could not be read"});
        }
    });
    std::erase(unread, "");
    std::vector<std::string> names = unread;
    // A stock map need not be on this disk.
    for (const std::string_view path : server.around.search.paths_in("maps/")) {
        if (is_compiled_map(path)) {
            names.emplace_back(without_extension(file_name_of(path)));
        }
    }
    for (const std::string& name : names) {
        if (!in_use.map_names().contains(lower(name))) {
            in_use.add_side_files(server.around, name);
        }
    }
    return unread;
}

} // namespace

Status run_audit(Session& session) {
    const Arguments& options = session.options();
    const fs::path folder = to_path(options.paths.front());
    if (std::error_code failure; !fs::is_directory(folder, failure)) {
        throw FileError(options.paths.front(),
                        "no such folder; name the server's folder, or its svencoop_addon");
    }
    std::vector<MapTask> jobs = custom_maps_in(session, folder);
    if (jobs.empty()) {
        if (session.failures().empty()) {
            session.fail(options.paths.front() + ": there is no custom map in it");
        }
        return Status::unusable;
    }
    const Surroundings& around = *jobs.front().site.around;
    const ServerFacts server = read_server(around, roots_under(folder, around.search));
    for (MapTask& task : jobs) {
        task.site.server_cfg = server.default_cfg.get();
    }

    Driver driver({.jobs = jobs, .server = &server});
    FilesInUse in_use;
    const std::vector<std::string> failures =
        session.for_each_map(jobs, "Checking", [&](std::size_t index, const MapFile& file) {
            const MapFacts facts(jobs[index].site, file);
            in_use.add_map(facts);
            driver.check_map(index, facts);
        });
    const Outcome outcome = driver.finish();
    std::vector<AuditedMap> unreadable;
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (!failures[index].empty()) {
            unreadable.push_back({jobs[index].site.path, jobs[index].site.name, 1, 0, failures[index]});
        }
    }

    const std::vector<std::string> unread = add_other_maps(server, outcome, options.jobs, in_use);
    Audit audit = make_audit(server, outcome, in_use, std::move(unreadable));
    if (!unread.empty()) {
        audit.doubts.push_back(
            fmt::format("{} could not be read, and may need any file.", listed(unread, 4)));
    }
    (options.format == "json" ? write_audit_json : write_audit_text)(audit, outcome, session.console());
    return status_of(outcome, options.strict);
}

} // namespace maplint
