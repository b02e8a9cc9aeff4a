#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> numbers_cases() {
    return {
        {"clean",
         {a_catch("offset=-8 scantime=0.01 health=0 pitch=255 cooldown=.5 radius=1e3 $s_mine=a _tb_group=1")},
         ""},
        {"offset_zero", {a_catch("offset=0")}, ""},
        {"scantime_zero", {a_catch("scantime=0")}, "error scantime-too-low", "runs as 0.1"},
        {"text_for_number", {a_catch("pitch=abc")}, "error value-not-number", "reads 0 and uses 100"},
        {"empty_offset", {a_catch("offset=")}, "error value-not-number"},
        {"empty_with_no_effect", {a_catch("radius= health=")}, ""},
        {"fraction_for_integer", {a_catch("pitch=99.5")}, "warning value-out-of-range", "runs as 99"},
        {"negative_radius", {a_catch("radius=-5")}, "warning value-out-of-range", "runs as 0"},
        {"loud", {a_catch("health=11")}, "warning value-out-of-range", "runs as 10"},
        {"heals", {"trigger_hurt dmg=-10 style=32"}, ""},
        {"comma", {"trigger_hurt dmg=2,5"}, "error value-not-number", "\"2.5\""},
        {"typed_number",
         {"env_sprite framerate=fast", "env_sprite framerate=fast"},
         "warning value-not-number",
         "1 more place",
         {game_fgd()}},
        {"game_too_new", {"worldspawn scversion2=527"}, "warning value-out-of-range", "newest known is 526"},
        {"newest_game", {"worldspawn scversion2=526"}, ""},
        {"percent_for_a_share",
         {"trigger_changelevel percent_of_players=66"},
         "warning value-out-of-range",
         "write \"0.66\""},
        {"all_players", {"trigger_changelevel percent_of_players=1"}, ""},
        {"hull_backwards",
         {"monster_barney minhullsize=16 maxhullsize=-16"},
         "warning value-out-of-range",
         "backwards"},
        {"flat_hull", {"item_generic minhullsize=-16 maxhullsize=-16"}, ""},
        {"monster_on_its_head",
         {"monster_zombie angles=180_0_0"},
         "warning value-out-of-range",
         "write \"0 180 0\""},
        {"monster_on_a_slope", {"monster_zombie angles=350_90_0"}, ""},
        {"stray_letter", {"env_sprite framerate=10s"}, "note value-not-number", "", {game_fgd()}},
        {"huge_gibs",
         {"env_shooter targetname=s shootmodel=models/gibs.mdl scale=100", "func_button target=s"},
         "warning value-out-of-range"},
        {"huge_sprites", {"env_shooter shootmodel=sprites/smoke.spr scale=100"}, ""},
        {"gibs_in_half_life",
         {"env_shooter shootmodel=models/gibs.mdl scale=100"},
         "",
         "",
         {for_game("valve")}},
        {"listener_in_upper_case", {"scripted_sentence listener=Player"}, "warning value-out-of-range"},
        {"pose_in_closed_code", {"monster_barney_dead pose=6"}, ""},
        {"long_line_in_counter_strike",
         {"game_text message=" + std::string(90, 'a')},
         "",
         "",
         {for_game("cstrike")}},
    };
}

INSTANTIATE_TEST_SUITE_P(Numbers, Rules,
                         with_only("offset-positive, scantime-too-low, value-not-number, value-out-of-range",
                                   numbers_cases()),
                         case_name);

TEST_F(MapTest, TheAdviceOnAPositiveOffsetKeepsTheLine) {
    put_map({"trigger_fall_catch origin=400_0_-500 offset=300 spawnflags=1"}, room_with_pit());
    EXPECT_THAT(texts(check_map()),
                HasSubstr(R"(to keep the line at z -200, write "origin" "400 0 -192" and "offset" "-8")"));
    put_map({"trigger_fall_catch origin=400_0_-192 offset=-8 spawnflags=1"}, room_with_pit());
    EXPECT_EQ(texts(check_map()), "");
    put_map({"trigger_fall_catch watch=mark offset=300 spawnflags=1",
             "info_target targetname=mark origin=400_0_-500"},
            room_with_pit());
    EXPECT_THAT(texts(check_map()), HasSubstr("watch an entity that is 308 units higher than \"mark\""));
}

} // namespace
} // namespace maplint::test
