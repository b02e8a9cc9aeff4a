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
    };
}

INSTANTIATE_TEST_SUITE_P(Settings, Rules, with_only("setting-unknown, setting-overridden", settings_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
