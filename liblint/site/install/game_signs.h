#pragma once

#include "liblint/site/map_file.h"
#include "liblint/site/map_site.h"

// What a map shows of its game, where no flag, setting or folder tells.
namespace maplint {

struct GameSign {
    /// From the weakest.
    enum class Weight : std::uint8_t { none, hint, fair, strong };

    std::string game{default_game_name};
    std::string why; ///< "m.bsp has a func_buyzone"
    Weight weight = Weight::none;

    /// Sven Co-op is the default, so a strong sign settles it. Any other game stays a guess.
    bool is_sure() const { return weight == Weight::strong && game == default_game_name; }
};

/// The files beside the map, which cost less to look at than the map does.
GameSign sign_of_side_files(const MapSite& site);
/// Classes that only one game has are a strong sign, and the folders of the WADs a weaker one.
GameSign sign_of_entities(const Map& map);
/// Whether the user has given Sven Co-op's FGD or API file.
bool names_sven_descriptions(const MapSite& site, const ContentPaths& paths);
GameSign sign_of_list(const StockList& list);
/// The game that most of a few of these compiled maps show.
GameSign sign_of_maps(std::vector<const File*> files);

} // namespace maplint
