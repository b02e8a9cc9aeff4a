#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> settings_cases() {
    const std::string spawn = "info_player_deathmatch origin=0_0_40";
    const Keys::value_type model_list{"maps/m.cfg", "globalmodellist l.gmr"};
    return {
        {"cfg_overrides_worldspawn",
         {"worldspawn globalmodellist=gone.gmr", spawn},
         "note setting-overridden",
         "",
         {model_list, {"models/m/l.gmr", "\n"}}},
        {"setting_slip",
         {},
         "warning setting-unknown",
         "map_script",
         {{"maps/m.cfg", "map_scirpt fall_catch\nmp_falldamage 1\nweapon_9mmAR\nammo_556 2"}}},
        {"equipment_slip",
         {},
         "warning setting-unknown",
         "weapon_crowbar",
         {{"maps/m.cfg", "weapon_crowbra"}}},
        {"slip_in_a_server_setting",
         {},
         "warning setting-unknown",
         "sv_gravity",
         {{"maps/m.cfg", "sv_gravty 400"}}},
        {"unlisted_and_common",
         {},
         "",
         "",
         {{"maps/m.cfg", "skill 2\nmp_forcerespawn 1\nmp_timelimit_empty 5\nweaponmode_357 1\nsv_aim 0"}}},
        {"fraction", {}, "warning setting-value", "reads \"0.5\" as 0", {{"maps/m.cfg", "SV_Friction 0.5"}}},
        {"text", {}, "warning setting-value", "\"yes\" as 0", {{"maps/m.cfg", "mp_flashlight yes"}}},
        {"numbers_that_fit",
         {},
         "",
         "",
         {{"maps/m.cfg",
           "sv_friction 4.0\nmp_npckill \"-1\"\nmp_ammo_respawndelay 0.5\nnomedkit\nnosuit 1"}}},
        {"zero_still_applies", {}, "warning setting-value", "nosuit applies", {{"maps/m.cfg", "nosuit 0"}}},
        {"two_walls",
         {},
         "warning setting-value",
         "exit to \"a\" stays open",
         {{"maps/m.cfg", "nomaptrans a\nnomaptrans b\nnomaptrans b"}}},
        {"skill_in_the_cfg",
         {},
         "warning setting-value",
         "maps/m_skl.cfg",
         {{"maps/m.cfg", "sk_a 1\nsk_b 2"}}},
        {"other_in_the_skill_cfg",
         {},
         "warning setting-value",
         "ignores \"startarmor\"",
         {{"maps/m_skl.cfg", "// Harder\r\nSK_a 1.5\r\nstartarmor 5"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(RunSettings, Rules,
                         with_only("setting-unknown, setting-value, setting-overridden", settings_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
