#include "libgame/goldsrc/tables.h"
#include "libgame/sven_co_op/tables.h"

namespace maplint {
namespace {

void add_link_keys(KeyTable<LinkKey>& links) {
    using namespace link_meanings;
    constexpr LinkKey filters{.kind = LinkKind::refers, .importance = LinkImportance::none, .is_list = true};
    links.add({
        {"*",
         "target_on_fail fireonbreak fireonstart fireonstop fireonopening fireonclosing fireonopened "
         "fireonclosed",
         fires},
        {"func_door func_door_rotating func_water", "fireonopen", fires},
        {"*", "tinfilter toutfilter", filters},

        {"trigger_changevalue trigger_copyvalue trigger_condition trigger_respawn trigger_changemodel "
         "trigger_change_class trigger_changemaxammo trigger_effect trigger_hurt_remote trigger_lookat "
         "trigger_renameplayer trigger_load trigger_save trigger_track_goal trigger_numericdisplay "
         "env_render_individual func_portal func_monitor func_mirror path_condition_controller",
         "target", refers},
        {"path_waypoint path_condition", "target", next_stop},

        {"trigger_fall_catch", "watch", needs},
        {"trigger_fall_catch", "killtarget master", {.is_link = false}},
        {"monster_* squadmaker monstermaker", "TriggerTarget trigger_target", fires},
        {"monster_* squadmaker monstermaker", "guard_ent", {LinkKind::refers, LinkImportance::none}},
        {"monster_* squadmaker monstermaker", "xenmaker", refers},
        {"monster_* squadmaker monstermaker trigger_track_goal", "path_name", leads_to},
        {"trigger_changevalue trigger_lookat trigger_copyvalue trigger_condition env_render_individual",
         "message", fires},
        {"trigger_condition trigger_setcvar game_player_counter trigger_vote", "netname", fires},
        {"trigger_copyvalue env_render_individual", "netname", refers},
        {"path_condition", "npc_trigger_target starttrigger", fires},
        {"path_waypoint", "alternate_target overflow_waypoint", leads_to},
        {"path_waypoint", "trigger_on_arrival trigger_after_arrival trigger_on_departure stop_trigger",
         fires},
        {"path_waypoint", "wait_master", refers},
        {"func_healthcharger func_recharge item_healthcharger item_recharge",
         "TriggerOnEmpty TriggerOnRecharged", fires},
        {"trigger_condition", "m_iszSourceName", refers},
        {"trigger_vote", "noise", fires},
        {"trigger_camera trigger_cameratarget",
         "m_iszTargetWhenPlayerStartsUsing m_iszTargetWhenPlayerStopsUsing m_iszTurnedOffTarget "
         "max_player_target mouse_target_0_0 mouse_target_0_1 mouse_target_1_0 mouse_target_1_1 "
         "mouse_target_2_0 mouse_target_2_1",
         fires},
        {"trigger_entity_iterator", "name_filter", refers},
        {"trigger_entity_iterator", "trigger_after_run", fires},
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
        {"weapon_displacer", "m_iszTeleportDestination", refers},
        {"info_monster_goal", "enemy", refers},
    });
}

} // namespace

KeyTables sven_co_op_keys() {
    KeyTables keys = goldsrc_keys();
    add_link_keys(keys.links);
    keys.files = sven_co_op_file_keys();
    for (const std::string_view key : words("cinfilter cinfiltertype coutfilter coutfiltertype ondestroyfn "
                                            "tinfilter tinfiltertype toutfilter toutfiltertype")) {
        keys.universal.insert(key);
    }
    keys.of_any_case = words("soundlist ondestroyfn triggervalue m_flDelayBeforeReset");
    return keys;
}

} // namespace maplint
