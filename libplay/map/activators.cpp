#include "libplay/map/activators.h"

namespace maplint {

Passing passing_of(const Link& link, const MapEntities& entities) {
    if (link.kind != LinkKind::fires && link.kind != LinkKind::kills) {
        return Passing::unknown;
    }
    const Profile& from = entities.profile(link.from);
    const bool may_be_lost = from.passing == Passing::player ||
                             (from.passing == Passing::kept && !from.keeps_activator_over_delay);
    return link.delay > 0 && may_be_lost ? Passing::maybe_replaced : from.passing;
}

std::vector<MissingActivator> find_missing_activators(const Links& links) {
    const MapEntities& entities = links.entities();
    std::vector<MissingActivator> missing;
    // Backwards from each that needs one. Past a "delay", only a player will do.
    std::array seen{std::vector<bool>(links.names().size()), std::vector<bool>(links.names().size())};
    for (const EntityId user : entities.whose_profile(&Profile::needs_activator)) {
        std::vector<std::pair<EntityId, bool>> pending{{user, false}};
        const std::size_t known = missing.size();
        const auto follow = [&](const Link& link, bool needs_player) {
            const Profile& from = entities.profile(link.from);
            needs_player = needs_player || (link.delay > 0 && !from.keeps_activator_over_delay);
            if (from.passing == Passing::kept) {
                pending.emplace_back(link.from, needs_player);
            } else if (missing.size() == known && (from.passing == Passing::nobody ||
                                                   (from.passing == Passing::replaced && needs_player))) {
                missing.push_back({&link, user});
            }
        };
        while (!pending.empty()) {
            const auto [id, needs_player] = pending.back();
            pending.pop_back();
            const NameId name = links.name_of(id);
            if (name == no_name || seen[needs_player ? 1 : 0][name]) {
                continue;
            }
            seen[needs_player ? 1 : 0][name] = true;
            for (const LinkId link : links.name(name).links) {
                if (links.all()[link].kind == LinkKind::fires) {
                    follow(links.all()[link], needs_player);
                }
            }
        }
    }
    return missing;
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
            const bool starts = entities.profile(link.from).passing == Passing::player;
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
        const bool is_unused = entities.profile(link.from).target_role == TargetRole::also_fired;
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
