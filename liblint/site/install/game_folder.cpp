#include "liblint/site/install/game_folder.h"

#include "libmap/content/folder_content.h"

#include <algorithm>
#include <fmt/core.h>

namespace maplint {
namespace {

/// Repositories of maps have a folder of that name too, with a few files under maps/.
bool holds_the_game(const Game& game, const fs::path& folder, const FolderListings& listings) {
    const std::optional<fs::path> base = listings.find(folder, game.install.base);
    if (!base) {
        return false;
    }
    const Root root(std::make_unique<FolderContent>(*base));
    return holds_more_than_maps(game, root) ||
           std::ranges::any_of(game.install.marks,
                               [&](std::string_view mark) { return root.find(mark) != nullptr; });
}

} // namespace

std::vector<fs::path> folders_upwards(const fs::path& folder) {
    std::vector<fs::path> folders;
    fs::path whole = absolute_path(folder);
    for (fs::path at = normal_path(folder);; at = normal_path(at / "..")) {
        if (!at.has_filename() && at.has_relative_path()) {
            at = at.parent_path();
        }
        folders.push_back(at == "." ? fs::path() : at);
        if (is_top_of_drive(whole)) {
            return folders;
        }
        whole = whole.parent_path();
    }
}

std::vector<fs::path> content_folders_in(const Game& game, const fs::path& game_folder) {
    std::vector<fs::path> folders;
    for (const std::string_view name : game.install.content) {
        if (const std::optional<fs::path> folder = find_in_folder(game_folder, name)) {
            folders.push_back(normal_path(*folder));
        }
    }
    return folders;
}

std::vector<fs::path> own_content_folders_in(const Game& game, const fs::path& game_folder) {
    std::vector<fs::path> folders = content_folders_in(game, game_folder);
    std::erase_if(folders, [&](const fs::path& folder) {
        return is_among(to_utf8(folder.filename()), game.install.borrowed);
    });
    return folders;
}

bool is_content_folder(const Game& game, const fs::path& folder) {
    return is_among(to_utf8(absolute_path(folder).filename()), game.install.content);
}

fs::path game_folder_named(const Game& game, const fs::path& named) {
    if (find_in_folder(named, game.install.base) || find_in_folder(named, game.install.addon)) {
        return named;
    }
    if (!is_content_folder(game, named)) {
        throw FileError(to_utf8(named),
                        fmt::format("this is not the game's folder: it has no {}{}", game.install.base,
                                    game.install.addon != game.install.base
                                        ? " or " + std::string(game.install.addon)
                                        : ""));
    }
    return folders_upwards(named).at(1);
}

std::optional<fs::path> guess_game_folder(const Game& game, const fs::path& start,
                                          const std::vector<fs::path>& usual_folders,
                                          const FolderListings& listings) {
    std::vector<fs::path> candidates = folders_upwards(start);
    candidates.insert(candidates.end(), usual_folders.begin(), usual_folders.end());
    const auto found = std::ranges::find_if(
        candidates, [&](const fs::path& folder) { return holds_the_game(game, folder, listings); });
    return found != candidates.end() ? std::optional(*found) : std::nullopt;
}

bool is_the_games_own(const Game& game, const Root& root) {
    return std::ranges::any_of(game.install.stock,
                               [&](std::string_view name) { return root.is_named(name); });
}

bool holds_more_than_maps(const Game& game, const Root& root) {
    return std::ranges::any_of(game.folders.assets,
                               [&](std::string_view name) { return root.find_folder(name).has_value(); });
}

} // namespace maplint
