#include "libplay/map/map_entities.h"

#include "libplay/entities/kinds.h"

#include <algorithm>

namespace maplint {
namespace {

KnownKey look_up_key(const KeyTables& keys, std::string_view classname, const KnownClass& known,
                     HashedText key) {
    const auto* found = known.described != nullptr ? known.described->properties.find(key) : nullptr;
    const fgd::Property* property = found != nullptr ? *found : nullptr;
    return {property, keys.links.find(classname, key), keys.is_universal(key),
            property != nullptr && is_one_of(property->type, {"integer", "float", "flags"})};
}

} // namespace

MapEntities::MapEntities(const Game& game, const Map& map, std::span<const Map* const> loaded,
                         const ScriptReach& scripts, const fgd::ClassSet& fgds)
    : game_(game), scripts_(scripts), placed_(map.entities.size()) {
    all_.reserve(placed_);
    class_indexes_.reserve(placed_);
    for (const Entity& entity : map.entities) {
        add(entity, fgds);
    }
    for (const Map* more : loaded) {
        for (const Entity& entity : more->entities) {
            add(entity, fgds);
        }
    }
    mode_ = find_mode();
    behaviours_.resize(size());
}

std::unique_ptr<const Behaviour> MapEntities::make_behaviour(EntityId id, const Entity& keys) const {
    const KnownClass& known = class_of(id);
    return maplint::make_behaviour({keys, game_, *known.traits, mode_},
                                   known.is_stock || known.builtin != nullptr);
}

std::vector<EntityId> MapEntities::whose_profile(const std::function<bool(const Profile&)>& test) const {
    std::vector<EntityId> ids;
    for (EntityId id = 0; id < size(); ++id) {
        if (test(profile(id))) {
            ids.push_back(id);
        }
    }
    return ids;
}

PlayMode MapEntities::find_mode() const {
    if (game_.match.modes.size() == 1) {
        return game_.match.modes.front();
    }
    // Maps of either kind often keep entities of the other.
    const bool is_in_a_campaign =
        classes_.contains(game_.play.landmark) && !with_key(&ClassTraits::map_key).empty();
    const std::size_t enough = is_in_a_campaign ? 4 : 1;
    const std::vector<EntityId> match_spawns =
        where([](const ClassTraits& traits) { return traits.spawn_tier == 1; });
    return match_spawns.size() >= enough ? PlayMode::deathmatch : PlayMode::single_player;
}

void MapEntities::add(const Entity& entity, const fgd::ClassSet& fgds) {
    const auto [index, is_new] = classes_.insert(entity.classname);
    KnownClass& known = classes_.at(index);
    if (is_new) {
        known.is_stock = game_.classes.is_stock(entity.classname);
        known.traits = &game_.classes.traits_of(entity.classname);
        known.builtin = known.is_stock || game_.has.scripts ? fgd::find_builtin(entity.classname) : nullptr;
        known.described = fgds.find(entity.classname);
        known.registration = scripts_.module->registration_of(entity.classname);
    }
    known.members.push_back(size());
    class_indexes_.push_back(index);
    all_.push_back(&entity);
}

MapEntities::KnownPairs MapEntities::look_up_pairs() const {
    constexpr std::size_t usual_pairs = 8;
    KnownPairs found;
    found.pairs.reserve(all_.size() * usual_pairs);
    found.firsts.reserve(all_.size());
    std::vector<ViewMap<const KnownKey*>> keys_by_class(classes_.size());
    for (EntityId id = 0; id < size(); ++id) {
        found.firsts.push_back(found.pairs.size());
        for (const Pair& pair : all_[id]->pairs) {
            const KnownKey*& key = keys_by_class[class_indexes_[id]][pair.hashed_key()];
            if (key == nullptr) {
                key = &found.keys.emplace_back(
                    look_up_key(game_.keys, all_[id]->classname, class_of(id), pair.hashed_key()));
            }
            found.pairs.push_back({pair, *key});
        }
    }
    return found;
}

std::optional<EntityId> MapEntities::id_of(const Entity& entity) const {
    const std::span placed = std::span(all_).first(placed_);
    const auto found = std::ranges::lower_bound(placed, &entity);
    return found != placed.end() && *found == &entity
               ? std::optional(static_cast<EntityId>(found - placed.begin()))
               : std::nullopt;
}

std::span<const EntityId> MapEntities::of_class(std::string_view classname) const {
    const KnownClass* known = classes_.find(classname);
    return known != nullptr ? std::span<const EntityId>(known->members) : std::span<const EntityId>{};
}

std::vector<EntityId> MapEntities::where(const std::function<bool(const ClassTraits&)>& test) const {
    std::vector<std::pair<const ClassTraits*, std::string_view>> chosen;
    for (const auto& [classname, known] : classes_) {
        if (test(*known.traits)) {
            chosen.emplace_back(known.traits, classname);
        }
    }
    std::ranges::sort(chosen);
    std::vector<EntityId> ids;
    for (const auto& [row, classname] : chosen) {
        std::ranges::copy(of_class(classname), std::back_inserter(ids));
    }
    return ids;
}

const script::ClassKeys* MapEntities::script_keys(const KnownClass& known) const {
    const bool is_script_class = !known.is_stock && known.builtin == nullptr && known.registration != nullptr;
    return is_script_class && known.registration->script_class != nullptr
               ? &scripts_.module->keys_of(*known.registration->script_class)
               : nullptr;
}

} // namespace maplint
