#include "libgame/sven_co_op/tables.h"

namespace maplint {

KeyTable<LinkKey> sven_co_op_link_keys() {
    constexpr LinkKey fires;
    constexpr LinkKey refers{LinkKind::refers};
    constexpr LinkKey needs{LinkKind::refers, LinkImportance::essential};
    constexpr LinkKey hands_on{LinkKind::refers, LinkImportance::ordinary, true};
    constexpr LinkKey filters{.kind = LinkKind::refers, .importance = LinkImportance::none, .is_list = true};
    constexpr LinkKey leads_to{LinkKind::path};
    constexpr LinkKey runs_on{LinkKind::path, LinkImportance::essential};
    return {
        {"*",
         "target target_on_fail fireonbreak fireonstart fireonstop fireonopening fireonclosing fireonopened "
         "fireonclosed",
         fires},
        {"func_door func_door_rotating func_water", "fireonopen", fires},
        {"*", "killtarget", {LinkKind::kills}},
        {"*", "master", refers},
        {"*", "tinfilter toutfilter", filters},

        {"light light_* info_sunlight worldspawn", "target", {.is_link = false}},
        {"trigger_changetarget trigger_changevalue trigger_copyvalue trigger_condition trigger_setorigin "
         "trigger_respawn trigger_changemodel trigger_change_class trigger_changemaxammo trigger_effect "
         "trigger_hurt_remote trigger_lookat trigger_renameplayer trigger_camera trigger_load trigger_save "
         "trigger_track_goal trigger_numericdisplay env_render env_render_individual func_tankcontrols "
         "func_traincontrols func_portal func_monitor func_mirror game_counter_set game_team_set "
         "info_intermission path_condition_controller",
         "target", refers},
        {"trigger_teleport", "target", {LinkKind::refers, LinkImportance::essential, true}},
        {"monster_* info_bigmomma", "target", leads_to},
        {"path_corner path_track path_waypoint path_condition",
         "target",
         {LinkKind::path, LinkImportance::notable}},
        {"func_train func_tracktrain env_spritetrain func_guntarget", "target", runs_on},

        {"trigger_fall_catch", "watch", needs},
        {"trigger_fall_catch", "killtarget master", {.is_link = false}},
        {"monster_* squadmaker monstermaker", "TriggerTarget trigger_target", fires},
        {"cycler_weapon", "TriggerTarget", fires},
        {"monster_* squadmaker monstermaker", "guard_ent", {LinkKind::refers, LinkImportance::none}},
        {"monster_* squadmaker monstermaker", "xenmaker", refers},
        {"monster_* squadmaker monstermaker trigger_track_goal", "path_name", leads_to},
        {"monster_bigmomma", "netname", leads_to},
        {"path_corner path_track func_guntarget trigger_changevalue trigger_lookat trigger_copyvalue "
         "trigger_condition env_render_individual",
         "message", fires},
        {"path_track trigger_condition trigger_setcvar game_player_counter trigger_vote func_door "
         "func_door_rotating",
         "netname", fires},
        {"trigger_copyvalue env_render_individual", "netname", refers},
        {"path_track", "altpath", leads_to},
        {"path_condition", "npc_trigger_target starttrigger", fires},
        {"path_waypoint", "alternate_target overflow_waypoint", leads_to},
        {"path_waypoint", "trigger_on_arrival trigger_after_arrival trigger_on_departure stop_trigger",
         fires},
        {"path_waypoint", "wait_master", refers},
        {"func_trackchange func_trackautochange", "train toptrack bottomtrack", needs},
        {"env_beam", "LightningStart LightningEnd", needs},
        {"env_laser", "LaserTarget", needs},
        {"func_tanklaser", "laserentity", needs},
        {"func_healthcharger func_recharge item_healthcharger item_recharge",
         "TriggerOnEmpty TriggerOnRecharged", fires},
        {"func_mortar_field", "m_iszXController m_iszYController", refers},
        {"func_rot_button", "changetarget", hands_on},
        {"trigger_changelevel", "changetarget landmark", {.is_link = false}},
        {"trigger_condition", "m_iszSourceName", refers},
        {"trigger_vote", "noise", fires},
        {"game_zone_player", "intarget outtarget", fires},
        {"game_zone_player", "incount outcount", refers},
        {"scripted_sequence aiscripted_sequence", "m_iszEntity", needs},
        {"scripted_sentence", "entity", needs},
        {"trigger_camera", "moveto", leads_to},
        {"trigger_camera trigger_cameratarget",
         "m_iszTargetWhenPlayerStartsUsing m_iszTargetWhenPlayerStopsUsing m_iszTurnedOffTarget "
         "max_player_target mouse_target_0_0 mouse_target_0_1 mouse_target_1_0 mouse_target_1_1 "
         "mouse_target_2_0 mouse_target_2_1",
         fires},
        {"trigger_changetarget", "m_iszNewTarget", hands_on},
        {"trigger_setorigin", "copypointer", refers},
        {"trigger_entity_iterator", "name_filter", refers},
        {"trigger_entity_iterator", "trigger_after_run", fires},
        {"trigger_random*",
         "target1 target2 target3 target4 target5 target6 target7 target8 target9 target10 target11 target12 "
         "target13 target14 target15 target16",
         fires},
        {"trigger_load trigger_save", "m_iszTrigger", fires},
        {"trigger_createentity", "m_iszTriggerAfter", fires},
        {"item_inventory",
         "target_on_collect target_on_collect_team target_on_collect_other target_cant_collect "
         "target_cant_collect_team target_cant_collect_other target_on_drop target_on_drop_team "
         "target_on_drop_other target_cant_drop target_cant_drop_team target_cant_drop_other target_on_use "
         "target_on_use_team target_on_use_other target_on_wearing_out target_on_wearing_out_team "
         "target_on_wearing_out_other target_on_return target_on_return_team target_on_return_other "
         "target_on_activate target_on_activate_team target_on_activate_other target_cant_activate "
         "target_cant_activate_team target_cant_activate_other target_on_materialise target_on_destroy",
         fires},
        {"item_inventory", "filter_targetnames", filters},
        {"info_player_deathmatch info_player_dm2", "message", filters},
        {"info_bigmomma", "reachtarget", fires},
        {"weapon_displacer", "m_iszTeleportDestination", refers},
        {"info_monster_goal", "enemy", refers},
    };
}

} // namespace maplint
