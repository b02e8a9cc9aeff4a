#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> respawn_loop_cases() {
    const std::string over_pit = "info_player_deathmatch targetname=s origin=400_0_100";
    return {
        {"drop_onto_a_wall", {over_pit, a_catch(), "func_wall model=*1 origin=400_0_0"}, ""},
        {"drop_through_a_trigger",
         {over_pit, a_catch(), "trigger_push model=*1 origin=400_0_0"},
         "warning respawn-loop",
         "trigger_push"},
        {"drop_through_unknown_class",
         {over_pit, a_catch(), "my_bridge model=*1 origin=400_0_0"},
         "warning respawn-loop"},
        {"once_switched_on",
         {over_pit, a_catch("initial_state=0"), "func_button target=catch"},
         "error respawn-loop",
         "once the catch"},
        {"switched_on_where_no_walk_goes",
         {over_pit, a_catch("initial_state=0"), "func_button target=catch origin=0_0_-900"},
         "warning respawn-loop",
         "once the catch"},
        {"stages_take_turns",
         {over_pit, a_catch("initial_state=0"), "func_button target=mm",
          "multi_manager targetname=mm catch=0#1 s=0#0"},
         ""},
        {"respawn_by_target",
         {over_pit, a_catch("spawnflags=0 target=r"), "trigger_respawn targetname=r"},
         "warning respawn-loop"},
        {"door_rises",
         {a_catch("watch=d offset=-64"), "func_door targetname=d model=*1 angles=-90_0_0 lip=-100",
          "func_button target=d"},
         "error respawn-loop",
         "its far end"},
        {"door_never_opens",
         {a_catch("watch=d offset=-64"), "func_door targetname=d model=*1 angles=-90_0_0 lip=-100"},
         ""},
        {"platform_starts_down",
         {"trigger_fall_catch spawnflags=1 watch=p offset=-64", "func_plat targetname=p model=*1 height=100"},
         ""},
        {"track_climbs",
         {a_catch("watch=t offset=-64"), "func_tracktrain targetname=t model=*1 target=a height=4",
          "path_track targetname=a target=b origin=0_0_0", "path_track targetname=b origin=0_100_200"},
         "error respawn-loop",
         "z 140"},
    };
}

INSTANTIATE_TEST_SUITE_P(RespawnLoop, Rules, with_only("respawn-loop", respawn_loop_cases()), case_name);

TEST_F(MapTest, ASourceIsJudgedByHeightsAlone) {
    put("maps/m.map", entities_of({"trigger_fall_catch spawnflags=1 origin=0_0_100"}));
    EXPECT_THAT(kinds(check({"maps/m.map", "--select", "respawn-loop,check-incomplete"})),
                ElementsAre("error respawn-loop", "note check-incomplete"));
}

} // namespace
} // namespace maplint::test
