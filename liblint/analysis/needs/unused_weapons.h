#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// The classes that the map's scripts register, and that no entity, cfg line or script gives to a player.
ViewSet find_unused_classes(const MapFacts& facts);

} // namespace maplint
