#include "liblint/rules/stakes.h"

#include "liblint/analysis/play/play.h"
#include "libplay/rehearsal/plot.h"

namespace maplint {

bool heeds_walls(const Policy& policy) {
    return std::ranges::count(policy.off, "exit-unreachable", &Rule::name) == 0;
}

const Search* Stakes::search() const {
    if (facts_.level().exits().empty()) {
        return nullptr;
    }
    const std::optional<Search>& found =
        heeds_walls(policy_) && facts_.play().search ? facts_.play().search : facts_.play_without_walls();
    return found ? &*found : nullptr;
}

bool Stakes::is_on_the_way(EntityId id) {
    if (on_the_way_.empty()) {
        const Search* played = search();
        on_the_way_ =
            played != nullptr ? needed_entities_of(*played) : std::vector<bool>(facts_.entities().size());
    }
    return on_the_way_[id];
}

bool Stakes::serves_a_catch(EntityId id) {
    if (fired_by_catches_.empty()) {
        const std::span<const EntityId> catches = facts_.entities().catches();
        fired_by_catches_ = facts_.links().reach(
            {catches.begin(), catches.end()}, [](const Link& link) { return link.kind == LinkKind::fires; });
    }
    return fired_by_catches_[id];
}

bool Stakes::is_blocked() const {
    const Search* played = search();
    return played != nullptr && played->is_stuck() && facts_.script_doubt().empty();
}

} // namespace maplint
