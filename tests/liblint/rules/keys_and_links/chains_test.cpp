#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> chains_cases() {
    const std::string respawn = "trigger_respawn targetname=back spawnflags=1 target=!activator";
    return {
        {"lost_past_a_manager",
         {"func_button target=r", "trigger_relay targetname=r target=mm",
          "multi_manager targetname=mm back=1", respawn},
         "warning activator-lost"},
        {"manager_keeps", {"func_button target=mm", "multi_manager targetname=mm back=1", respawn}, ""},
        {"delay_may_lose",
         {"trigger_multiple target=back delay=1", respawn},
         "warning activator-lost",
         "may"},
        {"no_player_to_lose",
         {"trigger_auto target=r", "trigger_relay targetname=r target=back", respawn},
         ""},
        {"relay_at_itself", {"trigger_relay targetname=a target=a"}, ""},
        {"loop_that_fires_once",
         {"trigger_relay targetname=a target=b spawnflags=1", "trigger_relay targetname=b target=a"},
         "warning trigger-loop"},
        {"loop_through_a_fade",
         {"trigger_relay targetname=a target=b", "env_fade targetname=b target=a"},
         "warning trigger-loop"},
        {"loop_that_a_counter_stops",
         {"trigger_relay targetname=a target=b triggerstate=1",
          "game_counter targetname=b target=a health=1"},
         ""},
        {"text_without_an_activator",
         {"func_breakable model=*1 target=t", "game_text targetname=t"},
         "error activator-lost",
         "func_breakable sends no activator",
         {for_game("valve")}},
        {"text_for_all_needs_none",
         {"func_breakable model=*1 target=t", "game_text targetname=t spawnflags=1"},
         "",
         "",
         {for_game("valve")}},
        {"relay_is_an_activator",
         {"func_breakable model=*1 target=r", "trigger_relay targetname=r target=t",
          "game_score targetname=t"},
         "",
         "",
         {for_game("valve")}},
        {"delay_keeps_a_player",
         {"func_button model=*1 target=t delay=1", "game_score targetname=t"},
         "",
         "",
         {for_game("valve")}},
        {"delay_loses_a_relay",
         {"func_button model=*1 target=r", "trigger_relay targetname=r target=t delay=1",
          "game_score targetname=t"},
         "error activator-lost",
         "past a \"delay\"",
         {for_game("valve")}},
        {"sven_co_op_needs_no_activator", {"func_breakable model=*1 target=t", "game_text targetname=t"}, ""},
        {"loop_that_kills_itself",
         {"trigger_relay targetname=a target=b killtarget=b", "trigger_relay targetname=b target=a"},
         ""},
        {"manager_ignores_while_running",
         {"multi_manager targetname=a b=0", "trigger_relay targetname=b target=a"},
         ""},
        {"managers_take_turns",
         {"multi_manager targetname=a b=0", "multi_manager targetname=b a=0", "trigger_auto target=a"},
         "warning trigger-loop"},
        {"threaded_manager",
         {"multi_manager targetname=a a=0 spawnflags=1", "trigger_auto target=a"},
         "warning trigger-loop",
         "fires itself"},
        {"doubles_through_a_relay",
         {"multi_manager targetname=m spawnflags=1 m=1 r=2", "trigger_relay targetname=r target=m"},
         "warning trigger-loop",
         "starts 2 more"},
        {"repeats_through_a_relay",
         {"multi_manager targetname=m spawnflags=1 r=2", "trigger_relay targetname=r target=m"},
         ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Chains, Rules, with_only("trigger-loop, activator-lost", chains_cases()), case_name);

TEST_F(MapTest, TheSearchForManagersThatDoubleSaysWhenItStops) {
    const auto notes_for = [](std::size_t managers) {
        put_map(Strings(managers, "multi_manager targetname=m spawnflags=1 m=1"));
        return texts(check_map({"--select", "check-incomplete"}));
    };
    EXPECT_THAT(notes_for(200), HasSubstr("not every multi_manager"));
    EXPECT_THAT(notes_for(20), Not(HasSubstr("not every multi_manager")));
}

} // namespace
} // namespace maplint::test
