#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> teleports_cases() {
    const std::string teleport = "trigger_teleport model=*1 origin=0_-300_0 target=there";
    const std::string there = "info_teleport_destination targetname=there origin=";
    const std::string hurt = "trigger_hurt model=*1 dmg=";
    return {
        {"feet_on_the_floor", {teleport, there + "0_0_0"}, ""},
        {"sunk_within_the_slack", {teleport, there + "0_0_-4"}, ""},
        {"origin_taken_for_the_middle",
         {teleport, there + "0_0_-36"},
         "warning teleport-blocked",
         "stuck in a wall or floor"},
        {"only_crouching", {teleport, there + "0_0_200"}, "note teleport-blocked", "a standing player"},
        {"in_a_brush_entity",
         {teleport, there + "0_0_0", "func_wall model=*1 targetname=crate"},
         "warning teleport-blocked",
         "func_wall \"crate\""},
        {"in_a_door", {teleport, there + "0_0_0", "func_door model=*1"}, ""},
        {"second_of_that_name", {teleport, there + "0_0_0", there + "0_0_-99"}, ""},
        {"any_of_that_name",
         {teleport + " spawnflags=64", there + "0_0_0", there + "0_0_-99"},
         "warning teleport-blocked"},
        {"relative", {teleport + " spawnflags=128", there + "0_0_-99"}, ""},
        {"only_monsters", {teleport + " spawnflags=3", there + "0_0_-99"}, ""},
        {"moved_first",
         {teleport, there + "0_0_-99", "trigger_setorigin targetname=o target=there",
          "trigger_auto target=o"},
         ""},
        {"drop_into_a_hurt",
         {teleport, there + "0_0_100", hurt + "1000"},
         "warning teleport-harmful",
         "they die at once"},
        {"slow_hurt", {teleport, there + "0_0_0", hurt + "10"}, "note teleport-harmful"},
        {"hurt_that_is_switched",
         {teleport, there + "0_0_0", hurt + "1000 targetname=h", "func_button target=h"},
         ""},
        {"drop_under_a_line",
         {teleport, there + "400_0_0", a_catch()},
         "warning teleport-harmful",
         "at z -108"},
        {"beside_the_catch", {teleport, there + "400_300_0", a_catch("radius=100")}, ""},
        {"catch_that_is_switched", {teleport, there + "400_0_0", a_catch(), "func_button target=catch"}, ""},
        {"catch_that_does_not_respawn", {teleport, there + "400_0_0", a_catch("spawnflags=0")}, ""},
        {"named_as_a_trap",
         {teleport + " target=Death1", "info_target targetname=Death1 origin=0_0_0", hurt + "1000"},
         "note teleport-harmful"},
    };
}

INSTANTIATE_TEST_SUITE_P(Teleports, Rules, with_only("teleport-blocked, teleport-harmful", teleports_cases()),
                         case_name);

TEST_F(MapTest, ADestinationUnderALineShowsInASource) {
    put("maps/m.map", entities_of({entity("trigger_teleport target=there", brush({{0, 0, 0}, {8, 8, 8}})),
                                   "info_target targetname=there origin=0_0_-200", a_catch()}));
    EXPECT_THAT(kinds(check({"maps/m.map", "--select", "teleport-harmful"})),
                ElementsAre("warning teleport-harmful"));
}

TEST_F(MapTest, TheReportMarksWhereThingsStand) {
    put_map({"trigger_teleport model=*1 target=there", "info_target targetname=there origin=200_0_-50",
             "monster_zombie origin=100_0_-32", "item_battery origin=400_0_128"},
            room_with_pit());
    ASSERT_EQ(run({"report", "maps/m.bsp", "-o", "m.html"}).status, 0);
    EXPECT_THAT(contents("m.html"),
                AllOf(HasSubstr(R"(data-at="200 0 -50")"), HasSubstr(R"(data-at="100 0 -32")"),
                      HasSubstr(R"(data-at="400 0 128")")));
}

TEST_F(MapTest, ATeleportEndsInOneThatLeadsBack) {
    const auto found_with_end_at = [](const std::string& place) {
        put_map({"trigger_teleport model=*1 origin=-300_0_0 target=there",
                 "trigger_teleport model=*1 origin=300_0_0 target=here",
                 "info_teleport_destination targetname=here origin=-300_150_0",
                 "info_teleport_destination targetname=there origin=" + place});
        return texts(check_map({"--select", "teleport-harmful"}));
    };
    EXPECT_THAT(found_with_end_at("300_0_0"), HasSubstr("which sends them back"));
    EXPECT_THAT(found_with_end_at("300_150_0"), IsEmpty());
}

} // namespace
} // namespace maplint::test
