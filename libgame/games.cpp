#include "libgame/games.h"

#include "libgame/goldsrc/tables.h"

namespace maplint {
namespace {

const Mod* mod_named(std::string_view name) {
    const auto found = std::ranges::find(known_mods(), name, &Mod::name);
    return found != known_mods().end() ? &*found : nullptr;
}

/// A mod with another game's files has that game's classes, teams and objectives, and maybe more of its own.
Mod mod_like_its_fallback(const InstalledMod& installed) {
    Mod mod = unknown_mod();
    for (const std::string& folder : installed.fallbacks) {
        if (const Mod* parent = mod_named(lower(folder))) {
            mod.match = parent->match;
            mod.more_classes = parent->more_classes;
            mod.entities = parent->entities;
            mod.server_side_files = parent->server_side_files;
            mod.fired_names = parent->fired_names;
            break;
        }
    }
    if (installed.type == "singleplayer_only") {
        mod.match = {{PlayMode::single_player}};
    } else if (installed.type == "multiplayer_only" && mod.match.teams.empty()) {
        mod.match.modes = {PlayMode::deathmatch};
    }
    return mod;
}

InstallFolders folders_of(const InstalledMod& installed, std::deque<std::string>& kept) {
    const auto keep = [&kept](std::string name) -> std::string_view {
        return kept.emplace_back(std::move(name));
    };
    const std::string_view base = keep(installed.folder);
    const std::string_view fine = keep(installed.folder + "_hd");
    const std::string_view downloads = keep(installed.folder + "_downloads");
    // The game reads an addon folder only on request, so new files go into its own.
    InstallFolders install{.content = {keep(installed.folder + "_addon"), fine, base, downloads},
                           .stock = {base, fine},
                           .base = base,
                           .addon = base,
                           .downloads = downloads,
                           .fgd = "*.fgd",
                           .marks = {game_description_file},
                           .mixes_files = true};
    std::vector<std::string> others = installed.fallbacks;
    others.emplace_back(base_game_name);
    for (const std::string& other : others) {
        if (!is_among(other, install.content)) {
            const std::string_view name = keep(other);
            install.content.push_back(name);
            install.stock.push_back(name);
            install.borrowed.push_back(name);
        }
    }
    for (const Mod& mod : known_mods()) {
        if (mod.name == installed.name || is_among(mod.name, install.borrowed) ||
            mod.name == base_game_name) {
            std::ranges::copy(words(mod.stock_marks), std::back_inserter(install.stock_marks));
        }
    }
    return install;
}

} // namespace

bool is_known_game(std::string_view name) {
    return name == default_game_name || mod_named(name) != nullptr;
}

std::string_view name_of_game_titled(std::string_view title) {
    if (istarts_with(title, default_game_title)) {
        return default_game_name;
    }
    const auto found = std::ranges::find(known_mods(), title, &Mod::title);
    return found != known_mods().end() ? found->name : "";
}

Names games_with_class(std::string_view classname) {
    static const std::vector<std::pair<std::string_view, ViewSet>> classes_by_game = [] {
        auto all = collect(known_mods(), [](const Mod& mod) { return std::pair(mod.name, classes_of(mod)); });
        // Opposing Force shares many classes with it, and has fewer mappers.
        all.emplace(all.begin() + 1, default_game_name, default_game().classes.stock());
        return all;
    }();
    Names games;
    for (const auto& [name, classes] : classes_by_game) {
        if (classes.contains(classname)) {
            games.push_back(name);
        }
    }
    return games;
}

const Names& side_files_of_any_game() {
    static const Names suffixes = [] {
        Names all = default_game().published_side_files;
        for (const Mod& mod : known_mods()) {
            all.insert(all.end(), mod.server_side_files.begin(), mod.server_side_files.end());
        }
        return all;
    }();
    return suffixes;
}

std::string_view only_game_with_side_file(std::string_view suffix) {
    for (const Mod& mod : known_mods()) {
        if (is_among(suffix, mod.server_side_files)) {
            return mod.name;
        }
    }
    // Half-Life's server runs a map's .cfg too, and the other files are common to all.
    return is_one_of(suffix, {"_skl.cfg", "_motd.txt"}) ? default_game_name : "";
}

std::string_view title_of(std::string_view game_name) {
    const Mod* mod = mod_named(game_name);
    if (mod == nullptr) {
        return game_name == default_game_name ? default_game_title : game_name;
    }
    return mod->title;
}

std::string_view game_listed_by(const StockList& list) {
    const auto has_most_of = [&list](const Names& marks) {
        const auto count =
            std::ranges::count_if(marks, [&list](std::string_view mark) { return list.has_file(mark); });
        return 4 * count >= 3 * std::ssize(marks);
    };
    if (has_most_of(default_game().install.stock_marks)) {
        return default_game_name;
    }
    // Half-Life is the first, and the list of each mod has its files too.
    const auto found = std::ranges::find_if(known_mods().rbegin(), known_mods().rend(), [&](const Mod& mod) {
        return has_most_of(words(mod.stock_marks));
    });
    return found != known_mods().rend() ? found->name : "";
}

std::string_view base_of_content_folder(std::string_view folder) {
    for (const std::string_view ending : {"_addon", "_hd", "_downloads"}) {
        if (iends_with(folder, ending)) {
            return folder.substr(0, folder.size() - ending.size());
        }
    }
    return folder;
}

Game make_game(const InstalledMod& installed) {
    const Mod* known = mod_named(installed.name);
    Mod mod = known != nullptr ? *known : mod_like_its_fallback(installed);
    mod.entities = std::max(mod.entities, static_cast<std::size_t>(std::max(installed.entities, 0)));
    Game game = game_of(mod);
    game.kept_names = std::make_shared<std::deque<std::string>>();
    game.name = game.kept_names->emplace_back(installed.name);
    game.install = folders_of(installed, *game.kept_names);
    return game;
}

} // namespace maplint
