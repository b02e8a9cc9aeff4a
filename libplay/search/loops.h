#pragma once

#include "libplay/map/level.h"

namespace maplint {

/// Each set of entities that fire each other for ever with no delay, in order. The links show where one may
/// be, and a run is the witness.
std::vector<std::vector<EntityId>> find_loops(const Level& level);

} // namespace maplint
