#include "tools/maplint/session.h"

#include "liblint/findings/baseline_file.h"
#include "liblint/site/archive.h"
#include "liblint/site/game_folder.h"
#include "liblint/site/map_forms.h"
#include "libmap/base/staged_file.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/file_kind.h"
#include "tools/maplint/log.h"
#include "tools/maplint/parallel.h"

#include <fmt/core.h>

namespace maplint {
namespace {

std::set<const Rule*> rules_named(const std::vector<std::string>& names) {
    std::set<const Rule*> rules;
    for (const std::string& name : names) {
        const Rule* rule = find_rule(name);
        if (rule == nullptr) {
            throw UsageError(no_such_rule(name));
        }
        rules.insert(rule);
    }
    return rules;
}

/// Flags win over the file, but --fgd adds to its list.
void add_settings_file(RunSettings& settings, const SettingsFile& config) {
    ContentPaths& content_paths = settings.content_paths;
    content_paths.roots = content_paths.roots.empty() ? config.content_paths.roots : content_paths.roots;
    content_paths.game = content_paths.game.empty() ? config.content_paths.game : content_paths.game;
    content_paths.stock = content_paths.stock.empty() ? config.content_paths.stock : content_paths.stock;
    content_paths.fgds.insert(content_paths.fgds.begin(), config.content_paths.fgds.begin(),
                              config.content_paths.fgds.end());
    content_paths.script_api =
        content_paths.script_api.empty() ? config.content_paths.script_api : content_paths.script_api;
    content_paths.follows_links |= config.content_paths.follows_links;
    Policy& policy = settings.policy;
    for (const auto& [rule, severity] : config.severities) {
        if (severity) {
            policy.severities[rule] = *severity;
        } else if (!policy.selected.contains(rule)) {
            policy.off.insert(rule);
        }
    }
    for (const Ignore& ignore : config.ignores) {
        policy.ignores.push_back(&ignore);
    }
}

std::optional<fs::path> settings_file_above(const fs::path& folder) {
    for (const fs::path& above : folders_upwards(folder)) {
        if (std::error_code failure; fs::exists(above / settings_file_name, failure)) {
            return above / settings_file_name;
        }
    }
    return std::nullopt;
}

void log_site(const MapSite& site) {
    const SearchOrder& search = site.search();
    for (const Root* root : search.roots) {
        log_step(fmt::format("{}: root {}{}", site.path, root->content().display("."),
                             search.is_game_root(root) ? " (the game's own)" : ""));
    }
    for (const std::string_view suffix : {".cfg", ".res"}) {
        const auto [file, access_fault] = site.side_file(suffix);
        const std::string otherwise =
            access_fault != nullptr ? "not known: " + access_fault->words() : "absent";
        log_step(fmt::format("{}: its {} is {}", site.path, suffix,
                             file != nullptr ? file->display() : otherwise));
    }
}

} // namespace

Session::Session(const Arguments& options, Console& console, std::vector<fs::path> usual_game_folders)
    : options_(options), console_(console), output_watch_(to_path(options.output)),
      usual_game_folders_(std::move(usual_game_folders)) {
    if (std::error_code failure;
        is_content_name(options.output) && fs::exists(to_path(options.output), failure)) {
        throw UsageError(fmt::format(
            "-o {} would replace a map or one of its files; give the output another name", options.output));
    }
    if (!options.baseline.empty() && options.write_baseline.empty()) {
        baseline_ =
            read_baseline(*read_plain_text(*open_file(to_path(options.baseline)), limits::baseline_file));
    }
}

std::vector<Input> Session::inputs() {
    std::vector<Input> all;
    for (const std::string& argument : options_.paths) {
        try {
            if (is_mac_companion(argument)) {
                remark_once(argument + " was skipped: it only holds a Mac's notes on another file");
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

const Session::FolderSettings& Session::folder_settings(const fs::path& folder) {
    if (const auto known = settings_by_folder_.find(to_utf8(folder)); known != settings_by_folder_.end()) {
        return known->second;
    }
    const std::optional<fs::path> file = settings_file_above(folder);
    const std::optional<fs::path> here = file ? std::nullopt : settings_file_above({});
    const bool borrows = here && !guess_game_folder(folder, {});
    if (borrows && !settings_by_file_.contains(to_utf8(absolute_path(*here)))) {
        remark_once("using the settings in " + to_utf8(absolute_path(*here)));
    }
    const FolderSettings found{&settings_from(borrows ? here : file),
                               borrows && options_.content_paths.roots.empty() ? RootsAre::borrowed
                                                                               : RootsAre::its_own};
    return settings_by_folder_[to_utf8(folder)] = found;
}

const RunSettings& Session::settings_from(const std::optional<fs::path>& file) {
    const std::string key = file ? to_utf8(absolute_path(*file)) : "";
    if (!settings_by_file_.contains(key)) {
        RunSettings settings{nullptr,
                             options_.content_paths,
                             {options_.notes, rules_named(options_.select), rules_named(options_.ignore)}};
        settings.policy.baseline = baseline_ ? &*baseline_ : nullptr;
        settings.policy.writes_baseline = !options_.write_baseline.empty();
        if (file) {
            log_step("settings from " + key);
            settings.config = read_settings_file(read_plain_text(*open_file(*file), limits::list_file),
                                                 file->parent_path());
            add_settings_file(settings, *settings.config);
        }
        settings_by_file_.emplace(key, std::move(settings));
    }
    return settings_by_file_.at(key);
}

MapTask Session::task_for(const Input& input) {
    const std::string named = to_utf8(input.path);
    if (is_archive_name(named)) {
        throw FileError(named, "only `maplint check` reads an archive");
    }
    const auto [settings, roots_are] = folder_settings(input.path.parent_path());
    MapSite site = workspace_->site_of(input.is_stem ? to_path(named + ".bsp") : input.path,
                                       settings->content_paths, roots_are);
    // Editors may pass a path in another case than the file has.
    if (const File* file = input.is_stem ? nullptr : site.around->beside->find(file_name_of(named))) {
        site.name = to_utf8(to_path(file->path).stem());
    }
    if (input.is_stem && !take_newest_form(site)) {
        throw FileError(named, "no such file or folder");
    }
    if (options_.packs && !iends_with(site.path, ".bsp") && !take_newest_compiled(site)) {
        throw FileError(site.path, "a release needs the compiled map, and there is no " + site.name +
                                       ".bsp beside it or in maps/");
    }
    const bool is_elsewhere =
        absolute_path(to_path(site.path)).parent_path() != absolute_path(input.path).parent_path();
    if (site.path != named && (options_.packs || is_elsewhere)) {
        remark_once((options_.packs ? "packing " : "using the newest form, ") + site.path);
    }
    site.newer_source = newer_source_of(site);
    site.is_being_packed = options_.packs;
    if (settings->config) {
        site.extra_files = settings->config->extra_files_of(site.name);
    }
    return {std::move(site), &settings->policy};
}

std::vector<MapTask>
Session::jobs(const std::function<void(const fs::path&, std::vector<MapTask>&)>& open_archive) {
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
    const std::vector<Input> files = expand_input(options_.paths.at(0));
    if (files.size() != 1) {
        throw UsageError(
            fmt::format("{} has {} maps, and this command takes one", options_.paths[0], files.size()));
    }
    return task_for(files.front());
}

std::vector<std::string> Session::for_each_map(std::span<const MapTask> jobs, std::string_view doing,
                                               const std::function<void(std::size_t, const MapFile&)>& work) {
    std::vector<std::string> errors(jobs.size());
    std::atomic<std::size_t> done = 0;
    for_each_index(jobs.size(), options_.jobs, [&](std::size_t index) {
        try {
            if (is_verbose()) {
                log_site(jobs[index].site);
            }
            work(index, read_map_of(jobs[index]));
        } catch (const FileError& error) {
            const bool names_map = error.file() == jobs[index].site.path;
            errors[index] =
                names_map ? error.what() : fmt::format("{}: {}", jobs[index].site.path, error.what());
        } catch (const std::bad_alloc&) {
            errors[index] = jobs[index].site.path + ": there is not enough memory for this map";
        } catch (const std::exception& error) {
            errors[index] = fmt::format("{}: {}", jobs[index].site.path, error.what());
        }
        console_.progress(doing, ++done, jobs.size() + 1);
    });
    console_.progress(doing, jobs.size() + 1, jobs.size() + 1);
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
        console_.error(message);
    }
}

void Session::remark_once(const std::string& text) {
    if (remarks_.insert(text).second) {
        console_.remark(text);
    }
}

void Session::tell_surroundings(const std::vector<MapTask>& jobs) {
    for (const std::string& game : workspace_->guessed_games()) {
        remark_once("using the game in " + game);
    }
    if (std::ranges::any_of(jobs, [](const MapTask& task) { return !task.site.search().knows_stock(); })) {
        const bool in_game = std::ranges::any_of(
            jobs, [](const MapTask& task) { return task.site.around->mixed_root != nullptr; });
        remark_once(fmt::format("stock files are not known, so an absent file is only a warning; pass {}",
                                in_game ? "--stock" : "--game or --stock"));
    }
}

void Session::deliver(std::string_view text) {
    if (options_.output.empty()) {
        console_.write(text);
    } else {
        protect_inputs();
        console_.line(fmt::format(
            "{} {}", write_file(to_path(options_.output), text) ? "Wrote" : "Up to date:", options_.output));
    }
}

void Session::protect_inputs() const {
    if (output_watch_.was_read()) {
        throw UsageError(
            fmt::format("-o {} would replace a file that this command reads; give the output another name",
                        options_.output));
    }
}

MapFile read_map_of(const MapTask& task) {
    return read_map_file(task.site.form.file != nullptr ? task.site.form.file->open()
                                                        : open_file(to_path(task.site.path)));
}

} // namespace maplint
