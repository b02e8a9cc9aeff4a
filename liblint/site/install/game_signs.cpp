#include "liblint/site/install/game_signs.h"

#include "libgame/games.h"
#include "liblint/site/file_cache.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/content/asset_path.h"
#include "libplay/entities/kinds.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace maplint {
namespace {

using Weight = GameSign::Weight;

/// The other games run a map's cfg in the console, so theirs have the engine's variables too.
bool is_sven_setting(const CfgLine& line) {
    const std::string name = lower(line.name);
    return default_game().cfg.types.contains(name) &&
           (name.starts_with("mp_survival") || !(name.starts_with("mp_") || name.starts_with("sv_")));
}

/// By game: the classes and keys of the map that no other game has.
std::map<std::string_view, Names> exclusive_words(const Map& map) {
    std::map<std::string_view, Names> by_game;
    ViewSet seen;
    for (const Entity& entity : map.entities) {
        if (!seen.insert(entity.classname).second) {
            continue;
        }
        const Names games = default_game().classes.traits_of(entity.classname).needs_script
                                ? Names{default_game_name}
                                : games_with_class(entity.classname);
        if (games.size() == 1) {
            by_game[games.front()].push_back(entity.classname);
        }
    }
    for (const KnownSetting& known : default_game().cfg.known) {
        if (known.in_worldspawn_too && map.world() != nullptr && !map.world()->get(known.name).empty()) {
            by_game[default_game_name].push_back(known.name);
        }
    }
    return by_game;
}

GameSign sign_of_classes(const Map& map, std::string_view map_name) {
    const std::map<std::string_view, Names> by_game = exclusive_words(map);
    // Maps of all games are ported to Sven Co-op, and keep their old entities. Hardly any go the other way.
    auto best = by_game.find(default_game_name);
    if (best == by_game.end()) {
        best = std::ranges::max_element(by_game, {}, [](const auto& game) { return game.second.size(); });
    }
    if (best == by_game.end()) {
        return {};
    }
    return {std::string(best->first), fmt::format("{} has {}", map_name, best->second.front()),
            Weight::strong};
}

/// Old co-op maps and ports have only Half-Life's classes and WADs, so these do not tell the two games apart.
bool has_monsters_or_exits(const Map& map) {
    return std::ranges::any_of(map.entities, [](const Entity& entity) {
        const Profile profile = profile_of_class(default_game(), entity.classname).value_or(Profile{});
        return profile.is_creature || profile.effect == PlayEffect::ends_map;
    });
}

GameSign sign_of_wads(const Map& map, std::string_view map_name) {
    std::set<std::string> games;
    const std::string wads = lower(replace_all(map.world()->get("wad"), "\\", "/"));
    for (const std::string_view wad : split(wads, ';')) {
        for (const std::string_view folder : split(folder_of(wad), '/')) {
            const std::string_view base =
                istarts_with(folder, default_game_title) ? default_game_name : base_of_content_folder(folder);
            if (is_known_game(base)) {
                games.emplace(base);
            }
        }
    }
    // Mappers of every game take WADs from Half-Life.
    const bool has_base = games.erase(std::string(base_game_name)) > 0;
    if (games.size() > 1 || (games.empty() && (!has_base || has_monsters_or_exits(map)))) {
        return {};
    }
    const std::string game = games.empty() ? std::string(base_game_name) : *games.begin();
    return {game, fmt::format("{} has WADs from that game's folder", map_name),
            games.empty() ? Weight::hint : Weight::fair};
}

} // namespace

GameSign sign_of_side_files(const MapSite& site) {
    // The game's own folders may have another map of this name.
    const auto weight_of = [&site](const File& file) {
        return is_content_folder(site.game(), file.root->folder().value_or("/")) ? Weight::fair
                                                                                 : Weight::strong;
    };
    // This spares a server's folder the reading of each map twice.
    if (const Root& own = *site.search().own; site.layout().holds_for_whole_folder &&
                                              own.find_folder(default_game().folders.scripts) &&
                                              !is_content_folder(site.game(), own.folder().value_or("/"))) {
        return {.why = "its folder has map scripts", .weight = Weight::strong};
    }
    if (const File* file = site.side_file(".cfg").file) {
        const Parsed<MapCfg> cfg =
            parse_or_damage<MapCfg>([&] { return file->open()->read_all(limits::list_file); });
        if (cfg.value && std::ranges::any_of(cfg.value->settings, is_sven_setting)) {
            return {.why = fmt::format("{} has its settings", file_name_of(file->path)),
                    .weight = weight_of(*file)};
        }
    }
    for (const std::string_view suffix : side_files_of_any_game()) {
        const std::string_view game = only_game_with_side_file(suffix);
        if (const File* file = game.empty() ? nullptr : site.side_file(suffix).file) {
            return {std::string(game), fmt::format("there is {}", file_name_of(file->path)), Weight::fair};
        }
    }
    return {};
}

GameSign sign_of_entities(const Map& map) {
    const std::string_view name = file_name_of(map.source->name());
    GameSign sign = sign_of_classes(map, name);
    return sign.weight == Weight::none && map.world() != nullptr ? sign_of_wads(map, name) : sign;
}

bool names_sven_descriptions(const MapSite& site, const ContentPaths& paths) {
    const auto is_svens = [](const std::string& path) { return contains(lower(file_name_of(path)), "sven"); };
    const Root& own = *site.search().own;
    const bool has_fgd = !is_content_folder(site.game(), own.folder().value_or("/")) &&
                         own.find(default_game().install.fgd) != nullptr;
    return has_fgd || std::ranges::any_of(paths.fgds, is_svens) || !paths.script_api.empty();
}

GameSign sign_of_list(const StockList& list) {
    const std::string_view game = game_listed_by(list);
    if (game.empty()) {
        return {};
    }
    // People take Half-Life's list for its mods too.
    return {std::string(game), "its stock list was given",
            game == base_game_name ? Weight::hint : Weight::strong};
}

GameSign sign_of_maps(std::vector<const File*> files) {
    constexpr std::size_t most_read = 9;
    std::erase_if(files, [](const File* file) { return !is_compiled_map(file->path); });
    const std::size_t read = std::min(files.size(), most_read);
    std::map<std::string, std::vector<GameSign>> by_game;
    for (std::size_t index = 0; index < read; ++index) {
        const File& file = *files[index * files.size() / read];
        const Parsed<MapFile> map = parse_or_damage<MapFile>([&] { return read_map_file(file.open()); });
        if (const GameSign sign = map.value ? sign_of_entities(map.value->map) : GameSign{};
            sign.weight != Weight::none) {
            by_game[sign.game].push_back(sign);
        }
    }
    for (const auto& [game, signs] : by_game) {
        if (2 * signs.size() > read) {
            return std::ranges::max(signs, {}, &GameSign::weight);
        }
    }
    return {};
}

} // namespace maplint
