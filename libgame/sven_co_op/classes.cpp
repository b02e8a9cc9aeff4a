#include "libgame/sven_co_op/tables.h"

namespace maplint {
namespace {

/// No clients (2), and none of Monsters (1), Pushables (4) and Everything else (8).
constexpr FlagTest allows_no_toucher{true, 2, 1 | 4 | 8};
constexpr Rotation turns_when_used{.turns = true, .starts_alone = always};
constexpr Rotation turns_as_a_button{true, 64, 128, "distance", always};
constexpr RequiredKey needs_model{"model", "it shows nothing, and may stop the server", true};
constexpr RequiredKey needs_class{"monstertype", "it makes nothing, and may stop the server", true};
constexpr RequiredKey needs_path{"target", "it has no path to follow"};

constexpr auto class_rows = std::to_array<ClassTraits>({
    // Where players appear, and what takes them
    {.classes = "trigger_fall_catch",
     .needs_script = true,
     .on_key = "initial_state",
     .starts_with_player = always,
     .ignores_delay = true},
    {.classes = "trigger_hurt",
     .starts_off = if_flag(2),
     .starts_with_player = unless_flag(8),
     .solidity = Solidity::hurt,
     .touch = Touch::to_work},
    {.classes = "info_player_deathmatch info_player_dm2",
     .spawn_tier = 1,
     .starts_off = if_flag(2),
     .only_for_named_players = {true, 8, 16},
     .naming_key = "netname",
     .starts_with_player = if_flag(32),
     .trigger_states = TriggerStates::off_on_toggle,
     .ignores_delay = true,
     .ignores_target = unless_flag(32)},
    {.classes = "info_player_coop info_player_start", .spawn_tier = 2, .ignores_target = always},
    {.classes = "info_teleport_destination", .starts_with_player = if_flag(32)},
    {.classes = "trigger_respawn", .also_fires_target = unless_flag(1), .respawns_players = unless_flag(4)},
    {.classes = "trigger_teleport",
     .solidity = Solidity::diverting,
     .ends_a_walk = true,
     .touch = Touch::to_work,
     .lets_nobody_touch = allows_no_toucher,
     .required_key = {"target", "it sends nobody anywhere"},
     .teleports_players = unless_flag(2 | 128),
     .picks_any_target = if_flag(64)},
    {.classes = "trigger_changelevel",
     .map_key = "map",
     .only_when_fired = if_flag(2),
     .keeps_its_map = if_flag(4),
     .solidity = Solidity::diverting,
     .passable = if_flag(2),
     .ends_a_walk = true,
     .touch = Touch::unless_fired,
     .required_key = {"map", "it does not say where players go next"}},
    {.classes = "trigger_push trigger_gravity func_ladder",
     .solidity = Solidity::diverting,
     .touch = Touch::to_work},

    // Logic
    {.classes = "trigger_once trigger_multiple",
     .starts_with_player = unless_flag(2),
     .solidity = Solidity::diverting,
     .acts_by_target = true,
     .touch = Touch::unless_fired,
     .lets_nobody_touch = allows_no_toucher},
    {.classes = "game_zone_player", .starts_with_player = always},
    {.classes = "trigger_auto",
     .fires_at_start = true,
     .activator = Activator::itself,
     .trigger_states = TriggerStates::off_on_toggle},
    {.classes = "trigger_relay",
     .only_passes_on = true,
     .keeps_activator = if_flag(64),
     .activator = Activator::itself,
     .trigger_states = TriggerStates::also_set_and_kill,
     .other_state_key = "value",
     .refiring = Refiring::unless_resting,
     .clears_own_name = true},
    {.classes = "trigger_condition", .keeps_activator = if_flag(64), .activator = Activator::itself},
    {.classes = "trigger_entity_iterator", .trigger_states = TriggerStates::off_on_toggle},
    {.classes = "multi_manager",
     .has_free_keys = true,
     .keys_are_targets = true,
     .keeps_repeated_keys = true,
     .names_no_files = true,
     .only_passes_on = true,
     .keeps_activator = always,
     .refiring = Refiring::if_threaded},
    {.classes = "game_counter trigger_counter",
     .only_passes_on = true,
     .activator = Activator::same_unless_delayed},
    {.classes = "multisource", .is_master = true, .counts_inputs = true},
    {.classes = "game_team_master", .is_master = true},
    {.classes = "scripted_sequence aiscripted_sequence", .actor_key = "m_iszEntity"},
    {.classes = "path_corner", .path_role = PathRole::corner},
    {.classes = "path_track", .path_role = PathRole::track},
    {.classes = "trigger_script", .function_key = "m_iszScriptFunctionName"},
    {.classes = "game_text", .names_no_files = true, .shown_text_key = "message"},
    {.classes = "scripted_sentence", .volume = {"volume", 10}},
    {.classes = "env_message", .volume = {"messagevolume", 10}},

    // What makes or changes other entities
    {.classes = "monstermaker squadmaker",
     .class_key = "monstertype",
     .naming_key = "netname",
     .ignores_delay = true,
     .required_key = needs_class},
    {.classes = "env_xenmaker", .class_key = "monstertype", .naming_key = "netname"},
    {.classes = "trigger_createentity",
     .has_free_keys = true,
     .passes_keys_on = true,
     .class_key = "m_iszCrtEntChildClass",
     .naming_key = "m_iszCrtEntChildName"},
    {.classes = "trigger_renameplayer", .naming_key = "netname"},
    {.classes = "trigger_camera", .naming_key = "m_iszOverridePlayerTargetname", .movement = Movement::free},
    {.classes = "trigger_changevalue",
     .changed_key = "m_iszValueName",
     .new_value_key = "m_iszNewValue",
     .only_passes_on = true,
     .refiring = Refiring::every_time,
     .target_change = TargetChange::keys},
    {.classes = "trigger_copyvalue", .changed_key = "m_iszDstValueName", .target_change = TargetChange::keys},
    {.classes = "trigger_changetarget trigger_changemodel",
     .only_passes_on = true,
     .target_change = TargetChange::keys},
    {.classes = "trigger_setorigin",
     .only_passes_on = true,
     .needs_on = if_flag(1),
     .target_change = TargetChange::position},

    // Brush entities
    {.classes = "func_wall func_healthcharger func_recharge", .solidity = Solidity::fixed},
    {.classes = "func_button", .starts_with_player = always, .solidity = Solidity::fixed},
    {.classes = "func_conveyor", .solidity = Solidity::fixed, .passable = if_flag(2)},
    {.classes = "func_breakable", .solidity = Solidity::removable},
    {.classes = "func_wall_toggle", .starts_off = if_flag(1), .solidity = Solidity::removable},
    {.classes = "func_pushable func_guntarget", .movement = Movement::free, .solidity = Solidity::removable},
    {.classes = "func_illusionary", .skin_is_contents = true},
    {.classes = "func_water", .movement = Movement::water, .skin_is_contents = true},
    {.classes = "func_door",
     .movement = Movement::door,
     .solidity = Solidity::door,
     .passable = if_flag(8),
     .skin_is_contents = true},
    {.classes = "momentary_door", .movement = Movement::door, .solidity = Solidity::door},
    {.classes = "func_plat",
     .movement = Movement::platform,
     .solidity = Solidity::mover,
     .volume = {"volume", 1}},
    {.classes = "func_train",
     .movement = Movement::train,
     .solidity = Solidity::mover,
     .passable = if_flag(8),
     .required_key = needs_path,
     .volume = {"volume", 1}},
    {.classes = "func_tracktrain",
     .movement = Movement::track_train,
     .solidity = Solidity::mover,
     .passable = if_flag(8),
     .rotation = turns_when_used,
     .required_key = needs_path,
     .volume = {"volume", 10}},
    {.classes = "func_door_rotating",
     .movement = Movement::swing,
     .solidity = Solidity::turning,
     .passable = if_flag(8),
     .rotation = {true, 64, 128, "distance", if_flag(256 | 1024), true}},
    {.classes = "func_pendulum",
     .solidity = Solidity::turning,
     .passable = if_flag(8),
     .rotation = {true, 64, 128, "distance", if_flag(1)}},
    {.classes = "func_rotating",
     .solidity = Solidity::turning,
     .passable = if_flag(64),
     .rotation = {true, 4, 8, "speed", if_flag(1)}},
    {.classes = "func_rot_button",
     .starts_with_player = always,
     .solidity = Solidity::turning,
     .rotation = turns_as_a_button},
    {.classes = "func_platrot",
     .movement = Movement::free,
     .solidity = Solidity::turning,
     .rotation = {true, 64, 128, "rotation", {}, true}},
    {.classes = "func_trackchange func_trackautochange",
     .movement = Movement::free,
     .solidity = Solidity::turning,
     .rotation = {true, 64, 128, "rotation"},
     .path_role = PathRole::track_switch},
    {.classes = "momentary_rot_button", .solidity = Solidity::turning, .rotation = turns_as_a_button},
    {.classes = "func_tank func_tanklaser func_tankmortar func_tankrocket",
     .solidity = Solidity::turning,
     .rotation = {.turns = true, .starts_alone = if_flag(1 | 32)}},
    {.classes = "func_mirror func_monitor func_portal", .solidity = Solidity::turning},
    {.classes = "func_clip", .solidity = Solidity::turning, .ends_a_walk = true},

    // Monsters, pickups and scenery
    {.classes = "monster_*", .movement = Movement::free},
    {.classes = "monster_alien_slave monster_gonome monster_human_assassin monster_human_grunt "
                "monster_hwgrunt monster_male_assassin monster_robogrunt monster_zombie "
                "monster_zombie_barney monster_zombie_soldier",
     .movement = Movement::free,
     .body = Body{Hull::standing}},
    {.classes = "monster_barney monster_bodyguard monster_cleansuit_scientist monster_human_grunt_ally "
                "monster_human_medic_ally monster_human_torch_ally monster_otis monster_scientist",
     .movement = Movement::free,
     .follows_players = true,
     .body = Body{Hull::standing}},
    {.classes = "monster_headcrab", .movement = Movement::free, .body = Body{Hull::crouching, 12}},
    {.classes = "monster_houndeye", .movement = Movement::free, .body = Body{Hull::crouching}},
    {.classes = "monster_alien_grunt monster_bigmomma monster_bullchicken monster_gargantua",
     .movement = Movement::free,
     .body = Body{Hull::large, 32}},
    {.classes = "monster_osprey monster_blkop_osprey",
     .movement = Movement::free,
     .required_key = {"target", "it has no path to fly, and may stop the server", true}},
    {.classes = "monster_generic monster_furniture", .movement = Movement::free, .required_key = needs_model},
    {.classes = "weapon_* ammo_* item_*", .is_equipment = true, .movement = Movement::free},
    {.classes = "item_antidote item_armorvest item_battery item_healthkit item_helmet item_longjump "
                "item_security item_suit",
     .is_equipment = true,
     .movement = Movement::free,
     .needs_floor = true},
    {.classes = "item_generic", .movement = Movement::free, .needs_floor = true},
    {.classes = "item_healthcharger item_inventory item_recharge", .movement = Movement::free},
    {.classes = "weapon_glock weapon_mp5 weapon_python weapon_saw weapon_uziakimbo",
     .is_equipment = true,
     .is_alias = true,
     .movement = Movement::free},
    {.classes = "monster_satchel", .is_alias = true, .movement = Movement::free},
    {.classes = "world_items", .is_alias = true, .movement = Movement::free, .needs_floor = true},
    {.classes = "weaponbox", .has_free_keys = true, .movement = Movement::free},
    {.classes = "game_player_equip",
     .has_free_keys = true,
     .keeps_repeated_keys = true,
     .keys_are_classes = true},
    {.classes = "env_spritetrain", .movement = Movement::train},
    {.classes = "env_sprite env_glow cycler cycler_sprite", .required_key = needs_model},
    {.classes = "env_shooter",
     .required_key = {"shootmodel", "it has nothing to shoot, and may stop the server", true}},
    {.classes = "ambient_generic",
     .required_key = {"message", "it has no sound to play, and the game removes it"}},
    {.classes = "light*", .lifetime = Lifetime::freed_unless_named, .gives_light = true},
    {.classes = "infodecal", .lifetime = Lifetime::freed_unless_named, .decal_key = "texture"},
    {.classes = "env_render env_render_individual", .sets_render_mode = true},
    {.classes = "info_node info_node_air info_null", .lifetime = Lifetime::freed_on_spawning},

    // Settings of the map and of its compilers
    {.classes = "worldspawn info_minlights info_chopscale info_smoothvalue info_translucent "
                "info_angularfade",
     .has_free_keys = true},
    {.classes = "info_texlights", .has_free_keys = true, .gives_light = true},
    {.classes = "info_compile_parameters", .has_free_keys = true, .names_no_files = true},
});

/// The stock classes that need no row of their own: those of the FGD of version 5.25, then those that it
/// leaves out.
constexpr std::string_view other_stock_classes = R"(
ambient_music ammo_357 ammo_556 ammo_556clip ammo_762 ammo_9mmAR ammo_9mmbox ammo_9mmclip ammo_ARgrenades
ammo_buckshot ammo_crossbow ammo_gaussclip ammo_rpgclip ammo_spore ammo_sporeclip ammo_uziclip button_target
custom_precache cycler_weapon cycler_wreckage env_beam env_beverage env_blood env_bubbles
env_explosion env_fade env_fog env_funnel env_global env_laser
env_sentence env_shake env_sound env_spark env_weather func_detail func_friction
func_group func_monsterclip func_mortar_field func_op4mortarcontroller func_tankcontrols func_traincontrols
game_counter_set game_end game_player_counter game_player_hurt game_player_team game_score game_slot_counter
game_team_set gibshooter global_light_control info_bigmomma info_hullshape info_intermission info_monster_goal
info_overview_point info_sunlight info_target item_airtank light light_bounce light_environment
light_shadow light_spot light_surface monster_alien_babyvoltigore monster_alien_controller monster_alien_tor
monster_alien_voltigore monster_apache monster_assassin_repel monster_babycrab monster_babygarg monster_barnacle
monster_barney_dead monster_blkop_apache monster_bloater monster_chumtoad monster_cockroach
monster_flyer_flock monster_gman monster_grunt_ally_repel monster_grunt_repel monster_handgrenade
monster_hevsuit_dead monster_hgrunt_dead monster_human_grunt_ally_dead monster_hwgrunt_repel monster_ichthyosaur
monster_kingpin monster_leech monster_medic_ally_repel monster_miniturret monster_nihilanth
monster_otis_dead monster_pitdrone monster_rat monster_robogrunt_repel monster_scientist_dead monster_sentry
monster_shockroach monster_shocktrooper monster_sitting_scientist monster_snark monster_sqknest monster_stukabat
monster_tentacle monster_torch_ally_repel monster_tripmine monster_turret op4mortar path_condition
path_condition_controller path_waypoint player_loadsaved player_respawn_zone player_weaponstrip
speaker target_cdaudio trigger_autosave trigger_cameratarget trigger_cdaudio
trigger_change_class trigger_changemaxammo trigger_changesky trigger_cyclicobserver trigger_effect
trigger_endsection trigger_hurt_remote trigger_load trigger_lookat trigger_monsterjump trigger_numericdisplay
trigger_random trigger_random_time trigger_random_unique trigger_save trigger_setcvar trigger_track_goal
trigger_transition trigger_vote weapon_357 weapon_9mmAR weapon_9mmhandgun weapon_crossbow weapon_crowbar
weapon_displacer weapon_eagle weapon_egon weapon_gauss weapon_grapple weapon_handgrenade weapon_hornetgun
weapon_m16 weapon_m249 weapon_medkit weapon_minigun weapon_pipewrench weapon_rpg weapon_satchel
weapon_shockrifle weapon_shotgun weapon_snark weapon_sniperrifle weapon_sporelauncher weapon_tripmine weapon_uzi
xen_hair xen_plantlight xen_spore_large xen_spore_medium xen_spore_small xen_tree

ammo_9mm ammo_9mmuziclip ammo_egonclip ammo_glockclip ammo_mp5clip ammo_mp5grenades cycler_prdroid env_debris
env_smoker fireanddie func_tanklaser_of info_landmark monster_cine2_hvyweapons monster_cine2_scientist
monster_cine2_slave monster_cine3_barney monster_cine3_scientist monster_cine_barney monster_cine_panther
monster_cine_scientist monster_cleansuit_scientist_dead monster_flyer monster_mortar monster_tentaclemaw
monster_vortigaunt spark_shower streak_spiral test_effect trigger trigger_geneworm_hit xen_hull xen_ttrigger
beam bmortar controller_energy_ball controller_head_ball crossbow_bolt garg_stomp gib grenade hornet hvr_rocket
laser_spot nihilanth_energy_ball rpg_rocket squidspit
)";

} // namespace

ClassTable sven_co_op_classes() {
    ClassTable table;
    table.add_stock(other_stock_classes);
    table.add(class_rows);
    return table;
}

} // namespace maplint
