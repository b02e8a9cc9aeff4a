#include "liblint/analysis/needs/slots.h"

#include "liblint/analysis/needs/needs.h"
#include "libmap/content/asset_path.h"

#include <set>

namespace maplint {
namespace {

void add_entities(const MapFacts& facts, SlotUse& use) {
    const MapEntities& entities = facts.entities();
    std::set<std::size_t> brush_models;
    ViewSet classes;
    for (EntityId id = 0; id < entities.size(); ++id) {
        const Entity& entity = entities[id];
        const ClassTraits& traits = entities.traits(id);
        if (entity.brush_model.value_or(0) > 0) {
            brush_models.insert(entity.brush_model.value_or(0));
        }
        if (is_freed_at_once(entities, id) || is_left_out_in(entities.mode(), entity)) {
            continue;
        }
        // A match has no monsters, and an item with no floor is removed.
        use.least.entities += traits.is_loose ? 0 : 1;
        ++use.likely.entities;
        classes.insert(entity.classname);
        if (!traits.class_key.empty()) {
            classes.insert(entity.get(traits.class_key));
        }
    }
    // Valve's engine loads every brush model, and ReHLDS only those that an entity has.
    use.least.models += brush_models.size();
    const std::size_t in_the_file = facts.bsp() != nullptr ? facts.bsp()->models().size() : 0;
    use.likely.models += std::max(in_the_file, brush_models.size() + 1) - 1;
    for (const auto& [classname, load] : facts.game().own_load.by_class) {
        use.likely.models += classes.contains(classname) ? load.models : 0;
        use.likely.sounds += classes.contains(classname) ? load.sounds : 0;
    }
}

/// The game's own load may have the file already.
bool may_be_loaded_anyway(const MapFacts& facts, std::string_view key, const NeededFile& file) {
    const bool is_surely_custom = file.is_custom() && facts.search().knows_stock();
    const Names& folders = facts.game().own_load.folders;
    return !is_surely_custom &&
           (is_among(folder_of(key), folders) || key.starts_with(facts.game().server.player_models));
}

void add_files(const MapFacts& facts, SlotUse& use) {
    const Needs& needs = facts.needs();
    for (const auto& [key, file] : needs.files) {
        const AssetKind kind = kind_of(key);
        const Entity* entity = needs.best_reference(file).cause.entity;
        if (kind == AssetKind::other || entity == nullptr || file.doubt != nullptr) {
            continue;
        }
        const auto slots = kind == AssetKind::sound ? &Slots::sounds : &Slots::models;
        ++(use.likely.*slots);
        use.least.*slots +=
            is_left_out_in(facts.entities().mode(), *entity) || may_be_loaded_anyway(facts, key, file) ? 0
                                                                                                       : 1;
    }
}

} // namespace

SlotUse find_slot_use(const MapFacts& facts) {
    const OwnLoad& own = facts.game().own_load;
    SlotUse use{own.is_measured ? own.always : Slots{.models = 1}, own.always};
    add_entities(facts, use);
    add_files(facts, use);
    return use;
}

bool is_freed_at_once(const MapEntities& entities, EntityId id) {
    const KnownClass& known = entities.class_of(id);
    const Lifetime lifetime = known.traits->lifetime;
    return !known.exists_in_game() || lifetime == Lifetime::freed_on_spawning ||
           (lifetime == Lifetime::freed_unless_named && entities[id].targetname.empty());
}

} // namespace maplint
