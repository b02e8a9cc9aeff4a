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
           profile.is_catch || level.entities()[id].classname == inventory_class || profile.monsters_touch ||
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
    : level_(&level), matters_(spread(
                          level, [&](EntityId id) { return changes_the_way(level, id); }, true)),
      may_move_players_(with_their_causes(
          level,
          [&](EntityId id) { return is_a_lift(level, id) || level[id].effect == PlayEffect::respawns; })),
      may_end_the_map_(with_their_causes(level, [&](EntityId id) { return level.is_exit(id); })) {}

bool Influence::leads_on(EntityId id) const {
    const Level& level = *level_;
    // Makers that keep few alive go on only as those are killed, and some monsters only as they are hurt.
    const bool goes_on = level[id].is_creature && (level[id].most_times > 1 || level[id].goes_on_when_hurt);
    bool found = false;
    for (const Link& link : level.links().from(id)) {
        if (goes_on || (level.is_live(link) && (!level[id].is_creature || level.waits_for_a_kill(link)))) {
            level.for_each_bearer(link.name, [&](EntityId other) { found = found || matters(other); });
        }
    }
    return found;
}

std::uint32_t Influence::kills_worth_making(EntityId id) const {
    constexpr std::uint32_t most_kills = 100;
    const Level& level = *level_;
    const std::uint32_t supply = level[id].goes_on_when_hurt ? endless : level[id].most_times;
    std::uint32_t kills = supply == endless ? 4 : supply;
    for (const Link& link : level.links().from(id)) {
        level.for_each_bearer(link.name, [&](EntityId other) { kills = std::max(kills, level[other].goal); });
    }
    return std::min({kills, supply, most_kills});
}

bool acts_in_a_scene(const Level& level, EntityId id) {
    const NameId name = level.links().name_of(id);
    return level[id].action == Action::kill && name != no_name &&
           std::ranges::any_of(level.links().name(name).links, [&](LinkId link) {
               return level[level.links().all()[link].from].leader == level.entities()[id].targetname;
           });
}

Run run_for_players(const Level& level, const Influence& influence) {
    Run run(level, [&influence](EntityId id) { return !influence.matters(id); }, Run::Doubts::presumed);
    run.run_until(Run::join_time);
    run.forget_happenings();
    return run;
}

std::vector<bool> with_their_causes(const Level& level, const std::function<bool(EntityId)>& test) {
    return spread(level, test, false);
}

} // namespace maplint
