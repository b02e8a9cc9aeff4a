#pragma once

#include "libplay/map/level.h"

namespace maplint {

/// The entities at the start of the chains of relays and managers that fire this one. One that a script or
/// the game may fire is among them.
std::vector<EntityId> starters_of(const Level& level, EntityId id);
/// Whether a player can fire it again and again, from a button or a trigger.
bool can_be_fired_again(const Level& level, EntityId id);

} // namespace maplint
