#include "libgame/goldsrc/tables.h"

// The classes are those of each game's open source. What a game loads was counted in ReHLDS.
namespace maplint {
namespace {

constexpr std::string_view counter_strike_classes = R"(
ammo_338magnum ammo_357sig ammo_45acp ammo_50ae ammo_556nato ammo_556natobox ammo_57mm ammo_762nato ammo_9mm
armoury_entity env_bombglow env_fog env_rain env_snow func_bomb_target func_buyzone func_escapezone
func_grencatch func_hostage_rescue func_rain func_snow func_vip_safetyzone func_weaponcheck gib
hostage_entity info_bomb_target info_hostage_rescue info_map_parameters info_spawn_point info_vip_start
item_airbox item_assaultsuit item_kevlar item_thighpack point_clientcommand point_servercommand
trigger_random trigger_random_time trigger_random_unique trigger_setorigin weapon_ak47 weapon_aug weapon_awp
weapon_c4 weapon_deagle weapon_elite weapon_famas weapon_fiveseven weapon_flashbang weapon_g3sg1
weapon_galil weapon_glock18 weapon_hegrenade weapon_knife weapon_m249 weapon_m3 weapon_m4a1 weapon_mac10
weapon_mp5navy weapon_p228 weapon_p90 weapon_scout weapon_sg550 weapon_sg552 weapon_shield
weapon_smokegrenade weapon_tmp weapon_ump45 weapon_usp weapon_xm1014
)";

constexpr std::string_view opposing_force_classes = R"(
ammo_556 ammo_762 ammo_eagleclip ammo_spore charged_bolt ctf_hudicon displacer_ball eagle_laser
env_blowercannon env_electrified_wire env_genewormcloud env_genewormspawn env_rope env_spritetrain
func_op4mortarcontroller func_tank_of func_tankcontrols_of func_tanklaser_of func_tankmortar_of
func_tankrocket_of gonomeguts grapple_tip hvr_blkop_rocket info_ctfdetect info_ctfspawn
info_ctfspawn_powerup info_displacer_earth_target info_displacer_xen_target info_pitworm
info_pitworm_steam_lock item_ctfaccelerator item_ctfbackpack item_ctfbase item_ctfflag item_ctflongjump
item_ctfportablehev item_ctfregeneration item_generic item_nuclearbomb item_nuclearbombbutton
item_nuclearbombtimer item_vest monster_ShockTrooper_dead monster_alien_babyvoltigore
monster_alien_slave_dead monster_alien_voltigore monster_assassin_repel monster_blkop_apache
monster_blkop_osprey monster_cleansuit_scientist monster_cleansuit_scientist_dead monster_drillsergeant
monster_fgrunt_repel monster_fhgrunt_dead monster_geneworm monster_gonome monster_gonome_dead
monster_grunt_ally_repel monster_houndeye_dead monster_human_friendly_grunt monster_human_grunt_ally
monster_human_grunt_ally_dead monster_human_medic_ally monster_human_torch_ally monster_male_assassin
monster_massassin_dead monster_medic_ally_repel monster_op4loader monster_otis monster_otis_dead
monster_penguin monster_pitdrone monster_pitworm monster_pitworm_up monster_recruit monster_shockroach
monster_shocktrooper monster_shocktrooper_repel monster_sitting_cleansuit_scientist monster_skeleton_dead
monster_torch_ally_repel monster_zombie_barney monster_zombie_soldier monster_zombie_soldier_dead
mortar_shell op4mortar pitdronespike pitworm_gib pitworm_gibshooter rope_sample rope_segment shock_beam
spore trigger_ctfgeneric trigger_geneworm_hit trigger_kill_nogib trigger_playerfreeze trigger_xen_return
weapon_displacer weapon_eagle weapon_grapple weapon_knife weapon_m249 weapon_penguin weapon_pipewrench
weapon_shockrifle weapon_shockroach weapon_sniperrifle weapon_sporelauncher
)";

constexpr std::string_view opposing_force_loads = R"(
monster_alien_babyvoltigore:5:28 monster_alien_voltigore:4:28 monster_assassin_repel:2:7
monster_blkop_apache:5:6 monster_blkop_osprey:8:9 monster_cleansuit_scientist:1:5 monster_drillsergeant:1:8
monster_fgrunt_repel:2:12 monster_geneworm:10:40 monster_gonome:2:26 monster_grunt_ally_repel:2:19
monster_human_friendly_grunt:1:12 monster_human_grunt_ally:1:19 monster_human_medic_ally:1:18
monster_human_torch_ally:2:18 monster_male_assassin:1:7 monster_medic_ally_repel:2:18 monster_op4loader:1:2
monster_otis:1:9 monster_pitdrone:4:28 monster_pitworm:4:28 monster_pitworm_up:3:23 monster_recruit:1:8
monster_shockroach:0:10 monster_shocktrooper:3:20 monster_shocktrooper_repel:4:20
monster_torch_ally_repel:3:18 monster_zombie_barney:1:16 monster_zombie_soldier:1:16
)";

