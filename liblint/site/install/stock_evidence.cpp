#include "liblint/site/install/stock_evidence.h"

#include "libgame/games.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

/// Of a mod that we do not know, only its own code and the WAD of its name are plainly its own.
const File* unlisted_file_of_mod(const StockList& list, const Game& game, const Root& root) {
    const auto is_listed = [&list](const File* file) { return list.has_file(lower(file->path)); };
    if (const File* wad = root.find(std::string(game.install.base) + ".wad");
        wad != nullptr && !is_listed(wad)) {
        return wad;
    }
    // Server owners add code of their own, so one file is enough. RESGen's lists have none.
    const std::vector<const File*> code = root.files_in("dlls/");
    const bool lacks_code =
        !code.empty() && !list.files_in("dlls/").empty() && std::ranges::none_of(code, is_listed);
    return lacks_code ? code.front() : nullptr;
}

const File* unlisted_file_of_game(const StockList& list, const Game& game, const Root& root) {
    for (const std::string_view mark : game.install.stock_marks) {
        if (const File* file = list.has_file(mark) ? nullptr : root.find(mark)) {
            return file;
        }
    }
    return !is_known_game(game.name) && root.is_named(game.install.base)
               ? unlisted_file_of_mod(list, game, root)
               : nullptr;
}

} // namespace

std::string why_list_is_wrong(const StockList& list, const Layout& layout) {
    const Game& game = *layout.game;
    if (iends_with(layout.stock_list, ".res")) {
        return "it is a map's .res";
    }
    // A mod that we do not know may have the files of any game.
    if (const std::string_view other = game_listed_by(list);
        !other.empty() && other != game.name && (is_known_game(game.name) || other == default_game_name)) {
        return fmt::format("it is the list of {}, and the game is {}", title_of(other), game.title);
    }
    // Some mods ship what their compilers left, and no known game does.
    for (const std::string_view path : list.files_in("maps/")) {
        if (is_one_of(extension_of(path), {"err", "log", "prt"}) && is_known_game(game.name)) {
            return fmt::format("it has {}, which a compiler has left, so it is not from a clean install",
                               path);
        }
    }
    for (const Root* root : layout.search.roots) {
        const bool is_the_games = is_the_games_own(game, *root);
        if (is_the_games && list.empty()) {
            return "it is empty";
        }
        if (const File* file = is_the_games || game.install.mixes_files
                                   ? unlisted_file_of_game(list, game, *root)
                                   : nullptr) {
            return fmt::format("it lacks {}, which ships with {}", file->path, game.title);
        }
    }
    return {};
}

bool is_copy_of_the_game(const Game& game, const Root& root) {
    // A release may bring a stock WAD or two along, and an addon may replace models. Few do both.
    const auto has_mark = [&](bool is_wad) {
        return std::ranges::any_of(game.install.stock_marks, [&](std::string_view mark) {
            return mark.ends_with(".wad") == is_wad && root.find(mark) != nullptr;
        });
    };
    return is_the_games_own(game, root) ||
           (!root.is_named(game.install.addon) && has_mark(true) && has_mark(false));
}

} // namespace maplint
