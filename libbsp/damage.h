#pragma once

#include "libbsp/faces.h"

#include <string>
#include <vector>

namespace maplint {

/// The first wrong number of one lump.
struct LumpDamage {
    Lump lump = Lump::entities;
    std::string words; ///< "face 3 has plane 900, and there are 120"
    /// The engine follows the number as it loads the map. The others matter only to what players see.
    bool stops_loading = true;
};

/// Only what no working map has: the engine puts up with many other wrong numbers.
std::vector<LumpDamage> find_lump_damage(const BspFile& bsp);
/// Those of the world that no leaf lists, and that are not meant to be hidden. For a map with no such damage.
std::vector<Face> faces_in_no_leaf(const BspFile& bsp);
/// Why the world's collision trees cannot be trusted, or nothing. Working maps have wrong nodes elsewhere, so
/// those, and a cycle, show only once a query meets them.
std::string find_tree_damage(const BspFile& bsp);

} // namespace maplint
