#include "liblint/site/workspace.h"

#include "liblint/game/folders.h"
#include "liblint/site/game_folder.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/folder_content.h"

#include <algorithm>

namespace maplint {
namespace {

void add_content_folders(std::vector<fs::path>& folders, const fs::path& holder) {
    std::ranges::move(content_folders_in(holder), std::back_inserter(folders));
}

/// On Windows every link is followed, since people rely on junctions there.
LinkBounds bounds_of_links(const std::vector<fs::path>& folders, const ContentPaths& content_paths) {
    if (is_windows || content_paths.follows_links) {
        return std::nullopt;
    }
    std::vector<fs::path> real;
    std::ranges::transform(folders, std::back_inserter(real), real_path);
    return real;
}

fs::path named_folder(const std::string& name) {
    std::error_code failure;
    if (!fs::is_directory(to_path(name), failure)) {
        throw FileError(name, "no such folder");
    }
    return to_path(name);
}

/// Where a file of that name lies at the top of a root, or nothing.
std::string in_any_root(const SearchOrder& search, std::string_view name) {
    for (const Root* root : search.roots) {
        // These are read by maplint and not by the game, so a link to one is followed.
        const auto [file, access_fault] = root->folder() ? root->look_up(name) : Lookup{};
        if (file != nullptr || (access_fault != nullptr && !access_fault->is_folder())) {
            return file != nullptr ? file->display() : access_fault->display();
        }
    }
    return {};
}

} // namespace

const Root& Workspace::root_at(const fs::path& folder, const LinkBounds& bounds) {
    std::unique_ptr<Root>& root = roots_[{to_utf8(absolute_path(folder)), bounds}];
    if (!root) {
        root = std::make_unique<Root>(std::make_unique<FolderContent>(folder, bounds, listings_), folder);
    }
    return *root;
}

std::optional<fs::path> Workspace::find_game(const fs::path& start, const ContentPaths& content_paths) {
    const auto [known, is_new] = games_.try_emplace(content_paths.game + '\0' + to_utf8(start));
    std::optional<fs::path>& game = known->second;
    if (is_new && !content_paths.game.empty()) {
        game = game_folder_named(named_folder(content_paths.game));
    } else if (is_new) {
        // The working folder counts next, and then the usual places.
        std::vector<fs::path> further = folders_upwards({});
        further.insert(further.end(), usual_game_folders_.begin(), usual_game_folders_.end());
        game = guess_game_folder(start, further, *listings_);
        const std::string shown = game ? to_utf8(absolute_path(*game)) : "";
        if (game && std::ranges::find(guessed_games_, shown) == guessed_games_.end()) {
            guessed_games_.push_back(shown);
        }
    }
    return game;
}

Workspace::OwnRoot Workspace::find_own_root(const fs::path& map, const ContentPaths& content_paths,
                                            const std::optional<fs::path>& game, RootsAre roots_are) {
    if (!content_paths.roots.empty() && roots_are == RootsAre::its_own) {
        return {to_path(content_paths.roots.front()), true};
    }
    const std::vector<fs::path> folders = folders_upwards(map.parent_path());
    const auto name_at = [&](std::size_t level) {
        return lower(to_utf8(absolute_path(folders[level]).filename()));
    };
    const Root* only_sources = nullptr;
    for (std::size_t level = 0; level + 1 < folders.size(); ++level) {
        if (name_at(level) != "maps" || name_at(level + 1) == "scripts") {
            continue;
        }
        const Root& above = root_at(folders[level + 1]);
        if ((!game && content_paths.roots.empty()) || is_content_folder_name(name_at(level + 1)) ||
            holds_more_than_maps(above)) {
            return {folders[level + 1], true};
        }
        only_sources = &above;
        break;
    }
    const std::string stem = "maps/" + to_utf8(map.stem());
    for (const fs::path& folder : folders) {
        const Root& root = root_at(folder);
        if (&root != only_sources &&
            (root.find(stem + ".bsp") != nullptr || root.find(stem + ".cfg") != nullptr)) {
            return {folder};
        }
    }
    if (!content_paths.roots.empty()) {
        return {to_path(content_paths.roots.front())};
    }
    if (game) {
        return {find_in_folder(*game, "svencoop_addon").value_or(*game / "svencoop_addon")};
    }
    return {};
}

void Workspace::add_roots(Surroundings& around, const std::vector<fs::path>& folders,
                          const LinkBounds& bounds) {
    std::vector<const Root*>& roots = around.search.roots;
    for (const fs::path& folder : folders) {
        if (const Root* root = &root_at(folder, bounds); std::ranges::find(roots, root) == roots.end()) {
            roots.push_back(root);
        }
    }
}

MapSite Workspace::site_of(const fs::path& map, const ContentPaths& content_paths, RootsAre roots_are) {
    const fs::path folder = map.parent_path();
    MapSite site{to_utf8(map), to_utf8(map.stem())};
    const Surroundings*& known = by_folder_[{to_utf8(folder), &content_paths}];
    if (known != nullptr) {
        site.around = known;
        return site;
    }
    const std::optional<fs::path> game =
        find_game(content_paths.roots.empty() ? folder : to_path(content_paths.roots.front()), content_paths);
    const auto [own, for_whole_folder] = find_own_root(map, content_paths, game, roots_are);

    std::vector<std::string> key{to_utf8(folder),          own ? "+" + to_utf8(*own) : "",
                                 content_paths.game,       content_paths.stock,
                                 content_paths.script_api, content_paths.follows_links ? "follows" : ""};
    key.insert(key.end(), content_paths.roots.begin(), content_paths.roots.end());
    key.emplace_back(1, '\0');
    key.insert(key.end(), content_paths.fgds.begin(), content_paths.fgds.end());
    Surroundings& around = surroundings_[key];
    site.around = &around;
    if (around.files != nullptr) {
        return site;
    }

    std::vector<fs::path> folders{own.value_or(folder)};
    std::ranges::transform(content_paths.roots, std::back_inserter(folders), named_folder);
    if (own && is_content_folder_name(to_utf8(absolute_path(*own).filename()))) {
        add_content_folders(folders, folders_upwards(*own).at(1));
    }
    if (game) {
        add_content_folders(folders, *game);
    }
    std::vector<fs::path> with_beside = folders;
    with_beside.push_back(folder);
    // A maps/ that is a link has been followed already, if the user named a map in it.
    const bool lies_in_maps =
        real_path(find_in_folder(folders.front(), "maps").value_or(folders.front())) == real_path(folder);
    add_roots(around, folders, bounds_of_links(lies_in_maps ? with_beside : folders, content_paths));
    around.beside = &root_at(folder, bounds_of_links(with_beside, content_paths));

    SearchOrder& search = around.search;
    search.own = search.roots.front();
    search.stand_in = !own;
    if (search.own->is_named("svencoop")) {
        around.mixed_root = search.own;
    } else if (game) {
        std::ranges::copy_if(search.roots, std::back_inserter(search.game_roots),
                             [&](const Root* root) { return root != search.own && is_the_games_own(*root); });
    }
    for (const Root* root : released_) {
        if (std::ranges::find(search.roots, root) == search.roots.end()) {
            search.roots.push_back(root);
            search.released.push_back(root);
        }
    }
    set_up(around, content_paths);
    known = for_whole_folder ? &around : nullptr;
    return site;
}

const Root& Workspace::root_of_archive(std::unique_ptr<Content> content,
                                       const std::map<std::string, Fingerprint>& fingerprints) {
    const Root& root = *archive_roots_.emplace_back(std::make_unique<Root>(std::move(content)));
    for (const auto& [path, fingerprint] : fingerprints) {
        if (const File* file = root.find(path)) {
            files_.remember(*file, fingerprint);
        }
    }
    return root;
}

const Surroundings& Workspace::on_fresh_server(const std::vector<const Root*>& roots, const fs::path& start,
                                               const ContentPaths& content_paths) {
    Surroundings& around = fresh_servers_.emplace_back();
    SearchOrder& search = around.search;
    search.fresh_server = true;
    search.own = roots.front();
    search.roots = roots;
    std::ranges::copy_if(released_, std::back_inserter(search.roots),
                         [&](const Root* root) { return std::ranges::find(roots, root) == roots.end(); });
    search.released.assign(search.roots.begin() + 1, search.roots.end());
    std::vector<fs::path> folders;
    std::ranges::transform(content_paths.roots, std::back_inserter(folders), named_folder);
    if (const std::optional<fs::path> game = find_game(start, content_paths)) {
        add_content_folders(folders, *game);
    }
    add_roots(around, folders, std::nullopt);
    std::ranges::copy_if(search.roots, std::back_inserter(search.game_roots),
                         [](const Root* root) { return root->is_named("svencoop"); });
    set_up(around, content_paths);
    return around;
}

void Workspace::set_up(Surroundings& around, const ContentPaths& content_paths) {
    std::vector<std::string> fgds = content_paths.fgds;
    if (std::string games = in_any_root(around.search, "sven-coop.fgd"); !games.empty()) {
        fgds.insert(fgds.begin(), std::move(games));
    }
    around.coming_classes = classes_of(content_paths.reads_fgds ? fgds : std::vector<std::string>{});
    const std::string stock = content_paths.stock.empty()
                                  ? in_any_root(around.search, "resguy_default_content.txt")
                                  : content_paths.stock;
    if (!stock.empty()) {
        std::unique_ptr<StockList>& list = stock_lists_[stock];
        if (!list) {
            list =
                std::make_unique<StockList>(*read_plain_text(*open_file(to_path(stock)), limits::list_file));
        }
        around.search.stock_list = list.get();
    }
    std::string api = content_paths.script_api;
    for (const std::string_view name : {"outputdocs.txt", "asdocs.txt"}) {
        api = api.empty() ? in_any_root(around.search, name) : api;
    }
    if (!api.empty() && content_paths.reads_fgds) {
        around.api_file = &api_files_.try_emplace(api, api).first->second;
        // One that the user named must be whole, whether or not a map has scripts.
        if (!content_paths.script_api.empty()) {
            around.api_file->get();
        }
    }
    around.files = &files_;
}

std::shared_future<fgd::ClassSet> Workspace::classes_of(const std::vector<std::string>& paths) {
    if (const auto known = class_sets_.find(paths); known != class_sets_.end()) {
        return known->second;
    }
    // Here, so that a file that cannot be read stops the run at once.
    std::vector<std::shared_ptr<const Source>> texts;
    std::ranges::transform(paths, std::back_inserter(texts),
                           [](const std::string& path) { return fgd::read_fgd_text(to_path(path)); });
    auto parse = [paths, texts] {
        fgd::ClassSet classes;
        for (std::size_t index = 0; index < paths.size(); ++index) {
            classes.load(to_path(paths[index]), texts[index]);
        }
        classes.link();
        return classes;
    };
    return class_sets_[paths] = std::async(paths.empty() ? std::launch::deferred : std::launch::async, parse);
}

} // namespace maplint
