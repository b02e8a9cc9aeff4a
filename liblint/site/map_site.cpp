#include "liblint/site/map_site.h"
#include "libgame/games.h"
#include "liblint/site/install/game_folder.h"
#include "liblint/site/surroundings.h"

#include <fmt/core.h>

#include <array>

namespace maplint {
namespace {

/// Without a list, all in the game's own folders counts as stock. This is what shows that to be wrong.
std::string own_file_among_stock(const MapSite& site) {
    for (const Root* root : site.search().game_roots) {
        for (const std::string& path : {"maps/" + site.name + ".bsp", site.name + ".wad"}) {
            if (const File* file = root->find(path)) {
                return file->display();
            }
        }
        for (const std::string_view top : site.game().folders.assets) {
            if (const std::optional<std::string> folder =
                    root->find_folder(fmt::format("{}/{}", top, site.name))) {
                return root->content().display(*folder);
            }
        }
    }
    return {};
}

} // namespace

const File* EarlierContent::find(std::string_view path) const {
    for (const Root* root : roots) {
        const auto [file, access_fault] = root->look_up(path);
        if (access_fault != nullptr) {
            throw FileError(name, access_fault->words());
        }
        if (file != nullptr) {
            return file;
        }
    }
    return nullptr;
}

const Layout& MapSite::layout() const {
    return around->layout;
}

std::vector<const Root*> MapSite::compiling_roots() const {
    std::vector<const Root*> roots;
    for (const Root* root : search().roots) {
        // What lies there came from somebody's server.
        const bool is_foreign = root->is_named(game().install.downloads) || search().is_released(root);
        if (root == search().own || !is_foreign) {
            roots.push_back(root);
        }
    }
    return roots;
}

Lookup MapSite::own_file() const {
    const bool is_known = form.file != nullptr || form.access_fault != nullptr;
    return is_known || layout().beside == nullptr ? form : layout().beside->look_up(file_name_of(path));
}

Lookup MapSite::side_file(std::string_view suffix) const {
    const std::string file_name = name + std::string(suffix);
    const std::string in_maps = "maps/" + file_name;
    for (const Root* root : search().roots) {
        const Lookup found = search().may_use(root, in_maps) ? root->look_up(in_maps) : Lookup{};
        // Most side files are optional, so another root's maps/ is not taken to hide one.
        if (found.file != nullptr ||
            (found.access_fault != nullptr && (root == search().own || !found.access_fault->is_folder()))) {
            return found;
        }
    }
    return layout().beside != nullptr ? layout().beside->look_up(file_name) : Lookup{};
}

bool MapSite::is_in_stock_list() const {
    const StockList* list = search().stock_list;
    return list != nullptr &&
           std::ranges::any_of(std::array{".bsp", ".map", ".rmf", ".jmf"}, [&](const char* suffix) {
               return list->has_file(lower("maps/" + name + suffix));
           });
}

std::optional<std::string> MapSite::why_stock_is_needed() const {
    if (layout().mixes_unknown_stock()) {
        return fmt::format(
            "stock and custom files lie together in {0}, and nothing says which is which; pass "
            "--stock with the list that `maplint stock` makes of a clean install of {1}",
            game().install.base, title_of(game().name));
    }
    if (const std::string own = search().stock_list == nullptr ? own_file_among_stock(*this) : "";
        !own.empty()) {
        return fmt::format(
            "{} has this map's name, so your own files may lie among the stock ones; move them to {}, "
            "or pass --stock with the list that `maplint stock` makes of a clean install",
            own, game().install.addon);
    }
    if (is_the_games_own(game(), *search().own) && is_in_stock_list()) {
        return fmt::format(
            "{} has this very map, so it is not the list of a clean install, unless the map ships "
            "with the game; pass --stock with a list from an install that has none of your files",
            layout().stock_list);
    }
    return std::nullopt;
}

} // namespace maplint
