#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> spawns_cases() {
    const std::string spawn_at = "info_player_deathmatch targetname=s origin=";
    return {
        {"no_spawn", {"worldspawn"}, "warning spawn-missing"},
        {"unused_fallback", {"info_player_start origin=0_0_-100"}, ""},
        {"used_fallback", {"worldspawn", "info_player_start origin=0_0_-100"}, "warning spawn-blocked"},
        {"engine_frees_it", {spawn_at + "0_0_32"}, ""},
        {"only_crouching",
         {spawn_at + "0_0_20"},
         "note spawn-blocked",
         "spawns crouched, since a standing one would be in the world\nraise it by 15"},
        {"crouched_in_a_hurt",
         {spawn_at + "0_0_20", "trigger_hurt model=*1 dmg=10"},
         "note spawn-blocked, warning spawn-in-hurt"},
        {"grouped_by_name",
         {spawn_at + "0_0_0", spawn_at + "64_0_0"},
         "warning spawn-blocked",
         "1 more place"},
        {"switched_on_later",
         {spawn_at + "0_0_0 spawnflags=2", "func_button target=s"},
         "warning spawn-blocked"},
        {"in_a_wall",
         {spawn_at + "0_0_37", "func_wall model=*1 origin=0_0_30"},
         "warning spawn-blocked",
         "func_wall"},
        {"in_a_wall_that_goes",
         {spawn_at + "0_0_37", "func_wall model=*1 targetname=w", "trigger_auto killtarget=w"},
         ""},
        {"moved_away",
         {spawn_at + "0_0_0", "trigger_setorigin targetname=o target=s", "trigger_auto target=o"},
         ""},
        {"mover_never_fired",
         {spawn_at + "0_0_0", "trigger_setorigin targetname=o target=s"},
         "warning spawn-blocked"},
        {"mover_only_sent_off",
         {spawn_at + "0_0_0", "trigger_setorigin targetname=o target=s spawnflags=1",
          "trigger_auto target=o"},
         "warning spawn-blocked"},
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
        {"blocked_once_for_a_map",
         {spawn_at + "0_0_0", "info_player_deathmatch targetname=t origin=64_0_0"},
         "warning spawn-blocked",
         "1 more place"},
        {"faces_a_wall", {spawn_at + "-480_0_40 angles=0_180_0"}, "note spawn-blocked", "faces a near wall"},
        {"one_faces_the_room", {spawn_at + "-480_0_40 angles=0_180_0", spawn_at + "-480_64_40"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(
    Spawns, Rules,
    with_only("spawn-missing, spawn-blocked, spawn-in-hurt, spawn-in-liquid, spawn-no-footing",
              spawns_cases()),
    case_name);

TEST_F(MapTest, AFallFromASpawnPointKills) {
    const auto found_at = [](const std::string& height) {
        put_map({"worldspawn", "info_player_deathmatch origin=200_200_" + height},
                {.models = {room({{-512, -512, 0}, {512, 512, 2048}})}});
        return kinds(check_map({"--select", "spawn-no-footing"}));
    };
    EXPECT_THAT(found_at("1500"), ElementsAre("warning spawn-no-footing"));
    EXPECT_THAT(found_at("400"), IsEmpty());
    put("maps/m.cfg", "mp_falldamage 0");
    EXPECT_THAT(found_at("1500"), IsEmpty());
}

} // namespace
} // namespace maplint::test
