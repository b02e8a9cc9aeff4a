#include "libgame/goldsrc/tables.h"

#include "libmap/base/numbers.h"

#include <array>

namespace maplint {
namespace {

/// Those that its mods have too.
constexpr std::string_view basic_classes = R"(
ambient_generic ammo_buckshot beam bodyque button_target cycler cycler_prdroid cycler_sprite cycler_weapon
cycler_wreckage env_beam env_beverage env_blood env_bubbles env_debris env_explosion env_fade env_funnel
env_global env_glow env_laser env_lightning env_message env_render env_shake env_shooter env_sound env_spark
env_sprite fireanddie func_breakable func_button func_conveyor func_door func_door_rotating func_friction
func_guntarget func_healthcharger func_illusionary func_ladder func_monsterclip func_mortar_field
func_pendulum func_plat func_platrot func_pushable func_recharge func_rot_button func_rotating func_tank
func_tankcontrols func_tanklaser func_tankmortar func_tankrocket func_trackautochange func_trackchange
func_tracktrain func_train func_traincontrols func_vehicle func_vehiclecontrols func_wall func_wall_toggle
func_water game_counter game_counter_set game_end game_player_equip game_player_hurt game_player_team
game_score game_team_master game_team_set game_text game_zone_player gibshooter grenade info_intermission
info_landmark info_null info_player_deathmatch info_player_start info_target info_teleport_destination
infodecal item_airtank item_antidote item_battery item_healthkit item_longjump item_security item_sodacan
item_suit light light_environment light_spot momentary_door momentary_rot_button monster_hevsuit_dead
monster_mortar monster_scientist multi_manager multisource path_corner path_track player_loadsaved
player_weaponstrip soundent spark_shower speaker target_cdaudio test_effect trigger trigger_auto
trigger_autosave trigger_camera trigger_cdaudio trigger_changelevel trigger_changetarget trigger_counter
trigger_endsection trigger_gravity trigger_hurt trigger_monsterjump trigger_multiple trigger_once
trigger_push trigger_relay trigger_teleport trigger_transition weaponbox world_items worldspawn
)";

constexpr std::string_view campaign_classes = R"(
aiscripted_sequence ammo_357 ammo_9mmAR ammo_9mmbox ammo_9mmclip ammo_ARgrenades ammo_crossbow ammo_egonclip
ammo_gaussclip ammo_glockclip ammo_mp5clip ammo_mp5grenades ammo_rpgclip bmortar cine_blood
controller_energy_ball controller_head_ball crossbow_bolt env_smoker garg_stomp hornet hvr_rocket
info_bigmomma info_node info_node_air laser_spot monster_alien_controller monster_alien_grunt
monster_alien_slave monster_apache monster_babycrab monster_barnacle monster_barney monster_barney_dead
monster_bigmomma monster_bloater monster_bullchicken monster_cine2_hvyweapons monster_cine2_scientist
monster_cine2_slave monster_cine3_barney monster_cine3_scientist monster_cine_barney monster_cine_panther
monster_cine_scientist monster_cockroach monster_flyer monster_flyer_flock monster_furniture
monster_gargantua monster_generic monster_gman monster_grunt_repel monster_headcrab monster_hgrunt_dead
monster_houndeye monster_human_assassin monster_human_grunt monster_ichthyosaur monster_leech
monster_miniturret monster_nihilanth monster_osprey monster_rat monster_satchel monster_scientist_dead
monster_sentry monster_sitting_scientist monster_snark monster_tentacle monster_tentaclemaw monster_tripmine
monster_turret monster_vortigaunt monster_zombie monstermaker nihilanth_energy_ball rpg_rocket
scripted_sentence scripted_sequence squidspit streak_spiral trip_beam weapon_357 weapon_9mmAR
weapon_9mmhandgun weapon_crossbow weapon_crowbar weapon_egon weapon_gauss weapon_glock weapon_handgrenade
weapon_hornetgun weapon_mp5 weapon_python weapon_rpg weapon_satchel weapon_shotgun weapon_snark
weapon_tripmine xen_hair xen_hull xen_plantlight xen_spore_large xen_spore_medium xen_spore_small xen_tree
xen_ttrigger
)";

constexpr std::string_view classes_of_compilers = R"(
func_detail func_group info_angularfade info_chopscale info_compile_parameters info_hullshape info_minlights
info_overview_point info_smoothvalue info_sunlight info_texlights info_translucent light_bounce light_shadow
light_surface
)";

