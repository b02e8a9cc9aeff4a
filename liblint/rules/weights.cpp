#include "liblint/rules/weights.h"

#include <algorithm>
#include <array>

namespace maplint {
namespace {

/// When players meet the fault of an entity.
enum class Met : std::uint8_t { if_it_acts, if_it_is_seen, unless_it_has_a_stand_in, in_survival_mode };

struct WeighedRule {
    std::string_view name;
    Met met;
};

// Rules that say why an entity never runs are not here, nor those of faults that strike as the map loads.
constexpr auto weighed = std::to_array<WeighedRule>({
    {"activator-lost", Met::if_it_acts},
    {"class-unknown", Met::unless_it_has_a_stand_in},
    {"class-unknown", Met::in_survival_mode},
    {"class-unknown", Met::if_it_acts},
    {"file-missing", Met::if_it_acts},
    {"hurt-control", Met::if_it_is_seen},
    {"hurt-no-effect", Met::if_it_is_seen},
    {"key-duplicate", Met::if_it_is_seen},
    {"key-required", Met::if_it_acts},
    {"key-unknown", Met::if_it_is_seen},
    {"landmark-missing", Met::if_it_acts},
    {"master-invalid", Met::if_it_acts},
    {"monster-stuck", Met::if_it_is_seen},
    {"next-map-missing", Met::if_it_acts},
    {"next-map-overridden", Met::if_it_acts},
    {"one-player-only", Met::if_it_acts},
    {"origin-missing", Met::if_it_acts},
    {"path-invalid", Met::if_it_acts},
    {"render-mode", Met::if_it_is_seen},
    {"script-not-called", Met::in_survival_mode},
    {"script-not-loaded", Met::in_survival_mode},
    {"sentence-missing", Met::if_it_acts},
    {"sequence-missing", Met::if_it_acts},
    {"sound-never-stops", Met::if_it_acts},
    {"sound-silent", Met::if_it_acts},
    {"target-missing", Met::if_it_acts},
    {"teleport-blocked", Met::if_it_acts},
    {"teleport-harmful", Met::if_it_acts},
    {"value-not-number", Met::if_it_is_seen},
    {"value-out-of-range", Met::if_it_acts},
});

} // namespace

std::vector<std::string_view> weighed_rules() {
    return collect(weighed, &WeighedRule::name);
}

Presence& Weights::presence() {
    // With the search for an exit turned off, no time is spent on walls.
    const bool heeds_walls = std::ranges::count(policy_.off, "exit-unreachable", &Rule::name) == 0;
    return presence_ ? *presence_ : presence_.emplace(facts_, heeds_walls);
}

/// A port from another game leaves the old entity beside the new one that does its job.
bool Weights::has_a_stand_in(EntityId id) const {
    constexpr double near = 64;
    const MapEntities& entities = facts_.entities();
    const NameId name = facts_.links().name_of(id);
    if (entities.class_of(id).exists_in_game() || name == no_name) {
        return false;
    }
    const std::vector<EntityId>& namesakes = facts_.links().name(name).bearers;
    return std::ranges::any_of(
        std::span(namesakes).first(std::min<std::size_t>(namesakes.size(), 64)), [&](EntityId other) {
            return entities.class_of(other).exists_in_game() &&
                   length(box_of(entities[other]).gap_to(box_of(entities[id]))) <= near;
        });
}

std::string_view Weights::why_not_met(const Rule& rule, const FaultSite& site) {
    const std::optional<EntityId> id =
        site.entity != nullptr && !site.is_met_anyway ? facts_.entities().id_of(*site.entity) : std::nullopt;
    // A catch is the mapper's newest work, and all its faults count.
    if (!id || site.entity->classname == fgd::fall_catch::classname) {
        return {};
    }
    for (const auto& [name, met] : weighed) {
        if (name != rule.name) {
            continue;
        }
        if (met == Met::if_it_acts && !presence().may_act(*id)) {
            return "it never runs";
        }
        if (met == Met::if_it_is_seen && !presence().may_be_seen(*id)) {
            return "players never meet it";
        }
        if (met == Met::unless_it_has_a_stand_in && has_a_stand_in(*id)) {
            return "another entity of that name stands there";
        }
        if (met == Met::in_survival_mode &&
            is_among(site.entity->classname, facts_.game().play.survival_classes) &&
            !facts_.level().has_survival_mode()) {
            return "the map has no survival mode";
        }
    }
    return {};
}

} // namespace maplint
