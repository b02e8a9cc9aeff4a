#include "liblint/site/layout.h"
#include "liblint/site/install/game_folder.h"

#include <fmt/core.h>

namespace maplint {
namespace {

/// On Windows every link is followed, since people rely on junctions there.
LinkBounds bounds_of_links(const std::vector<fs::path>& folders, const ContentPaths& content_paths) {
    if (is_windows || content_paths.follows_links) {
        return std::nullopt;
    }
    return collect(folders, real_path);
}

fs::path named_folder(const std::string& name) {
    std::error_code failure;
    if (!fs::is_directory(to_path(name), failure)) {
        throw FileError(name, "no such folder");
    }
    return to_path(name);
}

/// Where a file of that name lies at the top of a root, or nothing.
std::string in_any_root(const std::vector<const Root*>& roots, std::string_view name) {
    for (const Root* root : roots) {
        // These are read by maplint and not by the game, so a link to one is followed.
        const auto [file, access_fault] = root->folder() ? root->look_up(name) : Lookup{};
        if (file != nullptr || (access_fault != nullptr && !access_fault->is_folder())) {
            return file != nullptr ? file->display() : access_fault->display();
        }
    }
    return {};
}

struct OwnRoot {
    std::optional<fs::path> folder;
    bool for_whole_folder = false;
};

/// Many releases for Half-Life's mods are a map and its WAD, with no other folder.
bool is_release_of(const fs::path& map, const Root& root) {
    return root.find("maps/" + to_utf8(map.stem()) + ".bsp") != nullptr &&
           std::ranges::any_of(root.files_in(""),
                               [](const File* file) { return iends_with(file->path, ".wad"); });
}

OwnRoot find_own_root(const fs::path& map, const Clues& clues, DiskRoots& disk) {
    const Game& game = *clues.game;
    const std::vector<std::string>& named = clues.paths.roots;
    if (!named.empty() && !clues.borrows_roots) {
        return {to_path(named.front()), true};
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
        const Root& above = disk.at(folders[level + 1]);
        if ((!clues.game_folder && named.empty()) || is_content_folder(game, folders[level + 1]) ||
            holds_more_than_maps(game, above) || (game.install.mixes_files && is_release_of(map, above))) {
            return {folders[level + 1], true};
        }
        only_sources = &above;
        break;
    }
    const std::string stem = "maps/" + to_utf8(map.stem());
    for (const fs::path& folder : folders) {
        const Root& root = disk.at(folder);
        if (&root != only_sources &&
            (root.find(stem + ".bsp") != nullptr || root.find(stem + ".cfg") != nullptr)) {
            return {folder};
        }
    }
    if (!named.empty()) {
        return {to_path(named.front())};
    }
    if (const std::optional<fs::path>& top = clues.game_folder) {
        return {find_in_folder(*top, game.install.addon).value_or(*top / game.install.addon)};
    }
    return {};
}

/// The named roots, then the content folders beside `own`, and then the game's.
std::vector<fs::path> further_folders(const Clues& clues, const std::optional<fs::path>& own) {
    const Game& game = *clues.game;
    std::vector<fs::path> folders = collect(clues.paths.roots, named_folder);
    if (own && is_content_folder(game, *own)) {
        std::ranges::move(content_folders_in(game, folders_upwards(*own).at(1)), std::back_inserter(folders));
    }
    if (clues.game_folder) {
        std::ranges::move(content_folders_in(game, *clues.game_folder), std::back_inserter(folders));
    }
    return folders;
}

/// False when it is there already.
bool add_root(SearchOrder& search, const Root* root) {
    const bool is_new = std::ranges::count(search.roots, root) == 0;
    if (is_new) {
        search.roots.push_back(root);
    }
    return is_new;
}

/// What lies in a borrowed folder describes another game.
std::vector<const Root*> unborrowed_roots(const Layout& layout) {
    std::vector<const Root*> roots = layout.search.roots;
    std::erase_if(roots, [&](const Root* root) {
        return std::ranges::any_of(layout.game->install.borrowed,
                                   [root](std::string_view name) { return root->is_named(name); });
    });
    return roots;
}

/// resguy keeps its list in a content folder, and RESGen its lists beside itself or in rfa/.
std::string find_stock_list(const Layout& layout, const Clues& clues, DiskRoots& disk) {
    std::vector<const Root*> roots = unborrowed_roots(layout);
    std::string found = in_any_root(roots, "resguy_default_content.txt");
    if (!layout.game->install.mixes_files) {
        return found;
    }
    if (clues.game_folder) {
        roots.push_back(&disk.at(*clues.game_folder));
    }
    for (const std::string_view folder : {"", "rfa/", "resgen/", "resgen/rfa/"}) {
        found = found.empty() ? in_any_root(roots, fmt::format("{}res_{}.rfa", folder, layout.game->name))
                              : found;
    }
    return found;
}

std::vector<std::string> find_games_fgds(const Layout& layout) {
    const InstallFolders& install = layout.game->install;
    std::vector<std::string> paths;
    if (!contains(install.fgd, "*")) {
        paths.push_back(in_any_root(layout.search.roots, install.fgd));
    }
    for (const Root* root : contains(install.fgd, "*") ? layout.search.roots : std::vector<const Root*>{}) {
        for (const File* file :
             root->is_named(install.base) ? root->files_in("") : std::vector<const File*>{}) {
            paths.push_back(matches_wildcard(install.fgd, file->path) ? file->display() : "");
        }
    }
    std::erase(paths, "");
    return paths;
}

void find_descriptions(Layout& layout, const Clues& clues, DiskRoots& disk) {
    const ContentPaths& paths = clues.paths;
    layout.stock_list = paths.stock.empty() ? find_stock_list(layout, clues, disk) : paths.stock;
    if (!paths.reads_fgds) {
        return;
    }
    layout.fgds = find_games_fgds(layout);
    layout.fgds.insert(layout.fgds.end(), paths.fgds.begin(), paths.fgds.end());
    layout.script_api = paths.script_api;
    layout.script_api_is_named = !paths.script_api.empty();
    for (const std::string_view name : layout.game->scripts.api_files) {
        layout.script_api =
            layout.script_api.empty() ? in_any_root(layout.search.roots, name) : layout.script_api;
    }
}

} // namespace

const Root& DiskRoots::at(const fs::path& folder, const LinkBounds& bounds) {
    std::unique_ptr<Root>& root = roots_[{to_utf8(absolute_path(folder)), bounds}];
    if (!root) {
        root = std::make_unique<Root>(std::make_unique<FolderContent>(folder, bounds, listings_), folder);
    }
    return *root;
}

std::optional<fs::path> find_game_folder(const Game& game, const fs::path& start, const ContentPaths& paths,
                                         const std::vector<fs::path>& usual_folders, const DiskRoots& disk) {
    if (!paths.game_folder.empty()) {
        return game_folder_named(game, named_folder(paths.game_folder));
    }
    std::vector<fs::path> further = folders_upwards({});
    further.insert(further.end(), usual_folders.begin(), usual_folders.end());
    return guess_game_folder(game, start, further, disk.listings());
}

Layout find_layout(const fs::path& map, const Clues& clues, DiskRoots& disk) {
    const fs::path beside = map.parent_path();
    const auto [own, for_whole_folder] = find_own_root(map, clues, disk);
    std::vector<fs::path> folders = further_folders(clues, own);
    folders.insert(folders.begin(), own.value_or(beside));
    std::vector<fs::path> with_beside = folders;
    with_beside.push_back(beside);
    // A maps/ that is a link has been followed already, if the user named a map in it.
    const bool lies_in_maps =
        real_path(disk.listings().find(folders.front(), "maps").value_or(folders.front())) ==
        real_path(beside);
    const LinkBounds bounds = bounds_of_links(lies_in_maps ? with_beside : folders, clues.paths);

    Layout layout{.game = clues.game, .holds_for_whole_folder = for_whole_folder};
    SearchOrder& search = layout.search;
    for (const fs::path& folder : folders) {
        add_root(search, &disk.at(folder, bounds));
    }
    layout.far_roots = collect(clues.paths.far_roots,
                               [&](const std::string& root) { return &disk.at(to_path(root), bounds); });
    layout.only_settings_follow_links = clues.paths.only_settings_follow_links;
    layout.beside = &disk.at(beside, bounds_of_links(with_beside, clues.paths));
    search.own = search.roots.front();
    search.stand_in = !own;
    if (search.own->is_named(layout.game->install.base)) {
        layout.mixed_root = search.own;
    } else if (clues.game_folder) {
        std::ranges::copy_if(search.roots, std::back_inserter(search.game_roots), [&](const Root* root) {
            return root != search.own && is_the_games_own(*layout.game, *root);
        });
    }
    if (const InstallFolders& install = layout.game->install; install.mixes_files) {
        const auto base = std::ranges::find_if(
            search.roots, [&](const Root* root) { return root->is_named(install.base); });
        layout.mixed_root = base != search.roots.end() ? *base : nullptr;
    }
    std::ranges::copy_if(clues.released, std::back_inserter(search.released),
                         [&](const Root* root) { return add_root(search, root); });
    find_descriptions(layout, clues, disk);
    return layout;
}

Layout layout_of_fresh_server(const std::vector<const Root*>& roots, const Clues& clues, DiskRoots& disk) {
    Layout layout{clues.game, {.roots = roots, .own = roots.front(), .fresh_server = true}};
    SearchOrder& search = layout.search;
    std::ranges::for_each(clues.released, [&](const Root* root) { add_root(search, root); });
    search.released.assign(search.roots.begin() + 1, search.roots.end());
    for (const fs::path& folder : further_folders(clues, std::nullopt)) {
        add_root(search, &disk.at(folder));
    }
    std::ranges::copy_if(search.roots, std::back_inserter(search.game_roots),
                         [&](const Root* root) { return root->is_named(layout.game->install.base); });
    find_descriptions(layout, clues, disk);
    return layout;
}

} // namespace maplint