constexpr std::string_view half_life_loads = R"(
env_debris:0:4 env_spark:0:4 func_breakable:1:2 func_healthcharger:0:3 func_mortar_field:1:2
func_pushable:0:3 func_recharge:0:2 func_tracktrain:0:2 item_airtank:1:1 item_healthkit:1:1
monster_alien_controller:3:17 monster_alien_grunt:2:25 monster_alien_slave:2:14 monster_apache:6:6
monster_babycrab:2:13 monster_barnacle:1:7 monster_barney:1:8 monster_bigmomma:6:41 monster_bullchicken:3:23
monster_cockroach:1:3 monster_flyer:1:4 monster_flyer_flock:1:4 monster_gargantua:4:30
monster_grunt_repel:2:12 monster_headcrab:1:13 monster_houndeye:2:21 monster_human_assassin:1:1
monster_human_grunt:1:12 monster_ichthyosaur:1:15 monster_leech:1:5 monster_miniturret:1:11
monster_nihilanth:12:45 monster_osprey:8:14 monster_scientist:1:5 monster_sentry:1:11 monster_tentacle:1:18
monster_turret:2:11 monster_vortigaunt:2:14 monster_zombie:1:16 xen_plantlight:2:0 xen_tree:2:5
)";

constexpr RequiredKey needs_model{"model", "it shows nothing, and may stop the server", true};
constexpr RequiredKey needs_path{"target", "it has no path to follow"};

/// Some of these classes are only in its mods.
constexpr auto goldsrc_rows = std::to_array<ClassTraits>({
    // Where players appear, and what takes them
    {.classes = "info_player_deathmatch", .spawn_tier = 1},
    {.classes = "info_player_start", .spawn_tier = 2, .serves_single_player = true},
    {.classes = "trigger_teleport", .required_key = {"target", "it sends nobody anywhere"}},
    {.classes = "trigger_changelevel",
     .map_key = "map",
     .landmark_key = "landmark",
     .required_key = needs_map},

    // Logic
    {.classes = "multi_manager",
     .has_free_keys = true,
     .keys_are_targets = true,
     .keeps_repeated_keys = true,
     .names_no_files = true},
    {.classes = "scripted_sequence aiscripted_sequence", .actor_key = "m_iszEntity"},
    {.classes = "env_global", .state_key = "globalstate"},
    {.classes = "game_text", .names_no_files = true, .shown_text_key = "message"},
    {.classes = "scripted_sentence", .listener_key = "listener", .volume = {"volume", 10}},
    {.classes = "trigger_setorigin", .required_key = {"copypointer", "it has no place to copy"}},
    {.classes = "env_message", .volume = {"messagevolume", 10}},
    {.classes = "monstermaker",
     .class_key = "monstertype",
     .naming_key = "netname",
     .required_key = needs_class},

    // Brush entities
    {.classes = "func_mortar_field", .ignores_its_origin = true},
    {.classes = "func_ladder", .is_climbed = true},
    {.classes = "func_plat", .volume = {"volume", 1}},
    {.classes = "func_train", .required_key = needs_path, .volume = {"volume", 1}},
    {.classes = "func_tracktrain", .required_key = needs_path, .volume = {"volume", 10}},
    {.classes = "func_pushable func_guntarget func_vehicle", .is_loose = true},

    // Monsters, pickups and scenery
    {.classes = "monster_*", .is_loose = true},
    {.classes = "monster_alien_slave monster_gonome monster_human_assassin monster_human_grunt "
                "monster_male_assassin monster_shocktrooper monster_zombie monster_zombie_barney "
                "monster_zombie_soldier",
     .is_loose = true,
     .body = Body{Hull::standing}},
    {.classes =
         "monster_barney monster_cleansuit_scientist monster_human_grunt_ally monster_human_medic_ally "
         "monster_human_torch_ally monster_otis monster_scientist",
     .is_loose = true,
     .follows_players = true,
     .body = Body{Hull::standing}},
    {.classes = "monster_headcrab monster_shockroach", .is_loose = true, .body = Body{Hull::crouching, 12}},
    {.classes = "monster_alien_babyvoltigore monster_houndeye monster_pitdrone",
     .is_loose = true,
     .body = Body{Hull::crouching}},
    {.classes =
         "monster_alien_grunt monster_alien_voltigore monster_bigmomma monster_bullchicken monster_gargantua",
     .is_loose = true,
     .body = Body{Hull::large, 32}},
    {.classes = "monster_barney_dead monster_hgrunt_dead", .is_loose = true, .poses = 3},
    {.classes = "monster_hevsuit_dead", .is_loose = true, .poses = 4},
    {.classes = "monster_otis_dead", .is_loose = true, .poses = 5},
    {.classes = "monster_scientist_dead", .is_loose = true, .poses = 7},
    {.classes = "monster_cleansuit_scientist_dead", .is_loose = true, .poses = 9},
    {.classes = "monster_osprey monster_blkop_osprey",
     .is_loose = true,
     .required_key = {"target", "it has no path to fly, and may stop the server", true}},
    {.classes = "monster_generic monster_furniture", .is_loose = true, .required_key = needs_model},
    {.classes = "weapon_* ammo_* item_*", .is_loose = true, .is_equipment = true},
    {.classes = "item_antidote item_battery item_healthkit item_longjump item_security item_suit",
     .is_loose = true,
     .is_equipment = true,
     .needs_floor = true},
    {.classes = "item_generic", .is_loose = true, .needs_floor = true},
    {.classes = "weapon_glock weapon_mp5 weapon_python",
     .is_loose = true,
     .is_equipment = true,
     .is_alias = true},
    {.classes = "monster_satchel", .is_loose = true, .is_alias = true},
    {.classes = "world_items", .is_loose = true, .is_alias = true, .needs_floor = true},
    {.classes = "weaponbox", .is_loose = true, .has_free_keys = true},
    {.classes = "game_player_equip",
     .has_free_keys = true,
     .keeps_repeated_keys = true,
     .keys_are_classes = true},
    {.classes = "trigger_camera", .is_loose = true},
    {.classes = "env_sprite env_glow",
     .shows_a_sprite = true,
     .needs_a_place = true,
     .required_key = needs_model},
    {.classes = "cycler cycler_sprite", .required_key = needs_model},
    {.classes = "env_explosion", .needs_a_place = true},
    {.classes = "env_shooter",
     .needs_a_place = true,
     .gib_key = "shootmodel",
     .required_key = {"shootmodel", "it has nothing to shoot, and may stop the server", true}},
    {.classes = "ambient_generic",
     .required_key = {"message", "it has no sound to play, and the game removes it"}},
    {.classes = "light*", .lifetime = Lifetime::freed_unless_named, .gives_light = true},
    {.classes = "infodecal", .lifetime = Lifetime::freed_unless_named, .decal_key = "texture"},
    {.classes = "env_render", .sets_render_mode = true},
    {.classes = "info_node info_node_air info_null", .lifetime = Lifetime::freed_on_spawning},

    // Settings of the map and of its compilers
    {.classes = "worldspawn info_minlights info_chopscale info_smoothvalue info_translucent info_angularfade",
     .has_free_keys = true},
    {.classes = "info_texlights", .has_free_keys = true, .gives_light = true},
    {.classes = "info_compile_parameters", .has_free_keys = true, .names_no_files = true},
});

