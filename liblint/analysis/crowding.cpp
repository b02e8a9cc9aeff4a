#include "liblint/analysis/crowding.h"

#include "libbsp/visibility.h"
#include "libgame/sprite.h"
#include "libplay/map/level.h"

#include <numeric>

namespace maplint {
namespace {

std::vector<Crowd> worst_places(const BspFile& bsp, const Visibility& visibility,
                                const std::vector<std::uint32_t>& counts) {
    constexpr std::size_t most_places = 5;
    constexpr double least_apart = 512;
    std::vector<std::uint32_t> leaves(counts.size());
    std::iota(leaves.begin(), leaves.end(), 0U);
    std::ranges::stable_sort(leaves, std::greater{}, [&](std::uint32_t leaf) { return counts[leaf]; });
    const Hulls hulls(bsp);
    std::vector<Crowd> crowds;
    for (const std::uint32_t leaf : leaves) {
        if (counts[leaf] == 0 || crowds.size() == most_places) {
            break;
        }
        const Vec3 place = whole_units(visibility.box_of(leaf).centre());
        const bool is_new = std::ranges::none_of(
            crowds, [&](const Crowd& crowd) { return length(crowd.place - place) < least_apart; });
        if (is_new && visibility.leaves_in({place, place}) == Visibility::Leaves{leaf} &&
            hulls.contents(0, Hull::crouching, place) != Contents::solid) {
            crowds.push_back({place, counts[leaf]});
        }
    }
    return crowds;
}

std::vector<Crowd> crowds_of(const BspFile& bsp, const Visibility& visibility,
                             std::span<const Visibility::Leaves> things) {
    try {
        return worst_places(bsp, visibility, visibility.count_in_view(things));
    } catch (const DamagedTree&) {
        return {};
    }
}

} // namespace

std::vector<EntityId> drawn_entities(const MapEntities& entities) {
    std::vector<EntityId> drawn;
    for (EntityId id = 1; id < entities.size(); ++id) {
        const Entity& entity = entities[id];
        const ClassTraits& traits = entities.traits(id);
        const bool has_model = traits.body || traits.is_equipment || traits.required_key.name == "model";
        const bool shows_a_file = traits.shows_a_sprite ? sprite_starts_on(entity) : has_model;
        const bool is_shown = entity.brush_model
                                  ? entities.profile(id).is_drawn && !entities.profile(id).starts_off
                                  : shows_a_file;
        if (is_shown && entities.class_of(id).exists_in_game() && !entities.profile(id).is_absent &&
            is_finite(entity.origin())) {
            drawn.push_back(id);
        }
    }
    return drawn;
}

std::vector<Crowd> find_entity_crowds(const MapFacts& facts, const BspFile& bsp,
                                      std::span<const EntityId> drawn) {
    const Visibility visibility(bsp);
    const std::vector<Visibility::Leaves> leaves = collect(drawn, [&](EntityId id) {
        return visibility.leaves_in(box_of(facts.entities()[id]).grown({1, 1, 1}));
    });
    return crowds_of(bsp, visibility, leaves);
}

std::vector<Crowd> find_face_crowds(const BspFile& bsp) {
    const Visibility visibility(bsp);
    return crowds_of(bsp, visibility, visibility.leaves_of_faces());
}

} // namespace maplint
