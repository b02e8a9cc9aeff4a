#include "tools/maplint/commands.h"

#include "liblint/site/install/game_folder.h"
#include "libmap/base/folder_listings.h"

namespace maplint {

Status run_stock(Invocation& call) {
    const std::string& name = call.arguments.paths.at(0);
    const fs::path folder = to_path(name);
    if (std::error_code failure; !fs::is_directory(folder, failure)) {
        throw FileError(name, "no such folder");
    }
    const ContentPaths paths{.game_folder = name, .mod = call.arguments.content_paths.mod};
    DiskRoots& disk = call.session.store().disk();
    GameFinder games;
    const Game& game = games.find(folder, paths, {}, disk.listings());
    // A mod's maps use the files of the games that it borrows from.
    const bool is_a_mods_own = !game.install.borrowed.empty() && is_content_folder(game, folder);
    const fs::path top = is_a_mods_own ? folders_upwards(folder).at(1) : folder;
    std::vector<const Root*> roots;
    if (!find_in_folder(top, game.install.base)) {
        roots.push_back(&disk.at(folder));
    } else {
        for (const std::string_view stock : game.install.stock) {
            if (const std::optional<fs::path> found = find_in_folder(top, stock)) {
                roots.push_back(&disk.at(*found));
            }
        }
    }
    if (&game != &default_game()) {
        call.console.remark("the list is for " + std::string(game.name));
    }
    std::vector<std::string> problems;
    call.deliver(write_stock_list(roots, problems));
    for (const std::string& problem : problems) {
        call.console.remark(problem);
    }
    return Status::success;
}

} // namespace maplint
