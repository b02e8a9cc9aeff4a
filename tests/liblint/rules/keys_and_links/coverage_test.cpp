#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> coverage_cases() {
    const std::string over_pit = "info_player_deathmatch targetname=s origin=400_0_100";
    const Keys::value_type thing = uncalled_thing_script();
    return {
        {"roaming_reference",
         {over_pit, a_catch("watch=b"), "monster_barney targetname=b origin=0_0_100"},
         "note check-incomplete"},
        {"stock_script_may_register",
         {"thing"},
         "note check-incomplete, note check-incomplete",
         "",
         {thing, {"maps/m.cfg", "map_script HLSP"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Coverage, Rules, with_only("check-incomplete", coverage_cases()), case_name);

TEST_F(MapTest, ManySpawnPointsOverManyBrushesReachABound) {
    Strings entities(1000, "info_player_deathmatch origin=0_0_100");
    entities.resize(2000, "func_wall model=*1");
    put_map(entities);
    EXPECT_THAT(texts(check_map({"--select", "check-incomplete"})), HasSubstr("not every spawn point"));
}

TEST_F(MapTest, TheWalkSaysWhenItReachesItsBound) {
    put_map({"trigger_fall_catch spawnflags=1 origin=0_0_-32"},
            {.models = {
                 {{{{-4000, -4000, -16}, {4000, 4000, 0}}}, {{{-4000, -4000, -600}, {4000, 4000, -590}}}}}});
    EXPECT_THAT(texts(check_map({"--select", "check-incomplete"})), HasSubstr("stopped at its limit"));
}

} // namespace
} // namespace maplint::test
