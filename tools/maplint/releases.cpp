#include "tools/maplint/releases.h"

#include "liblint/analysis/release/summary.h"
#include "liblint/game/folders.h"
#include "liblint/site/archive.h"
#include "liblint/site/game_folder.h"
#include "libmap/content/asset_path.h"
#include "tools/maplint/parallel.h"

#include <fmt/core.h>

#include <ranges>

namespace maplint {
namespace {

/// A server may have a broken map that has nothing to do with this release, so that is no failure.
std::vector<MapSummary> summaries_of(Session& session, const std::vector<MapTask>& jobs) {
    std::vector<MapSummary> maps(jobs.size());
    std::vector<std::string> errors(jobs.size());
    for_each_index(jobs.size(), session.options().jobs, [&](std::size_t index) {
        const MapSite& site = jobs[index].site;
        try {
            const MapFile file = read_map_of(jobs[index]);
            maps[index] = full_summary_of(MapFacts(site, file));
        } catch (const std::exception& error) {
            maps[index] = {site.path, site.name};
            errors[index] = error.what();
        }
    });
    std::erase(errors, "");
    for (const std::string& error : errors) {
        session.console().remark(error + "; so it is not known which files that map needs");
    }
    return maps;
}

void open_earlier_folder(Session& session, const fs::path& path, EarlierRelease& earlier) {
    std::vector<fs::path> folders = content_folders_in(path);
    if (folders.empty()) {
        folders.push_back(path);
    }
    for (const fs::path& folder : folders) {
        earlier.roots.push_back(&session.workspace().root_at(folder));
    }
    earlier.is_folder = true;
    const RunSettings& settings = session.settings_for(path);
    const Surroundings& around =
        session.workspace().on_fresh_server(earlier.roots, path, settings.content_paths);
    earlier.maps = summaries_of(session, tasks_in(earlier.roots, around, settings));
}

void open_earlier_archive(Session& session, const fs::path& path, EarlierRelease& earlier) {
    const Arguments& options = session.options();
    HeldArchive package = read_archive(path, {.holds_maps = options.patch && !options.packs,
                                              .holds_other_files = options.patch,
                                              .takes_fingerprints = true});
    earlier.roots = {&session.workspace().root_of_archive(std::move(package.content), package.fingerprints)};
}

/// All of an archive's maps. Of a server's, only those that have or miss one of the patch's files.
bool may_be_changed_by(const Root& patch, const EarlierRelease& earlier, const MapSite& site) {
    const auto map = std::ranges::find(earlier.maps, site.path, &MapSummary::path);
    return map == earlier.maps.end() ? !earlier.is_folder : !paths_met_in(patch, *map).empty();
}

} // namespace

std::vector<MapTask> tasks_in(std::span<const Root* const> roots, const Surroundings& around,
                              const RunSettings& settings) {
    std::vector<MapTask> jobs;
    for (const Root* root : roots) {
        for (const File* file : root->files_in("maps/")) {
            if (!is_compiled_map(file->path)) {
                continue;
            }
            const Located located = around.search.locate(file->path);
            if (root == around.search.own || (located.status == FileStatus::found && located.file == file)) {
                MapSite site{file->display(), std::string(without_extension(file_name_of(file->path))),
                             &around};
                site.form = {file};
                if (settings.config) {
                    site.extra_files = settings.config->extra_files_of(site.name);
                }
                jobs.push_back({std::move(site), &settings.policy});
            }
        }
    }
    return jobs;
}

std::vector<std::string> paths_met_in(const Root& release, const MapSummary& map) {
    std::set<std::string> paths(map.absent.begin(), map.absent.end());
    std::ranges::copy(std::views::keys(map.files), std::inserter(paths, paths.end()));
    std::ranges::copy(std::views::keys(map.held_back), std::inserter(paths, paths.end()));
    for (const char* suffix : server_side_files) {
        paths.insert("maps/" + map.name + suffix);
    }
    std::erase_if(paths, [&](const std::string& path) { return release.find(path) == nullptr; });
    return {paths.begin(), paths.end()};
}

std::unique_ptr<const EarlierRelease> open_earlier_release(Session& session) {
    const std::string& name = session.options().against;
    if (name.empty()) {
        return nullptr;
    }
    auto earlier = std::make_unique<EarlierRelease>(EarlierRelease{name, {}, &session.workspace().files()});
    const fs::path path = to_path(name);
    if (std::error_code failure; fs::is_directory(path, failure)) {
        open_earlier_folder(session, path, *earlier);
    } else if (!fs::exists(path, failure)) {
        throw FileError(name, "no such file or folder");
    } else if (is_archive_name(name)) {
        open_earlier_archive(session, path, *earlier);
    } else {
        throw FileError(name, "--against takes a .zip, .7z or .rar, or a folder that has maps/ in it");
    }
    if (std::ranges::none_of(earlier->roots, [](const Root* root) {
            return root->find_folder("maps") || holds_more_than_maps(*root);
        })) {
        throw FileError(name, "this is not a release: it has no maps/, models/, sound/ or the like");
    }
    if (session.options().patch) {
        session.workspace().count_as_present(earlier->roots);
    }
    return earlier;
}

ArchiveTask open_archive(Session& session, const fs::path& path, const EarlierRelease* earlier,
                         std::vector<MapTask>& jobs) {
    const RunSettings& settings = session.settings_for(path.parent_path());
    Workspace& workspace = session.workspace();
    HeldArchive package = read_archive(path, {.takes_fingerprints = true});
    const Root* root = &workspace.root_of_archive(std::move(package.content), package.fingerprints);
    const Surroundings& around =
        workspace.on_fresh_server({root}, path.parent_path(), settings.content_paths);

    std::ranges::move(tasks_in({&root, 1}, around, settings), std::back_inserter(jobs));
    if (earlier != nullptr) {
        std::ranges::copy_if(
            tasks_in(around.search.released, around, settings), std::back_inserter(jobs),
            [&](const MapTask& task) { return may_be_changed_by(*root, *earlier, task.site); });
    }
    return {std::move(package.listing), &around, &settings.policy};
}

void compare_with(const EarlierRelease* earlier, std::vector<MapTask>& jobs, Console& console) {
    if (earlier == nullptr) {
        return;
    }
    bool meets_itself = false;
    for (MapTask& task : jobs) {
        MapSite& site = task.site;
        site.earlier = earlier;
        const File* old = earlier->find("maps/" + site.name + ".bsp");
        if (!iends_with(site.path, ".bsp")) {
            console.remark(site.path + " is not compiled, so only its files are compared; name the .bsp");
        } else if (old != nullptr && earlier->is_folder && !site.search().fresh_server) {
            meets_itself |= identity_of(to_path(old->display())) == identity_of(to_path(site.path));
        }
    }
    if (meets_itself) {
        console.remark(fmt::format("the map itself is in {}, so it is compared with itself", earlier->name));
    }
}

} // namespace maplint
