#include "liblint/analysis/play/spawn_switching.h"

#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/play.h"

#include <algorithm>

namespace maplint {

std::optional<EntityId> find_spawns_off_at_start(const MapFacts& facts) {
    const Level& level = facts.level();
    const std::vector<EntityId> points =
        facts.entities().where([](const ClassTraits& traits) { return traits.spawn_tier == 1; });
    const bool all_are_off = std::ranges::all_of(points, [&](EntityId id) {
        const PossibleChanges changes = level.changes_of(id);
        return level[id].starts_off && !(changes.touched_at_start && changes.switched_on) &&
               !changes.changed && !facts.entities()[id].damaged;
    });
    if (points.empty() || !all_are_off || !facts.scripts().unseen().empty()) {
        return std::nullopt;
    }
    Propagation propagation(level, level.start());
    try {
        propagation.start_the_unseen();
        propagation.run();
    } catch (const TooLarge&) {
        return std::nullopt;
    }
    const bool comes_on = std::ranges::any_of(facts.landing().spawns(), [&](const Spawn& spawn) {
        return propagation.switched_on(spawn.id) != no_event;
    });
    return comes_on ? std::nullopt : std::optional(points.front());
}

} // namespace maplint