void add_loads(ViewMap<Slots>& loads, std::string_view text) {
    for (const std::string_view word : words(text)) {
        const std::vector<std::string_view> parts = split(word, ':');
        const auto number = [&](std::size_t at) {
            return static_cast<std::size_t>(read_int(parts.at(at)).value);
        };
        loads[parts.front()] = {number(1), number(2)};
    }
}

void add_spawn_classes(Game& game, std::string_view classes) {
    game.classes.add(std::array{ClassTraits{.classes = classes, .spawn_tier = 1}});
}

} // namespace

ViewSet classes_of(const Mod& mod) {
    ViewSet stock;
    for (const std::string_view list : {basic_classes, mod.has_campaign_classes ? campaign_classes : "",
                                        classes_of_compilers, mod.more_classes}) {
        std::ranges::for_each(words(list), [&](std::string_view name) { stock.insert(name); });
    }
    for (const Team& team : mod.match.teams) {
        std::ranges::for_each(team.spawn_classes, [&](std::string_view name) { stock.insert(name); });
    }
    return stock;
}

ClassTable goldsrc_classes() {
    ClassTable table;
    table.add(goldsrc_rows);
    return table;
}

void add_mod_classes(Game& game, const Mod& mod) {
    game.classes = goldsrc_classes();
    game.classes.set_stock(classes_of(mod));
    add_spawn_classes(game, mod.more_spawn_classes);
    for (const Team& team : mod.match.teams) {
        std::ranges::for_each(team.spawn_classes,
                              [&](std::string_view name) { add_spawn_classes(game, name); });
    }
    add_loads(game.own_load.by_class, half_life_loads);
    add_loads(game.own_load.by_class, mod.class_loads);
}

} // namespace maplint
