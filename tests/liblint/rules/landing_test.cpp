#include "libbsp/bsp_file.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> landing_cases() {
    const std::string over_pit = "info_player_deathmatch targetname=s origin=400_0_100";
    const std::string spawn_at = "info_player_deathmatch targetname=s origin=";
    return {
        {"no_spawn", {"worldspawn"}, "warning spawn-missing"},
        {"unused_fallback", {"info_player_start origin=0_0_-100"}, ""},
        {"used_fallback", {"worldspawn", "info_player_start origin=0_0_-100"}, "warning spawn-blocked"},
        {"engine_frees_it", {spawn_at + "0_0_32"}, ""},
        {"only_crouching",
         {spawn_at + "0_0_20"},
         "warning spawn-blocked",
         "crouching one fits\nraise it by 15"},
        {"grouped_by_name",
         {spawn_at + "0_0_0", spawn_at + "64_0_0"},
         "warning spawn-blocked",
         "1 more place"},
        {"holding_place", {spawn_at + "0_0_0 spawnflags=2", "func_button target=s"}, "note spawn-blocked"},
        {"in_a_wall", {spawn_at + "0_0_37", "func_wall model=*1"}, "warning spawn-blocked", "func_wall"},
        {"in_a_wall_that_goes",
         {spawn_at + "0_0_37", "func_wall model=*1 targetname=w", "trigger_auto killtarget=w"},
         ""},
        {"moved_away", {spawn_at + "0_0_0", "trigger_setorigin target=s"}, ""},
        {"slow_hurt",
         {spawn_at + "0_0_100", "trigger_hurt model=*1 dmg=10 damagetype=24"},
         "warning spawn-in-hurt",
         "10 burn and freeze damage a second: they die after 9.5 s, or after 29.5 s with full armour"},
        {"hurt_turned_off_at_start",
         {spawn_at + "0_0_100", "trigger_hurt model=*1 dmg=10 targetname=h", "trigger_auto target=h"},
         ""},
        {"teleport_before_hurt",
         {spawn_at + "0_0_150", "trigger_hurt model=*1 dmg=10",
          "trigger_teleport model=*1 origin=0_0_64 target=s"},
         ""},
        {"lava_entity",
         {spawn_at + "0_0_100", "func_water model=*1 skin=-5"},
         "warning spawn-in-liquid",
         "in lava"},
        {"shallow_water", {spawn_at + "0_0_100", "func_water model=*1 skin=-3"}, ""},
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
         "warning respawn-loop",
         "once the catch"},
        {"stages_take_turns",
         {over_pit, a_catch("initial_state=0"), "func_button target=mm",
          "multi_manager targetname=mm catch=0#1 s=0#0"},
         ""},
        {"respawn_by_target",
         {over_pit, a_catch("spawnflags=0 target=r"), "trigger_respawn targetname=r"},
         "warning respawn-loop"},
        {"roaming_reference",
         {over_pit, a_catch("watch=b"), "monster_barney targetname=b origin=0_0_100"},
         "note check-incomplete"},
        {"door_rises",
         {a_catch("watch=d offset=-64"), "func_door targetname=d model=*1 angles=-90_0_0 lip=-100",
          "func_button target=d"},
         "warning respawn-loop",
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
         "warning respawn-loop",
         "z 140"},
        {"radius_over_solid",
         {"trigger_fall_catch spawnflags=1 origin=0_0_-100 radius=50"},
         "warning catch-unreachable",
         "inside the radius"},
        {"walks_into_the_radius",
         {"trigger_fall_catch spawnflags=1 origin=0_0_100 radius=50"},
         "warning catch-on-floor"},
        {"hurt_under_the_line", {a_catch(), "trigger_hurt model=*1 origin=400_0_-200 dmg=1000"}, ""},
        {"weak_hurt_over_the_line", {a_catch(), "trigger_hurt model=*1 origin=400_0_-50 dmg=10"}, ""},
        {"deadly_hurt_over_floor", {a_catch(), "trigger_hurt model=*1 dmg=1000"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Landing, Rules, testing::ValuesIn(landing_cases()), case_name);

TEST_F(MapTest, ADamagedTreeIsAFinding) {
    put_map({a_catch()}, room_with_pit());
    const std::string sound = contents("maps/m.bsp");
    const auto first_clipnode =
        static_cast<std::size_t>(int_field(sound, 4 + (8 * static_cast<std::size_t>(Lump::clipnodes))));
    for (const int child : {0, 30'000}) {
        Packer damaged{sound};
        put("maps/m.bsp", damaged.put_at(first_clipnode + 4, static_cast<std::int16_t>(child))
                              .put_at(first_clipnode + 6, static_cast<std::int16_t>(child))
                              .bytes);
        EXPECT_THAT(kinds(check_map()), ElementsAre("warning syntax"));
        EXPECT_THAT(texts(check_map()), HasSubstr(child == 0 ? "cycle" : "out of range"));
    }
}

TEST_F(MapTest, ASourceIsJudgedByHeightsAlone) {
    put("maps/m.map", entities_of({"trigger_fall_catch spawnflags=1 origin=0_0_100"}));
    EXPECT_THAT(kinds(check({"maps/m.map", "--notes"})),
                ElementsAre("error respawn-loop", "note check-incomplete"));
}

TEST_F(MapTest, ManySpawnPointsOverManyBrushesReachABound) {
    Strings entities(1000, "info_player_deathmatch origin=0_0_100");
    entities.resize(2000, "func_wall model=*1");
    put_map(entities);
    EXPECT_THAT(texts(check_map({"--notes"})), HasSubstr("not every spawn point"));
}

TEST_F(MapTest, TheWalkSaysWhenItReachesItsBound) {
    put_map({"trigger_fall_catch spawnflags=1 origin=0_0_-32"},
            {.models = {
                 {{{{-4000, -4000, -16}, {4000, 4000, 0}}}, {{{-4000, -4000, -600}, {4000, 4000, -590}}}}}});
    EXPECT_THAT(texts(check_map({"--notes"})), HasSubstr("reached its bound"));
}

} // namespace
} // namespace maplint::test
