#pragma once

#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/play.h"

namespace maplint {

/// Where the way to the exit, as a player would walk it if there were no catch, leads under a catch's line.
struct CaughtWay {
    Vec3 first;             ///< Their feet.
    bool is_walked = false; ///< To the end. Otherwise the places of the steps stand for the rest.
    std::string help;       ///< The radius or offset that frees it.
};

/// None where it does not. The search has a terrain.
std::optional<CaughtWay> find_caught_way(const MapFacts& facts, const Search& search, const Catch& judged);

} // namespace maplint
