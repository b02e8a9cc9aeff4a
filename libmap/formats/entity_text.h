#pragma once

#include "libmap/map.h"

namespace maplint {

/// Reads the entity lump or an .ent by the game's grammar. A malformed entity gives one diagnostic, an
/// error only where the game would refuse the map, and reading goes on with the next. Text whose blocks are
/// labelled "entity", as g_EntityLoader wants them, gives a fragment.
Map read_entity_text(const std::shared_ptr<const Source>& source);
/// The same for the text inside a .bsp.
Map read_entity_lump(const std::shared_ptr<const Source>& source);

/// The key and value that a line with misplaced quotes was most likely meant to hold.
std::optional<Pair> salvage_pair(const Source& source, std::string_view line);

/// Throws LimitError when the pair is too long or the entity has too many.
void add_pair(std::vector<Pair>& pairs, const Pair& pair, const Source& source);

} // namespace maplint
