#include "libgame/sven_co_op/tables.h"

namespace maplint {
namespace {

constexpr std::string_view whole_number_settings = R"(
angelscript_compiler_treat_warnings_as_errors forcerespawn killnpc maxarmor maxhealth mp_allowgaussjump
mp_allowmonsterinfo mp_allowplayerinfo mp_ammo_droprules mp_banana mp_barnacle_paralyze mp_disable_autoclimb
mp_disable_medkit_points mp_disable_pcbalancing mp_disable_player_rappel mp_disablegaussjump mp_dropweapons
mp_falldamage mp_flashlight mp_footsteps mp_fraglimit mp_grapple_mode mp_hevsuit_voice mp_monsterpoints
mp_multiplespawn mp_no_akimbo_uzis mp_noblastgibs mp_npckill mp_respawndelay mp_suitpower
mp_survival_startdelay mp_survival_starton mp_survival_supported mp_survival_voteallow mp_telefrag
mp_timelimit mp_weapon_droprules mp_weaponstay npc_dropweapons plrstart_zoffset startarmor starthealth
sv_accelerate sv_ai_enemy_detection_mode sv_airaccelerate sv_airmove sv_allowmonsterinfo sv_allowplayerinfo
sv_dropweapons sv_friction sv_gravity sv_maxspeed sv_maxvelocity sv_noblastgibs sv_wateraccelerate sv_wateramp
sv_waterfriction sv_zmax weaponmode_9mmhandgun weaponmode_crossbow weaponmode_displacer weaponmode_eagle
weaponmode_mp5 weaponmode_rpg weaponmode_shotgun
)";

/// Also those whose values are not checked: the last line has the ones that the reconstruction of the game
/// lacks, and that many released maps use.
constexpr std::string_view text_settings = R"(
all_weapons ammo_9mmar ammo_argrenades as_command map_script mp_ammo_respawndelay mp_item_respawndelay
mp_modelselection mp_observer_cyclic mp_observer_mode mp_pcbalancing_factorlist mp_weapon_respawndelay
mp_weaponfadedelay nomaptrans weapon_9mmar weapon_desert_eagle
mp_forcerespawn mp_radiovoice skill weaponmode_357
)";

} // namespace

CfgTable sven_co_op_cfg(const ClassTable& classes) {
    CfgTable cfg{.known = {{"nextmap", SettingValue::next_map},
                           {"mp_survival_nextmap", SettingValue::next_map},
                           {"globalmodellist", SettingValue::model_list, true, "models"},
                           {"globalsoundlist", SettingValue::sound_list, true, "sound"},
                           {"materials_file", SettingValue::materials, true, "sound"},
                           {"sentence_file", SettingValue::sentences, true},
                           {"forcepmodels", SettingValue::player_models, true}},
                 .default_weapons = {"weapon_crowbar", "weapon_9mmhandgun"},
                 .skill_prefix = "sk_"};
    for (const auto& [names, type] : {std::pair(whole_number_settings, SettingType::whole_number),
                                      {text_settings, SettingType::text},
                                      {"nomedkit nosuit", SettingType::no_value}}) {
        for (const std::string_view name : words(names)) {
            cfg.types[name] = type;
        }
    }
    for (const KnownSetting& known : cfg.known) {
        cfg.types[known.name] = SettingType::text;
    }
    for (const auto& [classname, nothing] : classes.stock()) {
        if (classes.traits_of(classname).is_equipment && classname == lower(classname)) {
            cfg.types[classname] = SettingType::text;
        }
    }
    return cfg;
}

} // namespace maplint
