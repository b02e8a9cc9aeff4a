#include "liblint/jobs/session.h"

#include "liblint/analysis/compile/last_compile.h"
#include "liblint/findings/baseline.h"
#include "liblint/jobs/parallel.h"
#include "liblint/site/archive.h"
#include "liblint/site/install/game_folder.h"
#include "liblint/site/map_site.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

namespace maplint {

void Session::log_site(const MapSite& site) const {
    const SearchOrder& search = site.search();
    for (const Root* root : search.roots) {
        listener_.step(fmt::format("{}: root {}{}", site.path, root->content().display("."),
                                   search.is_game_root(root) ? " (the game's own)" : ""));
    }
    for (const std::string_view suffix : {".cfg", ".res"}) {
        const auto [file, access_fault] = site.side_file(suffix);
        const std::string otherwise =
            access_fault != nullptr ? "not known: " + access_fault->words() : "absent";
        listener_.step(fmt::format("{}: its {} is {}", site.path, suffix,
                                   file != nullptr ? file->display() : otherwise));
    }
}

Session::Session(const Request& request, Listener listener)
    : request_(request), listener_(std::move(listener)) {
    if (const std::string& mod = request.content_paths.mod; !mod.empty() && !is_mod_name(mod)) {
        throw UsageError("--mod takes the name of a game's folder, such as cstrike; give a path to --game");
    }
    if (!request.baseline.empty() && request.write_baseline.empty()) {
        baseline_ =
            read_baseline(*read_plain_text(*open_file(to_path(request.baseline)), limits::baseline_file));
    }
}

void Session::forget_files() {
    store_ = std::make_unique<ContentStore>();
    folders_.clear();
    released_.clear();
}

void Session::count_as_present(std::vector<const Root*> roots) {
    released_ = std::move(roots);
    folders_.clear();
}

std::vector<Input> Session::inputs() {
    std::vector<Input> all;
    for (const std::string& argument : request_.paths) {
        try {
            if (is_mac_companion(argument)) {
                remark(argument + " was skipped: it only holds a Mac's notes on another file");
            } else {
                std::ranges::move(expand_input(argument), std::back_inserter(all));
            }
        } catch (const FileError& error) {
            fail(error.what());
        }
    }
    if (all.empty() && failures_.empty()) {
        fail("no map was named");
    }
    return all;
}

Session::KnownFolder& Session::known_folder(const fs::path& folder) {
    if (const auto known = folders_.find(to_utf8(folder)); known != folders_.end()) {
        return known->second;
    }
    const std::optional<fs::path> own = settings_file_above(folder);
    const std::optional<fs::path> here = own ? std::nullopt : settings_file_above({});
    const bool borrows = here && !lies_in_a_game(folder, store_->disk().listings());
    const std::optional<fs::path>& file = borrows ? here : own;
    const std::string key = file ? to_utf8(absolute_path(*file)) : "";
    if (borrows && !settings_by_file_.contains(key)) {
        remark("using the settings in " + key);
    }
    if (file && listener_.step && !settings_by_file_.contains(key)) {
        listener_.step("settings from " + key);
    }
    const auto settings =
        settings_by_file_.try_emplace(key, request_, file, baseline_ ? &*baseline_ : nullptr).first;
    std::ranges::for_each(settings->second.remarks, [this](const std::string& text) { remark(text); });
    return folders_[to_utf8(folder)] = {&settings->second, borrows && request_.content_paths.roots.empty()};
}

Clues Session::clues_from(const fs::path& start, const ContentPaths& paths) {
    const Game& found = games_.find(start, paths, request_.usual_game_folders, store_->disk().listings());
    Clues clues{.paths = paths,
                .game_folder =
                    find_game_folder(found, start, paths, request_.usual_game_folders, store_->disk()),
                .released = released_,
                .game = &found};
    if (clues.game_folder && paths.game_folder.empty()) {
        guesses_.emplace_back(&found, "using the game in " + to_utf8(absolute_path(*clues.game_folder)));
    }
    return clues;
}

const Surroundings& Session::on_fresh_server(const Game& game, const std::vector<const Root*>& roots,
                                             const fs::path& start) {
    ContentPaths paths = settings_for(start).content_paths;
    paths.game = &game;
    const Clues clues = clues_from(start, paths);
    return store_->surroundings_of(layout_of_fresh_server(roots, clues, store_->disk()));
}

const Surroundings& Session::surroundings_of(const fs::path& map, const Game& game) {
    KnownFolder& folder = known_folder(map.parent_path());
    if (const auto known = folder.around.find(&game); known != folder.around.end()) {
        return *known->second;
    }
    ContentPaths paths = folder.settings->content_paths;
    paths.game = &game;
    Clues clues = clues_from(paths.roots.empty() ? map.parent_path() : to_path(paths.roots.front()), paths);
    clues.borrows_roots = folder.borrows_roots;
    const Surroundings& around = store_->surroundings_of(find_layout(map, clues, store_->disk()));
    if (around.layout.holds_for_whole_folder) {
        folder.around[&game] = &around;
    }
    return around;
}

MapTask Session::locate(const Input& input) {
    const std::string named = to_utf8(input.path);
    const fs::path map = input.is_stem ? to_path(named + ".bsp") : input.path;
    bool is_there = true;
    const auto site_for = [&](const Game& game) {
        MapSite site{to_utf8(map), to_utf8(map.stem()), &surroundings_of(map, game)};
        // Editors may pass a path in another case than the file has.
        if (const File* file = input.is_stem ? nullptr : site.layout().beside->find(file_name_of(named))) {
            site.name = to_utf8(to_path(file->path).stem());
        }
        is_there = !input.is_stem || take_newest_form(site);
        if (iends_with(site.path, std::string(export_ending) + ".map")) {
            site.name.resize(site.name.size() - export_ending.size());
        }
        return site;
    };
    KnownFolder& folder = folder_with_game(map.parent_path());
    MapTask task{site_for(*folder.told_game), &folder.settings->policy};
    if (is_there && !folder.game_is_settled) {
        const auto [game, is_a_guess] = choose_game(sign_of(task, folder), map.parent_path());
        if (game != folder.told_game) {
            task.site = site_for(*game);
        }
        task.site.game_is_a_guess = is_a_guess;
    }
    if (!is_there) {
        throw FileError(named, "no such file or folder");
    }
    return task;
}

MapTask Session::task_for(const Input& input) {
    const std::string named = to_utf8(input.path);
    if (is_archive_name(named)) {
        throw FileError(named, "only `maplint check` reads an archive");
    }
    MapTask task = locate(input);
    MapSite& site = task.site;
    // A compile that fails early deletes the .bsp. The source then shows why.
    if (input.lacks_bsp && !find_last_compile(site, nullptr).failed()) {
        throw FileError(named + ".bsp", "no such file or folder");
    }
    if (request_.packs && !iends_with(site.path, ".bsp") && !take_newest_compiled(site)) {
        const LastCompile last = find_last_compile(site, nullptr);
        throw FileError(
            site.path,
            fmt::format("a release needs the compiled map, and there is no {}.bsp beside it or in maps/{}",
                        site.name, last.failed() ? ": " + last.failure_words() : ""));
    }
    if (const std::optional<std::string> why = request_.packs ? site.why_stock_is_needed() : std::nullopt) {
        tell_surroundings({task});
        throw FileError(site.path, *why);
    }
    const bool is_elsewhere =
        absolute_path(to_path(site.path)).parent_path() != absolute_path(input.path).parent_path();
    if (site.path != named && (request_.packs || is_elsewhere)) {
        remark((request_.packs ? "packing " : "using the newest form, ") + site.path);
    }
    site.newer_source = newer_source_of(site);
    site.is_being_packed = request_.packs;
    site.extra_files = settings_for(input.path.parent_path()).file.extra_files_of(site.name);
    return task;
}

std::vector<MapTask>
Session::tasks(const std::function<void(const fs::path&, std::vector<MapTask>&)>& open_archive) {
    std::vector<MapTask> all;
    std::set<fs::path> seen;
    for (const Input& input : inputs()) {
        try {
            if (open_archive && is_archive_name(to_utf8(input.path))) {
                if (seen.insert(absolute_path(input.path)).second) {
                    open_archive(input.path, all);
                }
            } else if (MapTask task = task_for(input);
                       seen.insert(absolute_path(to_path(task.site.path))).second) {
                // Hundreds of maps would fill the memory.
                if (!all.empty()) {
                    all.back().read_early.reset();
                }
                all.push_back(std::move(task));
            }
        } catch (const FileError& error) {
            fail(error.what());
        }
    }
    tell_surroundings(all);
    return all;
}

MapTask Session::only_task() {
    const std::vector<Input> files = expand_input(request_.paths.at(0));
    if (files.size() != 1) {
        throw UsageError(
            fmt::format("{} has {} maps, and this command takes one", request_.paths[0], files.size()));
    }
    return task_for(files.front());
}

std::vector<std::string> Session::try_each_map(std::span<const MapTask> tasks, std::string_view doing,
                                               const Work& work) const {
    std::vector<std::string> errors(tasks.size());
    std::atomic<std::size_t> done = 0;
    for_each_index(tasks.size(), request_.threads, [&](std::size_t index) {
        try {
            if (listener_.step) {
                log_site(tasks[index].site);
            }
            work(index, read_map_of(tasks[index]));
        } catch (const FileError& error) {
            const bool names_map = error.file() == tasks[index].site.path;
            errors[index] =
                names_map ? error.what() : fmt::format("{}: {}", tasks[index].site.path, error.what());
        } catch (const std::bad_alloc&) {
            errors[index] = tasks[index].site.path + ": there is not enough memory for this map";
        } catch (const std::exception& error) {
            errors[index] = fmt::format("{}: {}", tasks[index].site.path, error.what());
        }
        listener_.progress(doing, ++done, tasks.size() + 1);
    });
    listener_.progress(doing, tasks.size() + 1, tasks.size() + 1);
    return errors;
}

std::vector<std::string> Session::for_each_map(std::span<const MapTask> tasks, std::string_view doing,
                                               const Work& work) {
    std::vector<std::string> errors = try_each_map(tasks, doing, work);
    for (const std::string& error : errors) {
        if (!error.empty()) {
            fail(error);
        }
    }
    return errors;
}

void Session::fail(const std::string& message) {
    if (std::ranges::find(failures_, message) == failures_.end()) {
        failures_.push_back(message);
        listener_.error(message);
    }
}

void Session::remark(const std::string& text) {
    if (remarks_.insert(text).second) {
        listener_.remark(text);
    }
}

void Session::leave_out_stock_maps(std::vector<MapTask>& tasks) {
    const auto is_stock = [](const MapTask& task) {
        return is_the_games_own(task.site.game(), *task.site.search().own) && task.site.is_in_stock_list();
    };
    if (!std::ranges::all_of(tasks, is_stock)) {
        std::vector<std::string> names;
        for (const MapTask& task : tasks) {
            if (is_stock(task)) {
                names.push_back(task.site.name);
            }
        }
        if (std::erase_if(tasks, is_stock) > 0) {
            remark("left out, since the stock list has them: " + listed(names));
        }
    }
}

void Session::tell_surroundings(const std::vector<MapTask>& tasks) {
    std::set<const Game*> games;
    for (const MapTask& task : tasks) {
        games.insert(&task.site.game());
    }
    for (const auto& [game, guess] : guesses_) {
        if (games.empty() || games.contains(game)) {
            remark(guess);
        }
    }
    for (const MapTask& task : tasks) {
        if (const std::string& words = task.site.layout().wrong_list; !words.empty()) {
            remark(words);
        }
    }
    if (std::ranges::any_of(tasks, [](const MapTask& task) { return !task.site.search().knows_stock(); })) {
        const bool in_game = std::ranges::any_of(tasks, [](const MapTask& task) {
            return task.site.layout().mixed_root != nullptr || task.site.game().install.mixes_files;
        });
        remark(fmt::format("stock files are not known, so an absent file is only a warning; pass {}",
                           in_game ? "--stock" : "--game or --stock"));
    }
}

MapFile read_map_of(const MapTask& task) {
    if (std::optional<MapFile> early =
            task.read_early ? std::exchange(*task.read_early, std::nullopt) : std::nullopt;
        early && early->reader->name() == task.site.path) {
        return std::move(*early);
    }
    return read_map_file(task.site.form.file != nullptr ? task.site.form.file->open()
                                                        : open_file(to_path(task.site.path)),
                         task.site.game());
}

} // namespace maplint
