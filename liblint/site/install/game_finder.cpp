#include "liblint/site/install/game_finder.h"

#include "libgame/publishing.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/base/numbers.h"
#include "libmap/content/server_text.h"

#include <algorithm>

namespace maplint {
namespace {

/// None when the folder has no liblist.gam.
std::optional<InstalledMod> read_description(const fs::path& folder, std::string_view folder_name,
                                             const FolderListings& listings) {
    const std::optional<fs::path> path = listings.find(folder, game_description_file);
    if (!path) {
        return std::nullopt;
    }
    InstalledMod mod{lower(folder_name), std::string(folder_name)};
    const SideFile description(read_plain_text(*open_file(*path), limits::list_file));
    for (const CfgLine& line : read_console_commands(description)) {
        if (const std::string_view name = iequals(line.name, "game") ? name_of_game_titled(line.value) : "";
            !name.empty() && !is_known_game(mod.name)) {
            // A mod often starts as a copy of Half-Life's file, and has classes of its own all the same.
            mod.name = name != base_game_name ? name : mod.name;
        } else if (iequals(line.name, "fallback_dir") && is_mod_name(line.value)) {
            mod.fallbacks = {std::string(line.value)};
        } else if (iequals(line.name, "type")) {
            mod.type = lower(line.value);
        } else if (iequals(line.name, "edicts")) {
            mod.entities = read_int(line.value).value;
        }
    }
    return mod;
}

/// The same, with the fallbacks of its fallback.
std::optional<InstalledMod> described_mod(const fs::path& folder, std::string_view folder_name,
                                          const FolderListings& listings) {
    std::optional<InstalledMod> mod = read_description(folder, folder_name, listings);
    if (!mod || mod->fallbacks.empty()) {
        return mod;
    }
    const fs::path game_folder = normal_path(folder / "..");
    std::vector<std::string>& chain = mod->fallbacks;
    for (std::size_t at = 0; at < chain.size(); ++at) {
        const std::optional<fs::path> next = listings.find(game_folder, chain[at]);
        const std::optional<InstalledMod> parent =
            next ? read_description(*next, chain[at], listings) : std::nullopt;
        if (parent && !parent->fallbacks.empty() &&
            std::ranges::count(chain, parent->fallbacks.front()) == 0) {
            chain.push_back(parent->fallbacks.front());
        }
    }
    return mod;
}

/// The game of which this is a content folder. A mirror has no liblist.gam, and is known by its name.
std::optional<InstalledMod> mod_at(const fs::path& folder, const FolderListings& listings) {
    const std::string name = to_utf8(absolute_path(folder).filename());
    const std::string_view base = base_of_content_folder(name);
    if (iequals(base, default_game_name)) {
        return InstalledMod{std::string(default_game_name)};
    }
    std::optional<InstalledMod> mod = described_mod(folder, name, listings);
    if (!mod && base != name && !base.empty()) {
        const std::optional<fs::path> own = listings.find(folders_upwards(folder).at(1), base);
        mod = own ? described_mod(*own, base, listings) : std::nullopt;
    }
    if (!mod && is_known_game(lower(base)) && listings.find(folder, "maps")) {
        mod = {lower(base), std::string(base)};
    }
    return mod;
}

std::optional<InstalledMod> mod_above(const fs::path& start, const FolderListings& listings) {
    for (const fs::path& folder : folders_upwards(start)) {
        if (std::optional<InstalledMod> mod = mod_at(folder, listings)) {
            return mod;
        }
    }
    return std::nullopt;
}

/// What the folders say, whatever --mod does.
std::optional<InstalledMod> mod_by_folders(const fs::path& start, const std::string& game_folder,
                                           const FolderListings& listings) {
    if (game_folder.empty()) {
        return mod_above(start, listings);
    }
    const fs::path named = to_path(game_folder);
    if (const InstallFolders& install = default_game().install;
        listings.find(named, install.base) || listings.find(named, install.addon)) {
        return std::nullopt;
    }
    const std::optional<fs::path> base = listings.find(named, base_game_name);
    if (!base) {
        return mod_at(named, listings);
    }
    const std::optional<InstalledMod> above = mod_above(start, listings);
    return above && listings.find(named, above->folder)
               ? above
               : mod_at(*base, listings)
                     .value_or(InstalledMod{std::string(base_game_name), std::string(base_game_name)});
}

InstalledMod look_for_mod(const std::string& name, const std::vector<fs::path>& game_folders,
                          const FolderListings& listings) {
    for (const fs::path& game_folder : game_folders) {
        const std::optional<fs::path> folder = listings.find(game_folder, name);
        if (const std::optional<InstalledMod> mod =
                folder ? described_mod(*folder, name, listings) : std::nullopt) {
            return *mod;
        }
    }
    return {name, name};
}

bool is_a_servers(const fs::path& folder, const FolderListings& listings) {
    const Game& game = default_game();
    const auto has = [&](std::string_view name) { return listings.find(folder, name).has_value(); };
    return mod_above(folder, listings) || has(game.install.base) || has(game.install.addon) ||
           has(base_game_name) || std::ranges::any_of(game.server.startup_cfgs, has);
}

} // namespace

const Game& GameFinder::find(const fs::path& start, const ContentPaths& paths,
                             const std::vector<fs::path>& usual_folders, const FolderListings& listings) {
    const std::string named = lower(paths.mod);
    if (paths.game != nullptr || named == default_game_name) {
        return paths.game != nullptr ? *paths.game : default_game();
    }
    std::optional<InstalledMod> mod = mod_by_folders(start, paths.game_folder, listings);
    if (mod && !named.empty() && !is_known_game(mod->name) && is_known_game(named)) {
        mod->name = named;
    } else if (!named.empty() && (!mod || mod->name != named)) {
        std::vector<fs::path> places =
            folders_upwards(paths.game_folder.empty() ? start : to_path(paths.game_folder));
        std::ranges::move(folders_upwards({}), std::back_inserter(places));
        places.insert(places.end(), usual_folders.begin(), usual_folders.end());
        mod = look_for_mod(named, places, listings);
    }
    if (!mod || mod->name == default_game_name) {
        return default_game();
    }
    const auto known = games_.find(*mod);
    return (known != games_.end() ? known : games_.emplace(*mod, make_game(*mod)).first)->second;
}

bool lies_in_content_of(const Game& game, const fs::path& folder, const FolderListings& listings) {
    const std::optional<InstalledMod> mod = mod_above(folder, listings);
    return mod && mod->name == game.name;
}

bool lies_in_a_game(const fs::path& folder, const FolderListings& listings) {
    const std::optional<InstalledMod> mod = mod_above(folder, listings);
    return (mod && mod->name != default_game_name) || guess_game_folder(default_game(), folder, {}, listings);
}

std::string_view why_root_is_closed(const fs::path& root, const fs::path& folder,
                                    const FolderListings& listings) {
    const Game& game = default_game();
    const fs::path real = real_path(absolute_path(root));
    if (!is_a_servers(folder, listings) || mod_at(real, listings)) {
        return {};
    }
    const std::optional<fs::path> inner = path_under(real_path(absolute_path(folder)), real);
    if (!inner) {
        return "it lies outside the game's folders";
    }
    const std::string path = to_utf8(*inner);
    const bool is_private = std::ranges::any_of(split(path, '/'), [&](std::string_view name) {
        return name != "." &&
               (game.folders.is_top_folder(name) || is_private_place(game, std::string(name) + "/"));
    });
    return is_private ? "it lies among the server's own files" : "";
}

bool is_mod_closed(const ContentPaths& stored, const fs::path& folder, const FolderListings& listings) {
    if (stored.mod.empty() || is_known_game(lower(stored.mod)) || !is_a_servers(folder, listings)) {
        return false;
    }
    return std::ranges::none_of(
        folders_upwards(stored.game_folder.empty() ? folder : to_path(stored.game_folder)),
        [&](const fs::path& above) {
            const std::optional<fs::path> own = listings.find(above, stored.mod);
            return own && listings.find(*own, game_description_file);
        });
}

bool is_mod_name(std::string_view name) {
    return !name.empty() && !name.starts_with('.') && name.find_first_of("/\\:") == std::string_view::npos;
}

} // namespace maplint
