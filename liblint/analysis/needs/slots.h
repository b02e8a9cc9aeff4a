#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// How much of the engine's tables a map fills, with what the game loads by itself.
struct SlotUse {
    Slots least;
    Slots likely;
};

SlotUse find_slot_use(const MapFacts& facts);

/// The game frees these as soon as they have spawned.
bool is_freed_at_once(const MapEntities& entities, EntityId id);

} // namespace maplint
