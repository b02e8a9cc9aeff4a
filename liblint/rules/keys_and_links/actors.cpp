#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"
#include "libplay/map/level.h"

#include <fmt/core.h>

#include <algorithm>

// A scripted sequence may name its monster by class. It then takes one that is within its radius.
namespace maplint {
namespace {

/// The classes of which a monster may come from elsewhere: from a maker, along a path, or from another
/// sequence.
ViewSet roaming_classes(const MapFacts& facts) {
    const MapEntities& entities = facts.entities();
    ViewSet classes;
    for (const EntityId id : entities.with_key(&ClassTraits::class_key)) {
        classes.insert(entities[id].get(entities.traits(id).class_key));
    }
    for (const EntityId id : entities.where(&ClassTraits::is_loose)) {
        if (!entities[id].get("target").empty() || facts.level().changes_of(id).is_named_by_a_link) {
            classes.insert(entities[id].classname);
        }
    }
    return classes;
}

void check_actors(const MapFacts& facts, Reporter& report) {
    constexpr std::size_t most_compared = 1'000'000;
    const MapEntities& entities = facts.entities();
    std::optional<ViewSet> roaming;
    std::size_t compared = 0;
    for (const EntityId id : entities.with_key(&ClassTraits::actor_key)) {
        const Entity& sequence = entities[id];
        const std::string_view key = entities.traits(id).actor_key;
        const std::string_view actor = sequence.get(key);
        const std::span<const EntityId> members = entities.of_class(actor);
        const Name* name = facts.links().names().find(actor);
        compared += members.size();
        if (members.empty() || name == nullptr || !name->bearers.empty() || name->maker != nullptr ||
            compared > most_compared || !facts.level().changes_of(id).keeps_its_keys()) {
            continue;
        }
        const auto distance_to = [&](EntityId monster) {
            return length(entities[monster].origin() - sequence.origin());
        };
        const double nearest = distance_to(std::ranges::min(members, {}, distance_to));
        // The game measures to the monster's box.
        constexpr double body = 72;
        const double radius = sequence.number("m_flRadius");
        if (nearest <= radius + body) {
            continue;
        }
        const bool may_come =
            radius > 0 && (entities.traits(members.front()).follows_players ||
                           (roaming ? *roaming : roaming.emplace(roaming_classes(facts))).contains(actor));
        report.add(target_missing, may_come ? Severity::note : Severity::warning,
                   {&sequence, key, {}, std::string(actor)},
                   fmt::format("the nearest {} is {} units away and the radius is {}, so this sequence waits "
                               "until one comes",
                               actor, show(std::round(nearest)), show(radius)),
                   "make \"m_flRadius\" larger, or give the monster a name and use that");
    }
}

} // namespace

RuleFamily actor_rules() {
    return {.group = RuleGroup::keys_and_links, .check_map = check_actors, .also_reports = {&target_missing}};
}

} // namespace maplint
