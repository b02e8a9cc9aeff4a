#pragma once

#include "libmap/base/view_map.h"

namespace maplint {

/// The classes of the game and of its compilers.
const ViewSet& stock_classes();

inline bool is_stock_class(std::string_view classname) {
    return stock_classes().contains(classname);
}

/// A key that only an editor or a compiler reads, or that every entity of the game takes.
bool is_universal_key(HashedText key);

/// A class whose keys are not a fixed set: they are names of entities, classes, ammunition or textures.
bool has_free_keys(std::string_view classname);

} // namespace maplint
