#include "liblint/jobs/session.h"

#include "liblint/jobs/compare/releases.h"
#include "liblint/site/archive.h"
#include "liblint/site/install/game_folder.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

// How a session tells each map's game: by what it was told, held against what the map shows.
namespace maplint {
namespace {

using Weight = GameSign::Weight;

/// Of two that weigh the same, the first counts.
void take_if_weightier(GameSign& sign, GameSign other) {
    if (other.weight > sign.weight) {
        sign = std::move(other);
    }
}

/// What cannot be read gives no sign, and is reported when its turn comes.
void unless_unreadable(const std::function<void()>& look) {
    try {
        look();
    } catch (const FileError&) {
        return;
    }
}

} // namespace

const Game& Session::game() {
    if (first_game_ != nullptr) {
        return *first_game_;
    }
    const std::string first = request_.paths.empty() ? "" : request_.paths.front();
    std::error_code failure;
    const fs::path start =
        fs::is_directory(to_path(first), failure) ? to_path(first) : to_path(first).parent_path();
    const Game* found = &game_for(start);
    if (!first.empty() && !folder_with_game(start).game_is_settled) {
        unless_unreadable([&] {
            const Input input = expand_input(first).front();
            std::vector<MapTask> unused;
            found = is_archive_name(to_utf8(input.path))
                        ? open_archive(*this, input.path, nullptr, unused).around->layout.game
                        : &locate(input).site.game();
        });
    }
    first_game_ = found;
    return *found;
}

const Game& Session::game_for(const fs::path& folder) {
    return *folder_with_game(folder).told_game;
}

Session::KnownFolder& Session::folder_with_game(const fs::path& folder) {
    KnownFolder& known = known_folder(folder);
    if (known.told_game != nullptr) {
        return known;
    }
    const ContentPaths& paths = known.settings->content_paths;
    const FolderListings& listings = store_->disk().listings();
    const fs::path start = paths.roots.empty() ? folder : to_path(paths.roots.front());
    const Game& game = games_.find(start, paths, request_.usual_game_folders, listings);
    known.told_game = &game;
    const bool lies_in_it = paths.mod.empty() && lies_in_content_of(game, start, listings);
    known.game_is_settled = !paths.mod.empty() || lies_in_it;
    if (&game != &default_game() && paths.mod.empty()) {
        guesses_.emplace_back(
            &game, fmt::format("the game is {}, as {}; --mod names another", game.name,
                               lies_in_it ? "the map lies in its folder" : "its folder was named"));
    }
    return known;
}

GameSign Session::sign_of(MapTask& task, KnownFolder& folder) {
    const MapSite& site = task.site;
    GameSign sign = sign_of_side_files(site);
    if (sign.is_sure()) {
        return sign;
    }
    GameSign of_entities;
    unless_unreadable([&] {
        MapFile file = read_map_of(task);
        of_entities = sign_of_entities(file.map);
        task.read_early = std::make_shared<std::optional<MapFile>>(std::move(file));
    });
    if (of_entities.weight >= sign.weight) {
        sign = std::move(of_entities);
    }
    const ContentPaths& paths = folder.settings->content_paths;
    if (names_sven_descriptions(site, paths)) {
        const bool is_contradicted = sign.weight == Weight::strong && !sign.is_sure();
        return {.why = "its FGD or API file was given",
                .weight = is_contradicted ? Weight::fair : Weight::strong};
    }
    // A list in the folder of a game that was only found says nothing of this map.
    if (const std::string& list = site.layout().stock_list;
        !list.empty() &&
        (!paths.stock.empty() || !is_content_folder(site.game(), to_path(list).parent_path()))) {
        take_if_weightier(sign, sign_of_list(*store_->stock_list(list)));
    }
    if (sign.weight < Weight::fair && site.layout().beside != nullptr) {
        if (!folder.sign_of_most) {
            folder.sign_of_most.emplace();
            unless_unreadable(
                [&] { folder.sign_of_most = sign_of_maps(site.layout().beside->files_in("")); });
        }
        GameSign of_most = *folder.sign_of_most;
        if (!of_most.is_sure()) {
            of_most.weight = std::min(of_most.weight, Weight::fair);
        }
        take_if_weightier(sign, std::move(of_most));
    }
    return sign;
}

GameChoice Session::choose_game(const GameSign& sign, const fs::path& folder) {
    const KnownFolder& known = folder_with_game(folder);
    const Game& told = *known.told_game;
    const FolderListings& listings = store_->disk().listings();
    ContentPaths paths = known.settings->content_paths;
    const auto explain = [&](const Game& game, std::string words) {
        if (explained_.emplace(&game, sign.game).second) {
            guesses_.emplace_back(&game, std::move(words));
        }
    };
    const bool is_open = paths.game_folder.empty()
                             ? !lies_in_a_game(folder, listings)
                             : told.name == base_game_name && sign.game != default_game_name &&
                                   listings.find(to_path(paths.game_folder), sign.game).has_value();
    if (!is_open) {
        const bool is_contradicted =
            sign.weight == Weight::strong && sign.game != told.name && is_known_game(told.name);
        if (is_contradicted) {
            explain(told,
                    fmt::format("the game is {}, but {}, as a map for {} does; --mod {} names that game",
                                told.name, sign.why, title_of(sign.game), sign.game));
        }
        return {&told, is_contradicted};
    }
    paths.mod = sign.game;
    const Game& game = games_.find(folder, paths, request_.usual_game_folders, listings);
    if (!sign.is_sure()) {
        explain(game,
                fmt::format("the game is taken to be {} ({}), since {}; --mod names another", game.title,
                            game.name, sign.weight == Weight::none ? "nothing tells it" : sign.why));
    }
    return {&game, !sign.is_sure()};
}

GameChoice Session::game_of_archive(const MapSite& any_map, const fs::path& folder,
                                    std::string_view wrapper) {
    KnownFolder& known = folder_with_game(folder);
    if (known.game_is_settled) {
        return {known.told_game};
    }
    MapTask task{any_map};
    GameSign sign = sign_of(task, known);
    if (sign.weight < Weight::fair) {
        take_if_weightier(sign, sign_of_maps(any_map.search().own->files_in("maps/")));
    }
    if (const std::string top = lower(base_of_content_folder(before(wrapper, "/"))); is_known_game(top)) {
        sign = {top, "the archive has that folder at its top", Weight::strong};
    }
    return choose_game(sign, folder);
}

} // namespace maplint
