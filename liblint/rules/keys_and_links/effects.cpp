#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/play/play.h"
#include "liblint/analysis/play/spawn_switching.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libplay/entities/fall_catch.h"
#include "libplay/entities/hurt.h"
#include "libplay/map/level.h"

// Entities that can never do what they were placed for.
namespace maplint {
namespace {

constexpr Rule never_enabled{"never-enabled",
                             Severity::warning,
                             "An entity starts off, and nothing can switch it on",
                             R"(
This is checked for catches, trigger_hurts and spawn points. Only On and Toggle switch a catch or a spawn
point on. A trigger_relay, a trigger_auto and a spawn point send Off, unless you set their "triggerstate".
What fires the entity must itself be fired. A name that a script has counts as fired.

Spawn points that nothing fires are one note, if the map has another that works. Except on a catch, it is a
note too when one of the map's own scripts could not be read. Where all spawn points start off, `spawn-all-off` speaks instead.
)",
                             {R"(trigger_fall_catch "targetname" "pit" "initial_state" "0"
trigger_auto "target" "pit")",
                              R"(trigger_fall_catch "targetname" "pit" "initial_state" "0"
trigger_auto "target" "pit" "triggerstate" "1")"}};

constexpr Rule catch_no_effect{"catch-no-effect",
                               Severity::warning,
                               "A catch does nothing to a fallen player",
                               R"(
It has no target, no sound and no Respawn Player flag.
)",
                               {"trigger_fall_catch", R"(trigger_fall_catch "spawnflags" "1")"}};

constexpr Rule hurt_no_effect{"hurt-no-effect",
                              Severity::warning,
                              "A trigger_hurt has nothing to hurt, heal or fire",
                              R"(
With both flags No clients (8) and TouchClientOnly (32), it touches nobody. With a "dmg" of 0 or none, and
no target, it does nothing. The 10 that editors show is only their default: the game uses 0.
)",
                              {"trigger_hurt (brush)", R"(trigger_hurt (brush) "dmg" "10")"},
                              Met::if_it_is_seen};

constexpr Rule hurt_control{"hurt-control",
                            Severity::warning,
                            "A trigger_hurt ignores its master, or On and Off",
                            R"(
A trigger_hurt never looks at its "master", so that locks nothing. Also, firing it always toggles it: On can
switch it off, and Off can switch it on. That is a note.
)",
                            {R"(trigger_hurt (brush) "dmg" "10" "master" "lock")",
                             R"(trigger_hurt (brush) "dmg" "10" "targetname" "fire"
func_button (brush) "target" "fire")"},
                            Met::if_it_is_seen};

const Link* ignored_link_to(const Links& links, EntityId id) {
    for (const LinkId link : links.name(links.name_of(id)).links) {
        if (links.all()[link].is_ignored) {
            return &links.all()[link];
        }
    }
    return nullptr;
}

/// The only link to the entity, if that removes it, and comes from one that fires another of its class.
const Link* swapped_killer_of(const Links& links, EntityId id) {
    if (links.name_of(id) == no_name || links.name(links.name_of(id)).links.size() != 1) {
        return nullptr;
    }
    const Link& only = links.all()[links.name(links.name_of(id)).links.front()];
    const bool fires_its_like = std::ranges::any_of(links.from(only.from), [&](const Link& link) {
        const std::vector<EntityId>& bearers = links.name(link.name).bearers;
        return link.kind == LinkKind::fires && !bearers.empty() &&
               links.entities()[bearers.front()].classname == links.entities()[id].classname &&
               !links.entities().profile(bearers.front()).starts_off;
    });
    return only.kind == LinkKind::kills && fires_its_like ? &only : nullptr;
}

bool stays_off(const MapFacts& facts, EntityId id) {
    const Entity& entity = facts.entities()[id];
    const PossibleChanges changes = facts.level().changes_of(id);
    const bool is_toggled = entity.classname == fgd::hurt::classname && changes.switched_off;
    return !changes.switched_on && !is_toggled && !changes.changed && !entity.damaged;
}

/// Nothing tries to switch it, and players have another one.
bool is_spare_spawn_point(const MapFacts& facts, EntityId id) {
    const PossibleChanges changes = facts.level().changes_of(id);
    return facts.entities().traits(id).spawn_tier > 0 && !changes.switched_off &&
           !changes.is_named_by_a_link && !facts.landing().spawns().empty();
}

