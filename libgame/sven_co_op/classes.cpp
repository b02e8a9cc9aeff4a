#include "libgame/goldsrc/tables.h"
#include "libgame/sven_co_op/tables.h"

namespace maplint {
namespace {

constexpr auto sven_co_op_rows = std::to_array<ClassTraits>({
    {.classes = "info_player_deathmatch info_player_dm2", .spawn_tier = 1, .naming_key = "netname"},
    {.classes = "info_player_coop info_player_start", .spawn_tier = 2},
    {.classes = "trigger_changelevel",
     .map_key = "map",
     .inventory_key = "keep_inventory",
     .required_key = needs_map},
    {.classes = "trigger_script", .function_key = "m_iszScriptFunctionName"},

    // What makes or changes other entities
    {.classes = "squadmaker",
     .class_key = "monstertype",
     .naming_key = "netname",
     .required_key = needs_class},
    {.classes = "env_xenmaker", .class_key = "monstertype", .naming_key = "netname"},
    {.classes = "trigger_createentity",
     .has_free_keys = true,
     .passes_keys_on = true,
     .class_key = "m_iszCrtEntChildClass",
     .naming_key = "m_iszCrtEntChildName"},
    {.classes = "trigger_renameplayer", .naming_key = "netname"},
    {.classes = "trigger_camera", .is_loose = true, .naming_key = "m_iszOverridePlayerTargetname"},
    {.classes = "trigger_changevalue", .changed_key = "m_iszValueName", .new_value_key = "m_iszNewValue"},
    {.classes = "trigger_copyvalue", .changed_key = "m_iszDstValueName"},
    {.classes = "env_render_individual", .sets_render_mode = true},

    // Monsters and pickups
    {.classes = "monster_alien_tor monster_babygarg monster_hwgrunt monster_kingpin monster_robogrunt",
     .is_loose = true,
     .body = Body{Hull::standing}},
    {.classes = "monster_bodyguard", .is_loose = true, .follows_players = true, .body = Body{Hull::standing}},
    {.classes = "item_armorvest item_helmet", .is_loose = true, .is_equipment = true, .needs_floor = true},
    {.classes = "item_healthcharger item_inventory item_recharge", .is_loose = true},
    {.classes = "weapon_saw weapon_uziakimbo", .is_loose = true, .is_equipment = true, .is_alias = true},
});

/// Those of the FGD of version 5.25 that Half-Life lacks, and some that the FGD leaves out.
constexpr std::string_view added_classes = R"(
ambient_music ammo_556 ammo_556clip ammo_762 ammo_9mm ammo_9mmuziclip ammo_spore ammo_sporeclip ammo_uziclip
custom_precache env_fog env_render_individual env_sentence env_spritetrain env_weather env_xenmaker func_clip
func_mirror func_monitor func_op4mortarcontroller func_portal func_tanklaser_of game_player_counter
game_slot_counter gib global_light_control info_monster_goal info_player_coop info_player_dm2 item_armorvest
item_generic item_healthcharger item_helmet item_inventory item_recharge monster_alien_babyvoltigore
monster_alien_tor monster_alien_voltigore monster_assassin_repel monster_babygarg monster_blkop_apache
monster_blkop_osprey monster_bodyguard monster_chumtoad monster_cleansuit_scientist
monster_cleansuit_scientist_dead monster_gonome monster_grunt_ally_repel monster_handgrenade
monster_human_grunt_ally monster_human_grunt_ally_dead monster_human_medic_ally monster_human_torch_ally
monster_hwgrunt monster_hwgrunt_repel monster_kingpin monster_male_assassin monster_medic_ally_repel
monster_otis monster_otis_dead monster_pitdrone monster_robogrunt monster_robogrunt_repel monster_shockroach
monster_shocktrooper monster_sqknest monster_stukabat monster_torch_ally_repel monster_zombie_barney
monster_zombie_soldier op4mortar path_condition path_condition_controller path_waypoint player_respawn_zone
squadmaker trigger_cameratarget trigger_change_class trigger_changemaxammo trigger_changemodel
trigger_changesky trigger_changevalue trigger_condition trigger_copyvalue trigger_createentity
trigger_cyclicobserver trigger_effect trigger_entity_iterator trigger_geneworm_hit trigger_hurt_remote
trigger_load trigger_lookat trigger_numericdisplay trigger_random trigger_random_time trigger_random_unique
trigger_renameplayer trigger_respawn trigger_save trigger_script trigger_setcvar trigger_setorigin
trigger_track_goal trigger_vote weapon_displacer weapon_eagle weapon_grapple weapon_m16 weapon_m249
weapon_medkit weapon_minigun weapon_pipewrench weapon_saw weapon_shockrifle weapon_sniperrifle
weapon_sporelauncher weapon_uzi weapon_uziakimbo
)";

/// Of Half-Life's.
constexpr std::string_view dropped_classes = R"(
bodyque cine_blood env_lightning func_vehicle func_vehiclecontrols item_sodacan soundent trip_beam
)";

} // namespace

ClassTable sven_co_op_classes() {
    ViewSet stock = word_set(added_classes);
    const ViewSet dropped = word_set(dropped_classes);
    for (const auto& [classname, nothing] : classes_of(Mod{})) {
        if (!dropped.contains(classname)) {
            stock.insert(classname);
        }
    }
    ClassTable table = goldsrc_classes();
    table.add(sven_co_op_rows);
    table.set_stock(std::move(stock));
    table.add(std::array{ClassTraits{.classes = "trigger_fall_catch", .needs_script = true},
                         ClassTraits{.classes = "point_checkpoint", .needs_a_place = true}});
    return table;
}

} // namespace maplint
