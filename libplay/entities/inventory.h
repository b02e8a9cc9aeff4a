#pragma once

#include "libplay/run/run.h"

#include "libplay/map/map_entities.h"

namespace maplint {

constexpr std::string_view inventory_class = "item_inventory";

bool asks_for_items(const MapEntities& entities);
/// Whether the player has taken the items that the entity asks for.
bool has_needed_items(const Run& run, const Entity& entity);

} // namespace maplint
