#include "liblint/analysis/links/activators.h"

namespace maplint {
namespace {

constexpr std::uint32_t keeps_activator = 64;

bool starts_with_player(const Entity& entity) {
    if (is_one_of(entity.classname, {"trigger_once", "trigger_multiple"})) {
        constexpr std::uint32_t no_clients = 2;
        return !entity.has_flag(no_clients);
    }
    if (entity.classname == fgd::hurt::classname) {
        return !entity.has_flag(fgd::hurt::ignores_players);
    }
    if (is_one_of(entity.classname,
                  {"info_player_deathmatch", "info_player_dm2", "info_teleport_destination"})) {
        constexpr std::uint32_t fires_on_arrival = 32;
        return entity.has_flag(fires_on_arrival);
    }
    return is_one_of(entity.classname,
                     {fgd::fall_catch::classname, "func_button", "func_rot_button", "game_zone_player"});
}

} // namespace

Passing passing_of(const Link& link, const Entity& from) {
    if (link.kind != LinkKind::fires && link.kind != LinkKind::kills) {
        return Passing::unknown;
    }
    if (from.classname == "multi_manager") {
        return Passing::kept;
    }
    if (is_one_of(from.classname, {"trigger_relay", "trigger_condition"})) {
        return from.has_flag(keeps_activator) ? Passing::kept : Passing::replaced;
    }
    const bool starts = starts_with_player(from);
    if (!starts && !is_one_of(from.classname, {"game_counter", "trigger_counter"})) {
        return from.classname == "trigger_auto" ? Passing::replaced : Passing::unknown;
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
        if (link.kind == LinkKind::fires && passing_of(link, entities[link.from]) == Passing::player) {
            starts.push_back(links.node_of_name(link.name));
        }
    }
    for (NameId id = 0; id < links.names().size(); ++id) {
        if (is_fired_by_game(links.text(id))) {
            starts.push_back(links.node_of_name(id));
        }
    }
    gets_player_ = links.reach(std::move(starts), [&](const Link& link) {
        return link.kind == LinkKind::fires && passing_of(link, entities[link.from]) == Passing::kept;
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
        const Entity& from = entities[link.from];
        const Passing passing = passing_of(link, from);
        if (passing == Passing::replaced || passing == Passing::maybe_replaced) {
            if ((gets_player_[link.from] || starts_with_player(from)) && !reported[link.from]) {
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
        const Entity& from = entities[link.from];
        const bool is_unused = from.classname == "trigger_respawn" && !from.has_flag(1);
        if (link.kind != LinkKind::kills && link.pair->key != "watch" &&
            link.importance != LinkImportance::none && !is_unused &&
            passing_of(link, from) != Passing::player) {
            arrive(link, &link);
        }
    }
    while (!pending.empty()) {
        const auto [entity, wanted] = pending.back();
        pending.pop_back();
        links_.for_each_name_of(entity, [&, wanted = wanted](NameId name) {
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