constexpr std::size_t half_life_line_bytes = 79;

Mod counter_strike() {
    constexpr std::size_t terrorists = 0;
    constexpr std::size_t counter_terrorists = 1;
    return {.name = "cstrike",
            .title = "Counter-Strike",
            .match = {.modes = {PlayMode::teams},
                      .teams = {{"terrorists", {"info_player_deathmatch"}},
                                {"counter-terrorists", {"info_player_start"}}},
                      .objectives = {{.classes = "func_bomb_target info_bomb_target",
                                      .team = terrorists,
                                      .result = "plants the bomb",
                                      .map_prefix = "de_",
                                      .radius = 256},
                                     {.classes = "func_escapezone",
                                      .team = terrorists,
                                      .result = "escapes",
                                      .map_prefix = "es_"},
                                     {.classes = "hostage_entity monster_scientist",
                                      .team = counter_terrorists,
                                      .result = "takes the hostage",
                                      .map_prefix = "cs_",
                                      .is_used = true},
                                     {.classes = "func_hostage_rescue info_hostage_rescue",
                                      .team = counter_terrorists,
                                      .result = "rescues the hostages",
                                      .partner = "hostage_entity monster_scientist",
                                      .radius = 256},
                                     {.classes = "func_vip_safetyzone",
                                      .team = counter_terrorists,
                                      .result = "brings the VIP to safety",
                                      .map_prefix = "as_",
                                      .partner = "info_vip_start",
                                      .starts_at_partner = true}},
                      .spawn_spacing = 64,
                      .reset_classes =
                          words("func_door func_door_rotating func_breakable func_train func_tracktrain")},
            .is_known_in_full = true,
            .has_campaign_classes = false,
            .more_classes = counter_strike_classes,
            .entities = 1800,
            .own_load = {170, 293, 0},
            .own_folders = "models/player/ models/shield/ sound/radio/",
            .class_loads = "hostage_entity:2:5 func_vehicle:0:3",
            .server_side_files = {".nav"},
            .fired_names = "game_round_start game_round_freeze_end game_round_end game_entity_restart",
            .stock_marks =
                "cstrike.wad cs_dust.wad cs_assault.wad de_aztec.wad itsitaly.wad models/v_ak47.mdl "
                "models/v_deagle.mdl models/v_c4.mdl models/player/gign/gign.mdl sound/radio/go.wav "
                "sound/weapons/ak47-1.wav"};
}

} // namespace

const std::vector<Mod>& known_mods() {
    static const std::vector<Mod> mods{
        {.name = "valve",
         .title = "Half-Life",
         .is_known_in_full = true,
         .shown_line_bytes = half_life_line_bytes,
         .stock_marks = half_life_stock_marks},
        counter_strike(),
        {.name = "gearbox",
         .title = "Opposing Force",
         .more_spawn_classes = "info_ctfspawn",
         .is_known_in_full = true,
         .more_classes = opposing_force_classes,
         .shown_line_bytes = half_life_line_bytes,
         .own_load = {132, 228, 5},
         .own_folders = "sound/barnacle/ sound/ctf/",
         .class_loads = opposing_force_loads,
         .stock_marks = "opfor.wad models/v_penguin.mdl models/player/shephard/shephard.mdl "
                        "models/player/drill/drill.mdl"},
        {.name = "dod",
         .title = "Day of Defeat",
         .match = {{PlayMode::teams}, {{"allies", {"info_player_allies"}}, {"axis", {"info_player_axis"}}}},
         .stock_marks = "hlbasics.wad dod_anzio.wad dod_avalanche.wad dod_caen.wad models/v_garand.mdl "
                        "models/v_mp40.mdl"},
        // Its maps may have one team or four, and it falls back on the spawn points of a deathmatch.
        {.name = "tfc",
         .title = "Team Fortress",
         .match = {{PlayMode::teams},
                   {{"blue players", words("info_player_teamspawn i_p_t info_player_deathmatch"), "team_no",
                     1, Severity::warning},
                    {"red players", words("info_player_teamspawn i_p_t info_player_deathmatch"), "team_no", 2,
                     Severity::warning}}},
         .shown_line_bytes = half_life_line_bytes,
         .stock_marks =
             "tfc.wad tfc2.wad models/v_tfc_crowbar.mdl models/v_tfc_shotgun.mdl models/v_tfac.mdl "
             "models/player/demo/demo.mdl"}};
    return mods;
}

Mod unknown_mod() {
    return {.title = "this mod", .more_spawn_classes = "info_player_*"};
}

} // namespace maplint
