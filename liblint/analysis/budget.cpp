#include "liblint/analysis/budget.h"

#include "libbsp/lightmaps.h"
#include "liblint/analysis/needs/slots.h"

namespace maplint {

Budget find_budget(const MapFacts& facts) {
    const GameLimits& most = facts.game().limits;
    const Slots slots = find_slot_use(facts).likely;
    Budget budget{{{"Entities", slots.entities, most.entities},
                   {"Models and sprites", slots.models, most.models},
                   {"Sounds", slots.sounds, most.sounds},
                   {"Entries of the .res", facts.res() != nullptr ? facts.res()->entries.size() : 0,
                    most.res_entries}}};
    const BspFile* bsp = facts.bsp();
    if (bsp == nullptr) {
        return budget;
    }
    // The file numbers these in 16 bits, some with a sign.
    constexpr std::size_t unsigned_room = 65'535;
    constexpr std::size_t signed_room = 32'767;
    const auto count = [bsp](Lump lump) { return static_cast<std::size_t>(bsp->count(lump)); };
    const double blocks = measure_lightmaps(*bsp, most.face_extent).samples / most.samples_in_a_block;
    budget.limits.insert(
        budget.limits.end(),
        {{"Brush models", count(Lump::models), most.brush_models + 1},
         {"Blocks of light", static_cast<std::size_t>(std::ceil(std::clamp(blocks, 0.0, 1e9))),
          static_cast<std::size_t>(most.lightmap_blocks)},
         {"Clipnodes", count(Lump::clipnodes), most_clipnodes},
         {"Nodes", count(Lump::nodes), signed_room},
         {"Leaves", count(Lump::leaves), signed_room},
         {"Faces", count(Lump::faces), unsigned_room},
         {"Vertices", count(Lump::vertices), unsigned_room},
         {"Marksurfaces", count(Lump::marksurfaces), unsigned_room}});
    budget.faces = find_face_crowds(*bsp);
    if (const std::vector<EntityId> drawn = drawn_entities(facts.entities()); drawn.size() <= most.entities) {
        budget.entities = find_entity_crowds(facts, *bsp, drawn);
    }
    return budget;
}

} // namespace maplint
