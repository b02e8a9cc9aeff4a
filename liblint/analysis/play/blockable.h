#pragma once

#include "liblint/analysis/play/play.h"

namespace maplint {

/// A door, lift or train of the way to the exit, which does no harm to a player who holds it up.
struct Blockable {
    EntityId mover = no_entity;
    Vec3 place; ///< The feet of such a player.
    EntityId dependent =
        no_entity; ///< Something that the way needs, and that does not wait for it, or waits in vain.
    EntityId timer = no_entity; ///< It fires that one by the clock. Otherwise the mover's arrival does.
};

/// Without `wants_all`, only those that have a dependent.
std::vector<Blockable> find_blockables(const MapFacts& facts, bool wants_all);
/// The lifts on the way that leave their riders no room, each with a place on it where it stops.
std::vector<std::pair<EntityId, Vec3>> find_crushing_lifts(const MapFacts& facts);

} // namespace maplint
