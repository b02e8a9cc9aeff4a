#include "libgame/sven_co_op/tables.h"

#include <array>

namespace maplint {
namespace {

/// Monsters (1), Pushables (4) or Everything else (8).
constexpr std::uint32_t other_touchers = 1 | 4 | 8;

constexpr PlayClass touched_trigger(std::string_view classes, FlagTest once,
                                    PlayEffect effect = PlayEffect::none) {
    return {.classes = classes,
            .may_act_unseen = if_flag(other_touchers),
            .action = Action::touch,
            .needs_firing = if_flag(2),
            .has_master = true,
            .is_only_switched = effect == PlayEffect::teleports,
            .off_key = effect == PlayEffect::teleports ? "teleport_start_inactive" : "",
            .acts_once = once,
            .wait_key = "wait",
            .fires_all_it_names = effect == PlayEffect::teleports,
            .effect = effect,
            .keeps_offset = if_flag(128)};
}

constexpr auto play_rows = std::to_array<PlayClass>({
    // Logic
    {.classes = "env_* ambient_* light* info_* path_* player_* func_wall func_wall_toggle func_illusionary "
                "func_conveyor "
                "func_friction func_monsterclip func_clip momentary_door trigger_camera trigger_change* "
                "trigger_createentity "
                "trigger_effect trigger_entity_iterator trigger_load trigger_save trigger_renameplayer "
                ""
                "trigger_setorigin trigger_vote trigger_transition worldspawn"},
    {.classes = "info_target info_teleport_destination info_landmark info_player_*", .marks_a_place = true},
    {.classes = "multi_manager multisource", .passes_each_firing = true},
    {.classes = "trigger_relay", .passes_each_firing = true, .acts_once = if_flag(1)},
    {.classes = "game_*", .has_master = true},
    {.classes = "trigger_auto", .starts = always, .acts_once = always},
    {.classes = "game_counter",
     .has_master = true,
     .passes_each_firing = true,
     .acts_once = if_flag(1),
     .goal_key = "health",
     .initial_key = "frags"},
    {.classes = "trigger_counter",
     .has_master = true,
     .passes_each_firing = true,
     .goal_key = "count",
     .usual_goal = 2},
    {.classes = "trigger_random* trigger_script", .starts = if_flag(1)},
    {.classes = "trigger_copyvalue", .starts = if_flag(16)},
    {.classes = "trigger_condition", .acts_unseen = unless_flag(1)},
    {.classes = "game_player_counter game_slot_counter trigger_fall_catch path_condition* path_waypoint",
     .acts_unseen = always},
    {.classes = "scripted_* aiscripted_sequence",
     .starts_if_unnamed = true,
     .brings_monsters = true,
     .animation_key = "m_iszPlay",
     .idle_key = "m_iszIdle"},
    {.classes = "ambient_generic", .starts = unless_flag(16 | 32), .start_key = "playmode"},
    {.classes = "ambient_music", .starts = unless_flag(1)},
    {.classes = "trigger_camera", .shows_a_place = true},
    {.classes = "trigger_setcvar", .effect = PlayEffect::sets_setting},
    {.classes = "path_corner", .waits_here = if_flag(1), .brings_monsters = true, .shows_a_place = true},
    {.classes = "env_explosion env_mortar", .does_damage = true},
    {.classes = "env_laser env_beam", .starts = if_flag(1), .starts_if_unnamed = true, .does_damage = true},

    // Exits
    {.classes = "game_end", .has_master = true, .effect = PlayEffect::ends_map},
    {.classes = "trigger_changelevel trigger_endsection",
     .action = Action::touch,
     .needs_firing = if_flag(2),
     .effect = PlayEffect::ends_map},

    // What players touch
    touched_trigger("trigger_once", always),
    touched_trigger("trigger_multiple", {}),
    touched_trigger("trigger_teleport", {}, PlayEffect::teleports),
    {.classes = "trigger_gravity", .action = Action::touch, .effect = PlayEffect::sets_gravity},
    {.classes = "trigger_push", .starts = unless_flag(2), .effect = PlayEffect::pushes},
    {.classes = "trigger_hurt",
     .may_act_unseen = always,
     .action = Action::touch,
     .does_damage = true,
     .effect = PlayEffect::harms},
    {.classes = "game_zone_player player_respawn_zone trigger_respawn trigger_hurt_remote game_player_hurt",
     .effect = PlayEffect::harms},
    {.classes = "func_ladder", .effect = PlayEffect::ladder},
    {.classes = "weapon_* ammo_* item_* world_items weaponbox", .action = Action::pick_up},
    {.classes = "item_inventory", .may_act_unseen = always, .action = Action::use},
    {.classes = "item_longjump", .action = Action::pick_up, .effect = PlayEffect::long_jump},
    {.classes = "weapon_gauss weapon_grapple weapon_displacer",
     .action = Action::pick_up,
     .effect = PlayEffect::flight},

    // What they use or break
    {.classes = "func_button func_rot_button",
     .action = Action::use,
     .shoot_key = "health",
     .has_master = true,
     .wait_key = "wait"},
    {.classes = "momentary_rot_button func_healthcharger func_recharge item_healthcharger item_recharge "
                "func_tankcontrols func_mortar_field",
     .action = Action::use},
    {.classes = "button_target func_guntarget", .action = Action::shoot},
    {.classes = "func_breakable", .action = Action::smash, .needs_firing = if_flag(1), .acts_once = always},
    {.classes = "func_pushable", .action = Action::push, .effect = PlayEffect::crate},

    // What moves
    {.classes = "func_door func_door_rotating",
     .action = Action::touch,
     .name_override_key = "m_fIgnoreTargetname",
     .works_by_use = if_flag(256),
     .shoot_key = "breakable",
     .has_master = true},
    {.classes = "func_water", .works_by_use = if_flag(256)},
    {.classes = "func_plat func_platrot func_train env_spritetrain", .starts_if_unnamed = true},
    {.classes = "func_tracktrain",
     .start_key = "startspeed",
     .action = Action::use,
     .needs_firing = if_flag(2)},
    {.classes = "func_trackchange func_trackautochange", .acts_unseen = always, .fires_all_it_names = true},
    {.classes = "func_rotating func_pendulum", .starts = if_flag(1)},

    // Monsters
    {.classes = "monster_*",
     .starts = always,
     .action = Action::kill,
     .acts_once = always,
     .condition_key = "TriggerCondition",
     .brings_monsters = true},
    {.classes = "monstermaker squadmaker",
     .starts = if_flag(1 | 2),
     .starts_if_unnamed = true,
     .action = Action::kill,
     .supply_key = "monstercount",
     .condition_key = "trigger_condition",
     .brings_monsters = true},
});

} // namespace

PlayTable sven_co_op_play() {
    // The reach of a climb and of Use are not confirmed, and so are generous.
    PlayTable table{.moves = {.gravity = 800,
                              .speed = 270,
                              .jump = 45,
                              .long_jump = 56,
                              .long_jump_speed = 560,
                              .crouch_lift = 18,
                              .climb = 72,
                              .water_jump = 48,
                              .air_gain = 1.2,
                              .helper_height = 72,
                              .most_helpers = 2,
                              .use_reach = 96,
                              .fatal_fall_speed = 1024},
                    .settings = {.gravity = "sv_gravity",
                                 .speed = "sv_maxspeed",
                                 .fall_damage = "mp_falldamage",
                                 .no_climbing = "mp_disable_autoclimb",
                                 .closed_exit = "nomaptrans",
                                 .limits = words("mp_timelimit mp_fraglimit"),
                                 .survival = words("mp_survival_supported mp_survival_starton")},
                    .ending_calls = words("ChangeLevel ServerCommand"),
                    .moving_calls = words("SetOrigin"),
                    .landmark = "info_landmark",
                    .survival_call = "EnableMapSupport",
                    .survival_classes = words("point_checkpoint"),
                    .giving_calls = words("GiveNamedItem Create CreateEntity ItemMapping"),
                    .harmless_keys = words(
                        "renderamt rendercolor renderfx rendermode frame framerate scale message speed dmg")};
    for (const PlayClass& row : play_rows) {
        table.classes.add(row);
    }
    return table;
}

} // namespace maplint
