#include "liblint/jobs/compare/releases.h"

#include "liblint/analysis/release/wider_facts.h"
#include "liblint/site/archive.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <ranges>

namespace maplint {
namespace {

/// A server may have a broken map that has nothing to do with this release, so that is no failure.
std::vector<MapSummary> summaries_of(Session& session, const std::vector<MapTask>& tasks) {
    std::vector<MapSummary> maps(tasks.size());
    const std::vector<std::string> errors =
        session.try_each_map(tasks, "Reading the server's maps", [&](std::size_t index, const MapFile& file) {
            maps[index] = full_summary_of(MapFacts(tasks[index].site, file));
        });
    for (std::size_t index = 0; index < tasks.size(); ++index) {
        if (!errors[index].empty()) {
            maps[index] = {tasks[index].site.path, tasks[index].site.name};
            session.remark(errors[index] + "; so it is not known which files that map needs");
        }
    }
    return maps;
}

void open_earlier_folder(Session& session, const fs::path& path, EarlierRelease& earlier) {
    std::vector<fs::path> folders = own_content_folders_in(session.game(), path);
    if (folders.empty()) {
        folders.push_back(path);
    }
    for (const fs::path& folder : folders) {
        earlier.roots.push_back(&session.store().disk().at(folder));
    }
    earlier.is_folder = true;
    const Surroundings& around = session.on_fresh_server(session.game(), earlier.roots, path);
    earlier.maps = summaries_of(session, tasks_in(earlier.roots, around, session.settings_for(path)));
}

void open_earlier_archive(Session& session, const fs::path& path, EarlierRelease& earlier) {
    const Request& request = session.request();
    HeldArchive archive = read_archive(session.game(), path,
                                       {.holds_maps = request.patch && !request.packs,
                                        .holds_other_files = request.patch,
                                        .takes_fingerprints = true});
    earlier.roots = {&session.store().add_archive(std::move(archive.content), archive.fingerprints)};
}

/// All of an archive's maps. Of a server's, only those that have or miss one of the patch's files.
bool may_be_changed_by(const Root& patch, const EarlierRelease& earlier, const MapSite& site) {
    const auto map = std::ranges::find(earlier.maps, site.path, &MapSummary::path);
    return map == earlier.maps.end() ? !earlier.is_folder : !paths_met_in(site.game(), patch, *map).empty();
}

} // namespace

std::vector<MapTask> tasks_in(std::span<const Root* const> roots, const Surroundings& around,
                              const RunSettings& settings) {
    std::vector<MapTask> tasks;
    for (const Root* root : roots) {
        for (const File* file : root->files_in("maps/")) {
            if (!is_compiled_map(file->path)) {
                continue;
            }
            const Located located = around.layout.search.locate(file->path);
            if (root == around.layout.search.own ||
                (located.status == FileStatus::found && located.file == file)) {
                MapSite site{file->display(), std::string(without_extension(file_name_of(file->path))),
                             &around};
                site.form = {file};
                site.extra_files = settings.file.extra_files_of(site.name);
                tasks.push_back({std::move(site), &settings.policy});
            }
        }
    }
    return tasks;
}

std::vector<std::string> paths_met_in(const Game& game, const Root& release, const MapSummary& map) {
    std::set<std::string> paths(map.absent.begin(), map.absent.end());
    std::ranges::copy(std::views::keys(map.files), std::inserter(paths, paths.end()));
    std::ranges::copy(std::views::keys(map.held_back), std::inserter(paths, paths.end()));
    for (const std::string_view suffix : game.folders.server_side_files) {
        paths.insert("maps/" + map.name + std::string(suffix));
    }
    std::erase_if(paths, [&](const std::string& path) { return release.find(path) == nullptr; });
    return {paths.begin(), paths.end()};
}

std::unique_ptr<const EarlierRelease> open_earlier_release(Session& session) {
    const std::string& name = session.request().against;
    if (name.empty()) {
        return nullptr;
    }
    auto earlier =
        std::make_unique<EarlierRelease>(EarlierRelease{{name}, &session.game(), &session.store().files()});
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
    if (std::ranges::none_of(earlier->roots, [&](const Root* root) {
            return root->find_folder("maps") || holds_more_than_maps(session.game(), *root);
        })) {
        throw FileError(name, "this is not a release: it has no maps/, models/, sound/ or the like");
    }
    if (session.request().patch) {
        session.count_as_present(earlier->roots);
    }
    return earlier;
}

ArchiveTask open_archive(Session& session, const fs::path& path, const EarlierRelease* earlier,
                         std::vector<MapTask>& tasks) {
    const RunSettings& settings = session.settings_for(path.parent_path());
    const Game& game = session.game_for(path.parent_path());
    HeldArchive archive = read_archive(game, path, {.takes_fingerprints = true});
    const Root* root = &session.store().add_archive(std::move(archive.content), archive.fingerprints);
    const std::vector<MapTask> as_told =
        tasks_in({&root, 1}, session.on_fresh_server(game, {root}, path.parent_path()), settings);
    const GameChoice choice =
        as_told.empty()
            ? GameChoice{&game}
            : session.game_of_archive(as_told.front().site, path.parent_path(), archive.listing.wrapper);
    const Surroundings& around = session.on_fresh_server(*choice.game, {root}, path.parent_path());

    for (MapTask& task : tasks_in({&root, 1}, around, settings)) {
        task.site.game_is_a_guess = choice.is_a_guess;
        tasks.push_back(std::move(task));
    }
    if (earlier != nullptr) {
        std::ranges::copy_if(
            tasks_in(around.layout.search.released, around, settings), std::back_inserter(tasks),
            [&](const MapTask& task) { return may_be_changed_by(*root, *earlier, task.site); });
    }
    return {std::move(archive.listing), &around, &settings.policy};
}

void compare_with(Session& session, const EarlierRelease* earlier, std::vector<MapTask>& tasks) {
    if (earlier == nullptr) {
        return;
    }
    bool meets_itself = false;
    for (MapTask& task : tasks) {
        MapSite& site = task.site;
        site.earlier = earlier;
        const File* old = earlier->find("maps/" + site.name + ".bsp");
        if (!iends_with(site.path, ".bsp")) {
            session.remark(site.path + " is not compiled, so only its files are compared; name the .bsp");
        } else if (old != nullptr && earlier->is_folder && !site.search().fresh_server) {
            meets_itself |= identity_of(to_path(old->display())) == identity_of(to_path(site.path));
        }
    }
    if (meets_itself) {
        session.remark(fmt::format("the map itself is in {}, so it is compared with itself", earlier->name));
    }
}

} // namespace maplint
