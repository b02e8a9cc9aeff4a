#pragma once

#include "libgame/game.h"
#include "libmap/map.h"

namespace maplint {

/// What ties one map to the others of its campaign.
struct MapTies {
    struct Exit {
        std::string map; ///< In lower case.
        bool keeps_inventory = false;
    };

    MapTies(const Map& map, const Game& game);

    std::vector<Exit> exits;
    StringSet global_names;
    StringSet set_states;
};

} // namespace maplint
