#include "liblint/analysis/links/activators.h"

namespace maplint {

Passing passing_of(const Link& link, const MapEntities& entities) {
    if (link.kind != LinkKind::fires && link.kind != LinkKind::kills) {
        return Passing::unknown;
    }
    const Entity& from = entities[link.from];
    const ClassTraits& traits = entities.traits(link.from);
    if (traits.keeps_activator.holds_for(from)) {
        return Passing::kept;
    }
    const bool starts = traits.starts_with_player.holds_for(from);
    if (!starts && traits.activator != Activator::same_unless_delayed) {
        return traits.activator == Activator::itself ? Passing::replaced : Passing::unknown;
    }
    if (link.delay > 0) {
        return Passing::maybe_replaced;
    }
    return starts ? Passing::player : Passing::kept;
}

Activators::Activators(const Links& links) : links_(links) {
    const MapEntities& entities = links.entities();
    std::vector<std::uint32_t> starts;
    for (const Link& link : links.all()) {
        if (link.kind == LinkKind::fires && passing_of(link, entities) == Passing::player) {
            starts.push_back(links.node_of_name(link.name));
        }
    }
    for (NameId id = 0; id < links.names().size(); ++id) {
        if (entities.game().fired_names.contains(links.text(id))) {
            starts.push_back(links.node_of_name(id));
        }
    }
    gets_player_ = links.reach(std::move(starts), [&](const Link& link) {
        return link.kind == LinkKind::fires && passing_of(link, entities) == Passing::kept;
    });
}

std::vector<LostActivator> Activators::losses() const {
    const MapEntities& entities = links_.entities();
    const Name* pronoun = links_.names().find("!activator");
    if (pronoun == nullptr) {
        return {};
    }
    // Backwards from each use of !activator, through all that hands its activator on.
    std::vector<LostActivator> losses;
    std::vector<bool> reported(entities.size());
    std::vector<bool> seen(links_.node_count());
    std::vector<std::pair<EntityId, const Link*>> pending;
    const auto arrive = [&](const Link& link, const Link* wanted) {
        const Passing passing = passing_of(link, entities);
        if (passing == Passing::replaced || passing == Passing::maybe_replaced) {
            const bool starts = entities.traits(link.from).starts_with_player.holds_for(entities[link.from]);
            if ((gets_player_[link.from] || starts) && !reported[link.from]) {
                reported[link.from] = true;
                losses.push_back({&link, wanted});
            }
        } else if ((passing == Passing::kept || &link == wanted) && !seen[link.from]) {
            seen[link.from] = true;
            pending.emplace_back(link.from, wanted);
        }
    };
    for (const LinkId id : pronoun->links) {
        const Link& link = links_.all()[id];
        const bool is_unused = entities.traits(link.from).also_fires_target.holds_for(entities[link.from]);
        if (link.kind != LinkKind::kills && link.pair->key != "watch" &&
            link.importance != LinkImportance::none && !is_unused &&
            passing_of(link, entities) != Passing::player) {
            arrive(link, &link);
        }
    }
    while (!pending.empty()) {
        const auto [entity, wanted] = pending.back();
        pending.pop_back();
        links_.for_each_name_of(entity, [&](NameId name) {
            if (seen[links_.node_of_name(name)]) {
                return;
            }
            seen[links_.node_of_name(name)] = true;
            for (const LinkId id : links_.name(name).links) {
                if (links_.all()[id].kind == LinkKind::fires) {
                    arrive(links_.all()[id], wanted);
                }
            }
        });
    }
    std::ranges::sort(losses, {}, [](const LostActivator& loss) { return loss.at->from; });
    return losses;
}

} // namespace maplint