void report_never_enabled(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const PossibleChanges changes = facts.level().changes_of(id);
    std::string why = fmt::format("nothing fires {}", quote(entity.targetname));
    const Link* killer = swapped_killer_of(facts.links(), id);
    std::string_view help = "fire it from a trigger, or let it start on";
    if (entity.targetname.empty()) {
        why = "it has no name by which to switch it on";
        help = "name it and fire that name, or let it start on";
    } else if (changes.switched_off) {
        why = fmt::format("{} is only ever sent Off", quote(entity.targetname));
        help = "send it On: set \"triggerstate\" to 1 on the entity that fires it, or write #1 in the "
               "multi_manager";
    } else if (const Link* link = ignored_link_to(facts.links(), id)) {
        why = fmt::format("{} does not fire its target {}", describe(facts.entities()[link->from]),
                          quote(entity.targetname));
        help = "a spawn point fires only as an info_player_deathmatch with the flag Trigger on spawn (32)";
    } else if (killer != nullptr) {
        why = fmt::format("{} removes it while it is still off",
                          describe_with_place(facts.entities()[killer->from]));
        help = R"(maybe "target" and "killtarget" are swapped there)";
    } else if (changes.is_named_by_a_link) {
        why = fmt::format("what fires {} is never fired itself", quote(entity.targetname));
    }
    const bool unseen = killer == nullptr && !entity.targetname.empty() && !facts.scripts().unseen().empty();
    const bool is_catch = entity.classname == fgd::fall_catch::classname;
    const FaultSite site = is_catch
                               ? FaultSite{&entity, "initial_state"}
                               : FaultSite{.entity = &entity, .key = "spawnflags", .merge = Merge::namesakes};
    const std::string_view what =
        facts.entities().traits(id).spawn_tier > 0 ? "spawn point" : entity.classname;
    if (unseen) {
        why += fmt::format(", unless {}, which was not read, switches it on", facts.scripts().unseen());
    }
    report.add(never_enabled, unseen && !is_catch ? Severity::note : Severity::warning, site,
               fmt::format("this {} starts off, and {}", what, why), std::string(help));
}

void check_hurt(const MapFacts& facts, EntityId id, FindingDraft& harmless, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const Hurt hurt(entity);
    if (!hurt.touches_players && !hurt.touches_others) {
        report.add(hurt_no_effect, {&entity, "spawnflags"},
                   "No clients (8) leaves out players and TouchClientOnly (32) all others, so this "
                   "trigger_hurt touches nobody",
                   "clear one of the two flags");
    } else if (hurt.damage == 0 && entity.get("target").empty() && !facts.level().changes_of(id).changed) {
        // Radiation ticks the Geiger counter and poison lingers, with no damage of their own.
        constexpr std::uint32_t radiation = 262144;
        if ((hurt.types & (radiation | fgd::hurt::poison_damage)) == 0) {
            harmless.add({&entity, "dmg"});
        }
    }
    if (!entity.get("master").empty()) {
        report.add(hurt_control, {&entity, "master"},
                   fmt::format("a trigger_hurt never tests its master, so {} does not lock it",
                               quote(entity.get("master"))),
                   "name the trigger_hurt, and toggle it by firing that name");
    }
    const Links& links = facts.links();
    const NameId name = links.name_of(id);
    if (name == no_name || links.name(name).bearers.front() != id ||
        !report.wants(hurt_control, Severity::note)) {
        return;
    }
    for (const LinkId link_id : links.name(name).links) {
        if (const Link& link = links.all()[link_id];
            link.kind == LinkKind::fires && (link.use == UseType::on || link.use == UseType::off)) {
            report.add(hurt_control, Severity::note, {&facts.entities()[link.from], link.pair->key},
                       fmt::format("this sends {} to {}, which only toggles",
                                   link.use == UseType::on ? "On" : "Off", describe(entity)),
                       "make sure that it is fired only when it is in the other state");
        }
    }
}

void check_never_enabled(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    FindingDraft spares(report, never_enabled, Severity::note);
    const bool all_start_off = find_spawns_off_at_start(facts).has_value();
    for (const EntityId id : entities.whose_profile(&Profile::starts_off)) {
        const bool is_checked =
            entities.traits(id).spawn_tier > 0 || entities.class_of(id).builtin != nullptr;
        if (!is_checked || !stays_off(facts, id) || (all_start_off && entities.traits(id).spawn_tier > 0)) {
            continue;
        }
        if (is_spare_spawn_point(facts, id)) {
            spares.add({.entity = &entities[id], .key = "spawnflags", .merge = Merge::namesakes});
        } else {
            report_never_enabled(facts, id, report);
        }
    }
    spares.finish(fmt::format("{} off and nothing fires {}, so players only use the others",
                              counted(spares.sites().size(), "spawn point starts", "spawn points start"),
                              spares.sites().size() == 1 ? "it" : "them"),
                  "fire them from a trigger, or remove them");
}

void check_effects(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    check_never_enabled(facts, report);
    for (const EntityId id : entities.catches()) {
        const Entity& entity = entities[id];
        if (entity.get("target").empty() && entity.get("sound").empty() && !CatchKeys(entity).respawns &&
            !entity.damaged) {
            report.add(catch_no_effect, {&entity},
                       "this catch has no target, no sound and no Respawn Player flag, so a fallen player "
                       "just falls",
                       "tick Respawn Player, or give it a target");
        }
    }
    FindingDraft harmless(report, hurt_no_effect);
    for (const EntityId id : entities.of_class(fgd::hurt::classname)) {
        if (!entities[id].damaged) {
            check_hurt(facts, id, harmless, report);
        }
    }
    const std::size_t count = harmless.sites().size();
    harmless.finish(
        fmt::format("\"dmg\" is 0 and there is no target, so {} nothing",
                    count == 1 ? "this trigger_hurt does" : fmt::format("{} trigger_hurts do", count)),
        "set \"dmg\" to the damage a second, or below 0 to heal");
}

} // namespace

RuleFamily effect_rules() {
    return {RuleGroup::keys_and_links,
            {&never_enabled, &catch_no_effect, &hurt_no_effect, &hurt_control},
            check_effects};
}

} // namespace maplint
