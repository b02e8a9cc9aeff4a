#include "liblint/site/game_folder.h"

#include "liblint/game/folders.h"
#include "libmap/content/asset_path.h"
#include "libmap/content/folder_content.h"

#include <algorithm>

namespace maplint {
namespace {

/// Repositories of maps have a svencoop folder too, with a few files under maps/.
bool holds_the_game(const fs::path& folder, const FolderListings& listings) {
    const std::optional<fs::path> base = listings.find(folder, "svencoop");
    if (!base) {
        return false;
    }
    const Root root(std::make_unique<FolderContent>(*base));
    return holds_more_than_maps(root) || root.find("sven-coop.fgd") != nullptr ||
           root.find("halflife.wad") != nullptr;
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

std::vector<fs::path> content_folders_in(const fs::path& game) {
    std::vector<fs::path> folders;
    for (const std::string_view name : content_folders) {
        if (const std::optional<fs::path> folder = find_in_folder(game, name)) {
            folders.push_back(normal_path(*folder));
        }
    }
    return folders;
}

fs::path game_folder_named(const fs::path& named) {
    if (find_in_folder(named, "svencoop") || find_in_folder(named, "svencoop_addon")) {
        return named;
    }
    if (!is_content_folder_name(to_utf8(absolute_path(named).filename()))) {
        throw FileError(to_utf8(named),
                        "this is not the game's folder: it has no svencoop or svencoop_addon");
    }
    return folders_upwards(named).at(1);
}

std::optional<fs::path> guess_game_folder(const fs::path& start, const std::vector<fs::path>& usual_folders,
                                          const FolderListings& listings) {
    std::vector<fs::path> candidates = folders_upwards(start);
    candidates.insert(candidates.end(), usual_folders.begin(), usual_folders.end());
    const auto found = std::ranges::find_if(
        candidates, [&](const fs::path& folder) { return holds_the_game(folder, listings); });
    return found != candidates.end() ? std::optional(*found) : std::nullopt;
}

bool is_the_games_own(const Root& root) {
    return root.is_named("svencoop") || root.is_named("svencoop_hd");
}

bool holds_more_than_maps(const Root& root) {
    return std::ranges::any_of(asset_folders,
                               [&](std::string_view name) { return root.find_folder(name).has_value(); });
}

} // namespace maplint
