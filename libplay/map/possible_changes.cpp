#include "libplay/map/possible_changes.h"

#include "libbsp/cell_tree.h"
#include "libplay/search/propagation.h"

namespace maplint {
namespace {

std::vector<PossibleChanges> propagated_changes(const Level& level) {
    Propagation propagation(level);
    for (const EntityId id : level.entities().whose_profile(&Profile::fires_at_start)) {
        propagation.force(id, Journal::map_start);
    }
    propagation.run();
    const std::vector<PossibleChanges> at_start = propagation.changes();
    const bool has_unseen_script = !level.scripts().unseen().empty();
    for (EntityId id = 0; id < level.size(); ++id) {
        const std::string_view name = level.entities()[id].targetname;
        // A script that was not read may start what moves a spawn point.
        const bool may_be_started =
            has_unseen_script && !name.empty() && level[id].target_change == TargetChange::position;
        if (may_be_started || level.is_open_to_a_script(id) || name.starts_with("game_") ||
            level.entities().game().fired_names.contains(name)) {
            propagation.fire(id, UseType::toggle);
        }
        if (!level[id].only_passes_on) {
            propagation.force(id, Journal::map_start);
            propagation.meet(id, level[id].action, Journal::map_start);
        }
    }
    propagation.run();
    std::vector<PossibleChanges> changes = propagation.changes();
    for (EntityId id = 0; id < level.size(); ++id) {
        changes[id].touched_at_start = at_start[id].fired() || at_start[id].killed;
    }
    return changes;
}

} // namespace

std::vector<PossibleChanges> find_possible_changes(const Level& level) {
    std::vector<PossibleChanges> changes(level.size());
    bool is_past_the_limit = false;
    try {
        changes = propagated_changes(level);
    } catch (const TooLarge&) {
        is_past_the_limit = true;
    }
    for (EntityId id = 0; id < level.size(); ++id) {
        PossibleChanges& one = changes[id];
        level.links().for_each_name_of(
            id, [&](NameId name) { one.is_named_by_a_link |= !level.links().name(name).links.empty(); });
        if (level.is_open_to_a_script(id) || (is_past_the_limit && one.is_named_by_a_link)) {
            one.switched_on = one.switched_off = one.killed = one.touched_at_start = one.open_to_a_script =
                true;
        }
    }
    return changes;
}

} // namespace maplint
