#include "liblint/site/map_ties.h"

namespace maplint {

MapTies::MapTies(const Map& map, const Game& game) {
    for (const Entity& entity : map.entities) {
        const ClassTraits& traits = game.classes.traits_of(entity.classname);
        if (!traits.map_key.empty()) {
            exits.push_back({lower(entity.get(traits.map_key)), entity.integer(traits.inventory_key) != 0});
        }
        if (!traits.state_key.empty()) {
            set_states.emplace(entity.get(traits.state_key));
        }
        if (const std::string_view name = entity.get("globalname"); !name.empty()) {
            global_names.emplace(name);
        }
    }
}

} // namespace maplint
