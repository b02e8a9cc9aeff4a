#include "liblint/jobs/audit/audit.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// Of a game folder: the maps that the game would load, from all its content folders.
std::vector<MapTask> tasks_of_game(Session& session, const std::vector<fs::path>& content_folders_found) {
    std::vector<MapTask> tasks;
    StringSet earlier_names;
    for (const fs::path& folder : content_folders_found) {
        for (const File* file : session.store().disk().at(folder).files_in("maps/")) {
            if (is_compiled_map(file->path) && earlier_names.insert(lower(file->path)).second) {
                tasks.push_back(session.task_for({to_path(file->display())}));
            }
        }
    }
    session.tell_surroundings(tasks);
    return tasks;
}

std::vector<MapTask> custom_maps_in(Session& session, const fs::path& folder) {
    const std::vector<fs::path> inner = own_content_folders_in(session.game(), folder);
    std::vector<MapTask> tasks = inner.empty() ? session.tasks() : tasks_of_game(session, inner);
    const bool has_others = std::ranges::any_of(tasks, [&](const MapTask& task) {
        return !is_the_games_own(session.game(), *task.site.search().own);
    });
    std::erase_if(tasks, [&](const MapTask& task) {
        const SearchOrder& search = task.site.search();
        // Without a list, all that lies in the game's own folders counts as stock, as it does for files.
        return is_the_games_own(session.game(), *search.own) &&
               (search.stock_list != nullptr
                    ? search.locate("maps/" + task.site.name + ".bsp").status == FileStatus::stock
                    : has_others);
    });
    return tasks;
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
std::vector<MapTask> other_maps_of(const Surroundings& around, const ServerFacts& server,
                                   const Outcome& outcome) {
    std::set<fs::path> checked;
    for (const MapSummary& map : outcome.maps) {
        checked.insert(absolute_path(to_path(map.path)));
    }
    std::vector<MapTask> tasks;
    for (const Root* root : server.layout.search.roots) {
        for (const File* file : root->tree_under("maps/").files) {
            if (is_compiled_map(file->path) && !checked.contains(absolute_path(to_path(file->display())))) {
                tasks.push_back({{.path = file->display(),
                                  .name = std::string(
                                      without_extension(file->path).substr(std::string_view("maps/").size())),
                                  .around = &around,
                                  .form = {file},
                                  .server_cfg = server.default_cfg.get()}});
            }
        }
    }
    return tasks;
}

/// Adds what those maps need. Returns the names of those that could not be read.
std::vector<std::string> add_other_maps(const Session& session, const Surroundings& around,
                                        const ServerFacts& server, const Outcome& outcome,
                                        FilesInUse& in_use) {
    const std::vector<MapTask> tasks = other_maps_of(around, server, outcome);
    const std::vector<std::string> errors =
        session.try_each_map(tasks, "Reading the other maps", [&](std::size_t index, const MapFile& file) {
            in_use.add_map(MapFacts(tasks[index].site, file));
        });
    std::vector<std::string> unread;
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        if (!errors[index].empty()) {
            unread.push_back(tasks[index].site.name);
            in_use.suspect({.why = tasks[index].site.path + " could not be read"});
        }
    }
    std::vector<std::string> names = unread;
    // A stock map need not be on this disk.
    for (const std::string_view path : server.layout.search.paths_in("maps/")) {
        if (is_compiled_map(path)) {
            names.emplace_back(without_extension(file_name_of(path)));
        }
    }
    for (const std::string& name : names) {
        if (!in_use.map_names().contains(lower(name))) {
            in_use.add_side_files(around, name);
        }
    }
    return unread;
}

} // namespace

std::optional<std::pair<Audit, Outcome>> audit_server(Session& session) {
    const std::string& name = session.request().paths.front();
    const fs::path folder = to_path(name);
    if (std::error_code failure; !fs::is_directory(folder, failure)) {
        throw FileError(name, "no such folder; name the server's folder, or its " +
                                  std::string(session.game().install.addon));
    }
    if (find_in_folder(folder, base_game_name) && own_content_folders_in(session.game(), folder).empty()) {
        throw FileError(name, "this is Half-Life's folder; name the folder of one game in it, or pass --mod");
    }
    std::vector<MapTask> tasks = custom_maps_in(session, folder);
    if (tasks.empty()) {
        if (session.failures().empty()) {
            session.fail(name + ": there is no custom map in it");
        }
        return std::nullopt;
    }
    // Where the maps are for several games, the one with the most doubts speaks for the folder.
    const auto has_more_doubts = [](const MapTask& task) { return task.site.game().install.mixes_files; };
    const Surroundings& around = *std::ranges::max_element(tasks, {}, has_more_doubts)->site.around;
    const ServerFacts server =
        read_server(around.layout, around.files, roots_under(folder, around.layout.search));
    for (MapTask& task : tasks) {
        task.site.server_cfg = server.default_cfg.get();
    }

    Driver driver({.tasks = tasks, .server = &server});
    FilesInUse in_use;
    const std::vector<std::string> failures =
        session.for_each_map(tasks, "Checking", [&](std::size_t index, const MapFile& file) {
            const MapFacts facts(tasks[index].site, file);
            in_use.add_map(facts);
            driver.check_map(index, facts);
        });
    Outcome outcome = driver.finish();
    std::vector<AuditedMap> unreadable;
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        if (!failures[index].empty()) {
            unreadable.push_back({tasks[index].site.path, tasks[index].site.name, 1, 0, failures[index]});
        }
    }

    const std::vector<std::string> unread = add_other_maps(session, around, server, outcome, in_use);
    Audit audit = make_audit(around, server, outcome, in_use, std::move(unreadable));
    if (!unread.empty()) {
        audit.doubts.push_back(fmt::format("{} could not be read, and may need any file.", listed(unread)));
    }
    return std::pair(std::move(audit), std::move(outcome));
}

} // namespace maplint
