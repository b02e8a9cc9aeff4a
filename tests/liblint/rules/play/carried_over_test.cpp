#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

Keys::value_type other_map(const std::string& name, const Strings& entities) {
    return {"maps/" + name + ".bsp", build_bsp({entities_of(entities)})};
}

std::vector<RuleCase> carried_over_cases() {
    const std::string button = "func_button model=*1 globalname=lever";
    const std::string lock = "multisource targetname=lock globalstate=power";
    const std::string way_out = "trigger_changelevel model=*1 map=m2";
    const Keys keeping{other_map("m2", {"trigger_changelevel map=m3 keep_inventory=1"}),
                       other_map("m3", {"trigger_changelevel map=m4 keep_inventory=1"}), other_map("m4", {})};
    return {
        {"name_in_the_next_map", {button}, "warning global-leftover", "\"m2\"", {other_map("m2", {button})}},
        {"name_on_scenery",
         {"func_wall model=*1 globalname=lever"},
         "note global-leftover",
         "",
         {other_map("m2", {button})}},
        {"name_in_one_map", {button}, "", "", {other_map("m2", {})}},
        {"name_in_a_strangers_map", {button}, "", "", {other_map("other", {button})}},
        {"name_in_an_older_version",
         {button, "trigger_changelevel model=*1 map=end"},
         "",
         "",
         {other_map("m_old", {button, "trigger_changelevel map=end"})}},
        {"name_in_single_player", {button}, "", "", {other_map("m2", {button}), for_game("valve")}},
        {"name_in_a_damaged_map", {button}, "", "", {{"maps/m2.bsp", "globalname lever"}}},
        {"state_that_no_map_sets", {lock}, "note global-leftover", "\"power\"", {other_map("m2", {})}},
        {"state_of_another_map", {lock}, "", "", {other_map("m2", {"env_global globalstate=power"})}},
        {"state_with_no_other_map_in_sight", {lock}, ""},
        {"only_this_exit_loses_them",
         {way_out, "weapon_crowbar"},
         "warning inventory-lost",
         "2 of the campaign's 2",
         keeping},
        {"nothing_to_lose", {way_out}, "note inventory-lost", "", keeping},
        {"lost_on_purpose", {way_out + " keep_inventory=0", "weapon_crowbar"}, "", "", keeping},
        {"no_exit_keeps_them", {way_out, "weapon_crowbar"}, "note inventory-lost", "", {other_map("m2", {})}},
        {"end_of_the_campaign", {"trigger_changelevel model=*1 map=lobby"}, "", "", {other_map("lobby", {})}},
    };
}

INSTANTIATE_TEST_SUITE_P(CarriedOver, Rules,
                         with_only("global-leftover, inventory-lost", carried_over_cases()), case_name);

} // namespace
} // namespace maplint::test
