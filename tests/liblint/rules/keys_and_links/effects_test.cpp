#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> effects_cases() {
    return {
        {"only_sent_off",
         {a_catch("initial_state=0"), "trigger_auto target=catch"},
         "warning never-enabled",
         "triggerstate"},
        {"fired_by_the_unfired",
         {a_catch("initial_state=0"), "trigger_relay targetname=r target=catch triggerstate=1"},
         "warning never-enabled"},
        {"fired_by_wildcard", {a_catch("initial_state=0"), "func_button target=cat*"}, ""},
        {"fired_by_the_game",
         {a_catch("initial_state=0"), "multi_manager targetname=game_playerleave catch=0"},
         ""},
        {"heals", {"trigger_hurt dmg=-10 style=32"}, ""},
        {"no_damage", {"trigger_hurt"}, "warning hurt-no-effect"},
        {"no_damage_twice", {"trigger_hurt", "trigger_hurt"}, "warning hurt-no-effect", "2 trigger_hurts"},
        {"only_fires", {"trigger_hurt target=a", "info_target targetname=a"}, ""},
        {"master", {"trigger_hurt dmg=5 master=lock"}, "warning hurt-control"},
        {"off_toggles",
         {"trigger_hurt dmg=5 targetname=h spawnflags=2", "trigger_auto target=h"},
         "note hurt-control",
         "only toggles"},
        {"only_spawn_point_is_for_another_rule",
         {"worldspawn", "info_player_dm2 targetname=later origin=0_0_40 spawnflags=2"},
         ""},
        {"spare_spawn_points",
         {"info_player_dm2 targetname=a spawnflags=2", "info_player_dm2 targetname=b spawnflags=2",
          "info_player_dm2 spawnflags=2"},
         "note never-enabled",
         "3 spawn points"},
        {"spawn_point_that_is_sent_off",
         {"info_player_dm2 targetname=a spawnflags=2", "trigger_auto target=a"},
         "warning never-enabled",
         "Off"},
        {"last_state_key_counts",
         {a_catch("initial_state=0"), "trigger_once target=r",
          "trigger_relay targetname=r target=catch value=1 triggerstate=0"},
         "warning never-enabled",
         "only ever sent Off"},
        {"spawn_point_without_its_flag",
         {a_catch("initial_state=0"), "info_player_dm2 target=catch triggerstate=1"},
         "warning never-enabled",
         "Trigger on spawn (32)"},
        {"spawn_point_sends_on",
         {a_catch("initial_state=0"), "info_player_dm2 target=catch triggerstate=1 spawnflags=32"},
         ""},
        {"respawn_fires_its_target", {a_catch("initial_state=0"), "trigger_respawn target=catch"}, ""},
        {"fired_by_a_built_name",
         {a_catch("initial_state=0")},
         "",
         "",
         {main_script(R"(void f() { g_EntityFuncs.FireTargets(Pick() + "tch", null, null, USE_ON); })")}},
        {"stock_script_cannot_switch_it",
         {"info_player_dm2 targetname=late spawnflags=2"},
         "note never-enabled",
         "",
         {{"maps/m.cfg", "map_script HLSP"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Effects, Rules,
                         with_only("never-enabled, catch-no-effect, hurt-no-effect, hurt-control",
                                   effects_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
