#pragma once

#include "libmap/content/root.h"
#include "libmap/entity.h"

#include <optional>
#include <string>
#include <vector>

namespace maplint {

class MapFacts;

/// The point entity that is most open to the outside.
struct Exposed {
    const Entity* entity = nullptr;
    std::vector<Vec3> ways_out;
};

struct Leak {
    bool is_there = false;
    bool shows_in_walls = false; ///< The .bsp that is checked is open to the outside.
    const File* pointfile = nullptr;
    Exposed exposed;
    std::vector<Vec3> line;   ///< The pointfile's; or else the way out from the exposed entity.
    std::optional<Vec3> hole; ///< Where the line leaves the walls.
    std::string tree_damage;  ///< Why the .bsp could not tell.
};

/// Throws LimitError.
Leak find_leak(const MapFacts& facts);

} // namespace maplint
