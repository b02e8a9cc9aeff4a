#include "liblint/analysis/landing/hurt_words.h"
#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/landing/placement.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

#include "libgame/naming.h"
#include <ranges>
#include <set>

namespace maplint {
namespace {

constexpr Rule teleport_blocked{"teleport-blocked",
                                Severity::warning,
                                "A teleport leads into a wall",
                                R"(
Players arrive with their feet at the destination's origin, and need 32 by 32 by 72 free units there. Up to
4 units too few are allowed. It is a note where a crouching player fits. Relative teleports, those that keep
players out, and destinations that move are not checked.
)",
                                {R"(The floor is at z 0.
trigger_teleport (brush) "target" "there"
info_teleport_destination "targetname" "there" "origin" "0 200 -36")",
                                 R"(The floor is at z 0.
trigger_teleport (brush) "target" "there"
info_teleport_destination "targetname" "there" "origin" "0 200 0")"},
                                Met::if_it_acts};

constexpr Rule teleport_harmful{"teleport-harmful",
                                Severity::warning,
                                "A teleport leads into harm",
                                R"(
Players arrive in a trigger_hurt that is on, or drop into one. Or they end under the line of a catch that
respawns them, or in another teleport that leads back. It is a note when they have time to get out, and when the destination has the name of a trap,
such as "death_pit".
)",
                                {R"(trigger_hurt (brush) "dmg" "1000" "origin" "0 0 0"
trigger_teleport (brush) "target" "there" "origin" "0 -200 0"
info_teleport_destination "targetname" "there" "origin" "0 0 0")",
                                 R"(trigger_hurt (brush) "dmg" "1000" "origin" "0 0 0"
trigger_teleport (brush) "target" "there" "origin" "0 -200 0"
info_teleport_destination "targetname" "there" "origin" "0 200 0")"},
                                Met::if_it_acts};

/// The entities that stay where they are, and to which a teleport sends players.
std::set<EntityId> fixed_destinations(const MapFacts& facts) {
    const MapEntities& entities = facts.entities();
    std::set<EntityId> found;
    ViewSet names_taken_whole;
    for (const EntityId id : entities.whose_profile([](const Profile& profile) {
             return profile.effect == PlayEffect::teleports && profile.action == Action::touch &&
                    !profile.keeps_offset;
         })) {
        const Entity& teleport = entities[id];
        const Name* name = facts.links().names().find(teleport.get("target"));
        if (name == nullptr || name->bearers.empty() || teleport.damaged || !teleport.brush_model) {
            continue;
        }
        found.insert(name->bearers.front());
        if (entities.profile(id).picks_any_target &&
            names_taken_whole.insert(teleport.get("target")).second) {
            found.insert(name->bearers.begin(), name->bearers.end());
        }
    }
    std::erase_if(found, [&](EntityId id) {
        return !entities.class_of(id).is_stock || entities.profile(id).movement != Movement::none ||
               entities[id].damaged || !is_finite(entities[id].origin()) ||
               !facts.level().changes_of(id).keeps_its_keys();
    });
    return found;
}

/// One that respawns a standing player with this origin whenever they come.
const Catch* catch_over(const Landing& landing, Vec3 origin) {
    const auto found = std::ranges::find_if(landing.catches(), [origin](const Catch& judged) {
        return judged.respawns && judged.starts_on && judged.changes.left_alone() &&
               !judged.travel.cut_short && std::ranges::all_of(judged.poses, [&](const CatchPose& pose) {
                   return judged.catches(pose, origin);
               });
    });
    return found != landing.catches().end() ? &*found : nullptr;
}

FaultSite destination_site(const Entity& destination) {
    return {.entity = &destination, .key = "origin", .merge = Merge::namesakes};
}

/// False when a standing player does not fit.
bool check_room(const Space& space, Placement& placement, const Entity& destination, Reporter& report) {
    constexpr double slack = 4;
    const Vec3 feet = destination.origin() + up(1);
    const std::optional<Contact> contact =
        placement.obstruction(Hull::standing, feet + up(feet_under_origin), slack);
    if (contact) {
        const bool crouches =
            !placement.obstruction(Hull::crouching, feet + up(half_size(Hull::crouching).z), slack);
        report.add(
            teleport_blocked, crouches ? Severity::note : Severity::warning, destination_site(destination),
            fmt::format("a {}player who is teleported to {} is stuck in {}", crouches ? "standing " : "",
                        show(destination.origin()), describe(space, *contact)),
            "the origin is where the feet go; leave 16 free units on each side, and 72 above");
    }
    return !contact;
}

