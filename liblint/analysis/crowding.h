#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// A place from which much is drawn.
struct Crowd {
    Vec3 place;
    std::size_t count = 0;
};

/// Those that are drawn as the map starts.
std::vector<EntityId> drawn_entities(const MapEntities& entities);
/// The places that have the most of these in view, with the worst first. They lie apart, and have room for a
/// player.
std::vector<Crowd> find_entity_crowds(const MapFacts& facts, const BspFile& bsp,
                                      std::span<const EntityId> drawn);
/// The same for the faces of the world.
std::vector<Crowd> find_face_crowds(const BspFile& bsp);

} // namespace maplint
