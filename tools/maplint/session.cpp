#include "tools/maplint/session.h"

#include "liblint/analysis/game_folder.h"
#include "liblint/baseline_file.h"
#include "liblint/release/package.h"
#include "libmap/base/staged_file.h"
#include "tools/maplint/inputs.h"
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

/// Flags win over the file.
void add_config(Settings& settings, const Config& config) {
    ContentPaths& content_paths = settings.content_paths;
    content_paths.roots = content_paths.roots.empty() ? config.content_paths.roots : content_paths.roots;
    content_paths.game = content_paths.game.empty() ? config.content_paths.game : content_paths.game;
    content_paths.stock = content_paths.stock.empty() ? config.content_paths.stock : content_paths.stock;
    content_paths.fgds = content_paths.fgds.empty() ? config.content_paths.fgds : content_paths.fgds;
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

void log_site(const MapSite& site) {
    const SearchOrder& search = site.search();
    for (const Root* root : search.roots) {
        log_step(fmt::format("{}: root {}{}", site.path, root->content().display("."),
                             search.is_game_root(root) ? " (the game's own)" : ""));
    }
    for (const std::string_view suffix : {".cfg", ".res"}) {
        const auto [file, obstacle] = site.side_file(suffix);
        const std::string otherwise = obstacle != nullptr ? "not known: " + obstacle->words() : "absent";
        log_step(fmt::format("{}: its {} is {}", site.path, suffix,
                             file != nullptr ? file->display() : otherwise));
    }
}

} // namespace

Session::Session(const Options& options, Console& console, std::vector<fs::path> usual_game_folders)
    : options_(options), console_(console), workspace_(std::move(usual_game_folders)) {
    if (!options.baseline.empty() && options.write_baseline.empty()) {
        baseline_ =
            read_baseline(*read_plain_text(*open_file(to_path(options.baseline)), limits::baseline_file));
    }
}

std::vector<fs::path> Session::inputs() {
    std::vector<fs::path> files;
    StringSet seen;

    for (const std::string& argument : options_.paths) {
        try {
            for (fs::path& file : expand_input(argument)) {
                if (seen.insert(to_utf8(absolute_path(file))).second) {
                    files.push_back(std::move(file));
                }
            }
        } catch (const FileError& error) {
            fail(error.what());
        }
    }
    return files;
}

const Settings& Session::settings_for(const fs::path& folder) {
    if (const auto known = settings_by_folder_.find(to_utf8(folder)); known != settings_by_folder_.end()) {
        return *known->second;
    }
    std::optional<fs::path> file;
    for (const fs::path& above : folders_upwards(folder)) {
        if (std::error_code failure; !file && fs::exists(above / config_file_name, failure)) {
            file = above / config_file_name;
        }
    }
    const std::string key = file ? to_utf8(absolute_path(*file)) : "";
    if (!settings_by_file_.contains(key)) {
        Settings settings{nullptr,
                          options_.content_paths,
                          {options_.notes, rules_named(options_.select), rules_named(options_.ignore)}};
        settings.policy.baseline = baseline_ ? &*baseline_ : nullptr;
        settings.policy.writes_baseline = !options_.write_baseline.empty();
        if (file) {
            log_step("settings from " + key);
            settings.config =
                read_config(read_plain_text(*open_file(*file), limits::list_file), file->parent_path());
            add_config(settings, *settings.config);
        }
        settings_by_file_.emplace(key, std::move(settings));
    }
    return *(settings_by_folder_[to_utf8(folder)] = &settings_by_file_.at(key));
}

Job Session::job_for(const fs::path& map) {
    if (is_archive_name(to_utf8(map.filename()))) {
        throw FileError(to_utf8(map), "only `maplint check` reads an archive");
    }
    const Settings& settings = settings_for(map.parent_path());
    Job job{workspace_.site_of(map, settings.content_paths), &settings.policy};
    if (settings.config) {
        job.site.extra_files = settings.config->extra_files_of(job.site.name);
    }
    return job;
}

std::vector<Job> Session::jobs() {
    std::vector<Job> all;
    for (const fs::path& input : inputs()) {
        try {
            all.push_back(job_for(input));
        } catch (const FileError& error) {
            fail(error.what());
        }
    }
    tell_surroundings(all);
    return all;
}

Job Session::only_job() {
    const std::vector<fs::path> files = expand_input(options_.paths.at(0));
    if (files.size() != 1) {
        throw UsageError(
            fmt::format("{} has {} maps, and this command takes one", options_.paths[0], files.size()));
    }
    return job_for(files.front());
}

void Session::for_each_map(std::span<const Job> jobs, std::string_view doing,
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
}

void Session::fail(const std::string& message) {
    if (std::ranges::find(failures_, message) == failures_.end()) {
        failures_.push_back(message);
        console_.error(message);
    }
}

void Session::tell_surroundings(const std::vector<Job>& jobs) {
    for (const std::string& game : workspace_.guessed_games()) {
        console_.remark("using the game in " + game);
    }
    if (std::ranges::any_of(jobs, [](const Job& job) { return !job.site.search().knows_stock(); })) {
        const bool in_game =
            std::ranges::any_of(jobs, [](const Job& job) { return job.site.around->mixed_root != nullptr; });
        console_.remark(fmt::format("stock files are not known, so an absent file is only a warning; pass {}",
                                    in_game ? "--stock" : "--game or --stock"));
    }
}

void Session::deliver(std::string_view text) {
    if (options_.output.empty()) {
        console_.write(text);
    } else {
        console_.line(fmt::format(
            "{} {}", write_file(to_path(options_.output), text) ? "Wrote" : "Up to date:", options_.output));
    }
}

MapFile read_map_of(const Job& job) {
    return read_map_file(job.site.compiled != nullptr ? job.site.compiled->open()
                                                      : open_file(to_path(job.site.path)));
}

} // namespace maplint