void check_harm(const MapFacts& facts, const Entity& destination, const std::optional<Arrival>& arrival,
                Reporter& report) {
    const Vec3 start = destination.origin() + up(feet_under_origin + 1);
    const bool drops_freely = arrival && arrival->doubt == nullptr && arrival->liquid == Contents::empty;
    const Severity severity = is_name_of_a_trap(destination.targetname) ? Severity::note : Severity::warning;
    FaultSite site = destination_site(destination);
    site.spot = drops_freely ? arrival->rest : start;
    if (const Catch* over = catch_over(facts.landing(), *site.spot)) {
        report.add(teleport_harmful, severity, site,
                   fmt::format(
                       "a player who is teleported to {} ends under the line of {} at z {}, and is respawned",
                       show(destination.origin()), describe(facts.entities()[over->id]),
                       show(over->poses.front().line)),
                   "move the destination over floor that is above the line, or give the catch a radius");
    } else if (arrival && arrival->hurt != nullptr) {
        constexpr double time_to_get_out = 2;
        const Hurt hurt(*arrival->hurt);
        report.add(teleport_harmful, hurt.seconds_to_kill(0) < time_to_get_out ? severity : Severity::note,
                   site,
                   fmt::format("a player who is teleported to {} touches {}, which {}: {}",
                               show(destination.origin()), describe(*arrival->hurt), effect_words(hurt),
                               survival_words(hurt)),
                   "move the destination away from the trigger, unless it is meant as a trap");
    }
}

/// For a plain teleport that is always on, where it sends a player's feet.
const Entity* sure_end_of(const MapFacts& facts, EntityId id) {
    const Profile& profile = facts.entities().profile(id);
    const Name* name = facts.links().names().find(facts.entities()[id].get("target"));
    const bool is_plain = profile.effect == PlayEffect::teleports && profile.action == Action::touch &&
                          !profile.keeps_offset && profile.bar.kind == Bar::Kind::none &&
                          profile.master.empty() && !profile.starts_off && !profile.is_for_named_players &&
                          facts.entities()[id].find("teleport_cooldown") == nullptr;
    return is_plain && name != nullptr && name->bearers.size() == 1 &&
                   facts.level().changes_of(id).left_alone() &&
                   facts.level().changes_of(name->bearers.front()).keeps_its_keys() &&
                   facts.entities().profile(name->bearers.front()).movement == Movement::none
               ? &facts.entities()[name->bearers.front()]
               : nullptr;
}

void check_bounces(const MapFacts& facts, const Space& space, Reporter& report) {
    constexpr std::size_t most_teleports = 256;
    constexpr double near = 128;
    std::vector<std::pair<const BrushEntity*, const Entity*>> teleports;
    for (const BrushEntity& brush : space.brushes()) {
        if (const Entity* end = brush.solidity == Solidity::diverting && teleports.size() < most_teleports
                                    ? sure_end_of(facts, brush.id)
                                    : nullptr) {
            teleports.emplace_back(&brush, end);
        }
    }
    for (const auto& [first, end] : teleports) {
        const Vec3 player = end->origin() + up(feet_under_origin + 1);
        for (const auto& [second, second_end] : teleports) {
            const bool leads_back = second != first && second_end != end &&
                                    length(first->bounds.gap_to(box_of(*second_end))) <= near &&
                                    length(second->bounds.gap_to(first->bounds)) > near;
            if (leads_back && space.trace(*second, Hull::standing, player, player).starts_solid) {
                report.add(teleport_harmful, destination_site(*end),
                           fmt::format("a player who is teleported to {} is in {}, which sends them back",
                                       show(end->origin()), describe(space.entity(*second))),
                           "move the destination so that a player there is clear of that teleport");
            }
        }
    }
}

void check_teleports(const MapFacts& facts, Reporter& report) {
    const Space* space = facts.landing().space();
    std::optional<Placement> placement = space != nullptr ? std::optional<Placement>(*space) : std::nullopt;
    constexpr std::size_t most_destinations = 1024;
    const std::set<EntityId> destinations = fixed_destinations(facts);
    try {
        if (space != nullptr) {
            check_bounces(facts, *space, report);
        }
        for (const EntityId id : std::views::take(destinations, most_destinations)) {
            const Entity& destination = facts.entities()[id];
            if (!placement) {
                check_harm(facts, destination, std::nullopt, report);
            } else if (check_room(*space, *placement, destination, report)) {
                check_harm(facts, destination,
                           placement->drop_from(destination.origin() + up(feet_under_origin)), report);
            }
        }
    } catch (const DamagedTree& error) {
        report.add(check_incomplete, {.subject = "teleports"},
                   fmt::format("not every teleport was checked, since a collision tree is damaged: {}",
                               error.what()),
                   "");
    }
    if (destinations.size() > most_destinations || (placement && placement->reached_bound())) {
        report.add(check_incomplete, {.subject = "teleports"},
                   "not every teleport was checked: there are too many", "");
    }
}

} // namespace

RuleFamily teleport_rules() {
    return {.group = RuleGroup::landing,
            .rules = {&teleport_blocked, &teleport_harmful},
            .check_map = check_teleports,
            .also_reports = {&check_incomplete}};
}

} // namespace maplint
