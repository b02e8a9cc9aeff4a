#pragma once

#include "liblint/analysis/map_facts.h"

#include <optional>

namespace maplint {

/// The first spawn point, if all of them start off and nothing that waits for no player switches one on.
std::optional<EntityId> find_spawns_off_at_start(const MapFacts& facts);

} // namespace maplint
