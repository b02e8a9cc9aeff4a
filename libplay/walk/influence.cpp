#include "libplay/walk/influence.h"

#include "libplay/entities/inventory.h"
#include "libplay/space/shapes.h"

namespace maplint {
namespace {

bool is_a_lift(const Level& level, EntityId id) {
    const Profile& profile = level[id];
    const bool is_upright_door =
        profile.solidity == Solidity::door &&
        level.entities()[id].bounds.size().z >
            2 * std::min(level.entities()[id].bounds.size().x, level.entities()[id].bounds.size().y);
    return is_solid_kind(profile.solidity) && profile.movement != Movement::none &&
           profile.movement != Movement::swing && profile.action != Action::push &&
           is_meant_to_carry(level, id) && !is_upright_door;
}

bool changes_the_way(const Level& level, EntityId id) {
    constexpr double largest_button = 48;
    const Profile& profile = level[id];
    const Vec3 size = level.entities()[id].bounds.size();
    const bool is_a_button =
        profile.action == Action::use && std::max({size.x, size.y, size.z}) < largest_button;
    const bool is_a_body = is_solid_kind(profile.solidity) || profile.solidity == Solidity::liquid;
    const bool has_an_effect = profile.effect != PlayEffect::none && profile.effect != PlayEffect::grenades &&
                               profile.effect != PlayEffect::flight;
    return (is_a_body && !is_a_button &&
            (profile.movement != Movement::none || profile.solidity == Solidity::removable ||
             !level.entities()[id].targetname.empty())) ||
           has_an_effect || level.entities().traits(id).spawn_tier > 0 || !profile.global.empty() ||
           profile.stop.kind == PathStop::Kind::track || profile.target_change != TargetChange::none ||
           level.entities()[id].classname == fgd::fall_catch::classname ||
           level.entities()[id].classname == inventory_class || profile.monsters_touch ||
           (profile.does_damage && !level.entities()[id].brush_model) || profile.brings_its_leader ||
           profile.plays_animation;
}

/// Backwards along the links. With `takes_all`, also along those that only name an entity, both ways.
std::vector<bool> spread(const Level& level, const std::function<bool(EntityId)>& test, bool takes_all) {
    const Links& links = level.links();
    std::vector<bool> marked(level.size());
    std::vector<bool> is_name_done(links.names().size());
    std::vector<EntityId> pending;
    const auto mark = [&](EntityId id) {
        if (!marked[id]) {
            marked[id] = true;
            pending.push_back(id);
        }
    };
    for (EntityId id = 1; id < level.size(); ++id) {
        if (test(id)) {
            mark(id);
        }
    }
    while (!pending.empty()) {
        const EntityId id = pending.back();
        pending.pop_back();
        links.for_each_name_of(id, [&](NameId name) {
            if (is_name_done[name]) {
                return;
            }
            is_name_done[name] = true;
            for (const LinkId link_id : links.name(name).links) {
                const Link& link = links.all()[link_id];
                if (level.is_live(link) || (takes_all && link.pair->key != "master")) {
                    mark(link.from);
                }
            }
        });
        for (const Link& link : links.from(id)) {
            if (takes_all && link.kind == LinkKind::refers && !links.name(link.name).bearers.empty()) {
                mark(links.name(link.name).bearers.front());
            }
        }
    }
    return marked;
}

} // namespace

Influence::Influence(const Level& level)
    : matters_(spread(
          level, [&](EntityId id) { return changes_the_way(level, id); }, true)),
      may_move_players_(with_their_causes(
          level,
          [&](EntityId id) { return is_a_lift(level, id) || level[id].effect == PlayEffect::respawns; })),
      may_end_the_map_(with_their_causes(level, [&](EntityId id) { return level.is_exit(id); })) {}

std::vector<bool> with_their_causes(const Level& level, const std::function<bool(EntityId)>& test) {
    return spread(level, test, false);
}

} // namespace maplint
