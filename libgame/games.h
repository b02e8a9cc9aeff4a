#pragma once

#include "libgame/game.h"
#include "libmap/content/stock_list.h"

#include <array>
#include <compare>

// The games that maplint knows, and the mods that it does not.
namespace maplint {

/// In a Steam library.
constexpr auto steam_folder_names = std::to_array<std::string_view>(
    {"Sven Co-op", "Sven Co-op Dedicated Server", "Half-Life", "Half-Life Dedicated Server"});
/// Every mod borrows its files.
constexpr std::string_view base_game_name = "valve";
constexpr std::string_view game_description_file = "liblist.gam";

/// One game in Half-Life's folder, with what its liblist.gam says.
struct InstalledMod {
    std::string name; ///< As --mod takes it.
    std::string folder;
    std::vector<std::string> fallbacks; ///< Its own first, then that one's, and so on.
    std::string type;
    std::int32_t entities = 0;

    friend auto operator<=>(const InstalledMod&, const InstalledMod&) = default;
};

bool is_known_game(std::string_view name);
/// Empty for a title that is no known game's.
std::string_view name_of_game_titled(std::string_view title);
/// The names of the known games that have the class, the likeliest first.
Names games_with_class(std::string_view classname);
/// What follows a map's name in the files that any known game releases with it.
const Names& side_files_of_any_game();
/// Empty for one that several games have.
std::string_view only_game_with_side_file(std::string_view suffix);
/// The name itself for a game that is not known.
std::string_view title_of(std::string_view game_name);
/// The name of the known game whose list this plainly is, or nothing.
std::string_view game_listed_by(const StockList& list);
/// "cstrike" for "cstrike_downloads" and the like.
std::string_view base_of_content_folder(std::string_view folder);

Game make_game(const InstalledMod& installed);

} // namespace maplint
