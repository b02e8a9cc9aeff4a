#include "liblint/analysis/play/spawn_switching.h"

#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/play/play.h"

#include <algorithm>

namespace maplint {
namespace {

/// Whether the entity, or something a few links before it, also leads to an exit.
bool comes_with_the_end(const Level& level, EntityId id) {
    constexpr int most_links_back = 3;
    std::vector<std::uint32_t> chain{id};
    for (std::size_t next = 0, back = 0; back < most_links_back; ++back) {
        for (const std::size_t end = chain.size(); next < end && chain.size() < level.size(); ++next) {
            std::ranges::transform(level.callers(chain[next]), std::back_inserter(chain), &Link::from);
        }
    }
    const std::vector<bool> fired =
        level.links().reach(chain, [](const Link& link) { return link.may_fire; });
    return std::ranges::any_of(level.exits(), [&](EntityId exit) { return fired[exit]; });
}

/// The link that takes a spawn point away for good, or null.
const Link* ending_link(const Search& search, EntityId spawn) {
    for (const Link* link : search.level().callers(spawn)) {
        const Milestones& sender = search.propagation().milestones(link->from);
        const bool is_only_toggle =
            link->use == UseType::toggle && search.propagation().milestones(spawn).received +
                                                    (search.level().start().entities[spawn].is_on ? 0 : 1) ==
                                                1;
        if (sender.acted != no_event &&
            (link->kind == LinkKind::kills || link->use == UseType::off || is_only_toggle)) {
            return link;
        }
    }
    return nullptr;
}

} // namespace

std::optional<EntityId> find_spawns_off_at_start(const MapFacts& facts) {
    const std::vector<EntityId> points =
        facts.entities().where([](const ClassTraits& traits) { return traits.spawn_tier == 1; });
    const bool all_are_off = std::ranges::all_of(points, [&](EntityId id) {
        const PossibleChanges changes = facts.level().changes_of(id);
        return facts.level()[id].starts_off && !(changes.touched_at_start && changes.switched_on) &&
               !changes.changed && !facts.entities()[id].damaged;
    });
    return !points.empty() && all_are_off && facts.scripts().unseen().empty() ? std::optional(points.front())
                                                                              : std::nullopt;
}

std::optional<SpawnsOff> find_spawns_off(const MapFacts& facts) {
    const Level& level = facts.level();
    if (const std::optional<EntityId> first = find_spawns_off_at_start(facts)) {
        // Something that waits for no player may still switch one on.
        Propagation propagation(level, level.start());
        try {
            propagation.start_the_unseen();
            propagation.run();
        } catch (const TooLarge&) {
            return std::nullopt;
        }
        const std::vector<Spawn>& spawns = facts.landing().spawns();
        const bool comes_on = std::ranges::any_of(
            spawns, [&](const Spawn& spawn) { return propagation.switched_on(spawn.id) != no_event; });
        return comes_on ? std::nullopt : std::optional(SpawnsOff{*first});
    }
    const std::vector<Spawn>& spawns = facts.landing().spawns();
    const bool may_all_go_off = std::ranges::all_of(spawns, [](const Spawn& spawn) {
        return spawn.starts_on && (spawn.changes.switched_off || spawn.changes.killed) &&
               spawn.changes.keeps_its_keys();
    });
    if (spawns.empty() || !may_all_go_off || level.has_survival_mode() || !facts.script_doubt().empty()) {
        return std::nullopt;
    }
    const std::optional<Search>& search = facts.play_without_walls();
    if (!search) {
        return std::nullopt;
    }
    std::vector<SpawnsOff> endings;
    for (const Spawn& spawn : spawns) {
        const Link* link = ending_link(*search, spawn.id);
        if (link == nullptr ||
            (link->use != UseType::toggle && link->kind != LinkKind::kills && spawn.changes.switched_on)) {
            return std::nullopt;
        }
        endings.push_back({spawn.id, link});
    }
    const Propagation& propagation = search->propagation();
    const SpawnsOff last = std::ranges::max(endings, {}, [&propagation](const SpawnsOff& one) {
        return propagation.milestones(one.last_link->from).acted;
    });
    return comes_with_the_end(level, last.last_link->from) ? std::nullopt : std::optional(last);
}

} // namespace maplint
