#include "tests/support/rule_case.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

Ran fired(const Strings& entities, const Strings& more = {}) {
    MapTest::put_map(entities);
    Strings arguments{"fire", "maps/m.bsp", "go"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return run(arguments);
}

TEST_F(MapTest, FireSaysWhyNothingFollows) {
    EXPECT_EQ(fired({"multi_manager targetname=go door=0 lock=1 dor=2 dice=3",
                     "func_door targetname=door model=*1 master=lock", "multisource targetname=lock",
                     "func_button target=lock model=*1", "trigger_random targetname=dice"})
                  .out,
              "  0.0  multi_manager \"go\"\n"
              "  0.0    func_door \"door\" is locked by its master \"lock\"\n"
              "  1.0    multisource \"lock\" has 1 of its 2 inputs on\n"
              "  2.0    multi_manager \"go\" finds no entity named \"dor\"\n"
              "  3.0    not known: trigger_random \"dice\" is of a class that maplint does not run\n");
}

TEST_F(MapTest, FireLeavesOutWhatRunsAnywayAndWhatRepeats) {
    const Strings clocks{"trigger_auto target=tick", "trigger_relay targetname=tick target=tock delay=1",
                         "trigger_relay targetname=tock target=tick delay=1",
                         "multi_manager targetname=go spawnflags=1 go=1"};
    const std::string text = fired(clocks).out;
    EXPECT_THAT(
        text, AllOf(Not(HasSubstr("tick")),
                    HasSubstr("28 lines are left out, in which multi_manager \"go\" does the same again.")));
    EXPECT_EQ(lines(text).size(), 4);
    EXPECT_THAT(fired(clocks, {"--format", "json"}).out, HasSubstr(R"("name":"tick")"));
}

TEST_F(MapTest, FireRunsForTheSecondsGiven) {
    const Strings slow{"trigger_relay targetname=go target=game_playerleave delay=100"};
    EXPECT_THAT(fired(slow).out, Not(HasSubstr("ends the map")));
    EXPECT_THAT(fired(slow, {"--seconds", "101"}).out,
                HasSubstr("100.0    game_end \"game_playerleave\" ends the map"));
    for (const char* wrong : {"-1", "3601", "soon", "nan"}) {
        EXPECT_EQ(fired(slow, {"--seconds", wrong}).status, 2) << wrong;
    }
}

TEST_F(MapTest, FireEndsWithWhatWouldStopTheServer) {
    const Ran ran = fired({"trigger_relay targetname=go target=a delay=2",
                           "trigger_relay targetname=a target=b", "trigger_relay targetname=b target=a"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out,
                testing::EndsWith("  2.0  trigger_relay \"a\" and trigger_relay \"b\" fire each other for "
                                  "ever with no delay, which stops the server [trigger-loop]\n"));
    EXPECT_LT(lines(ran.out).size(), 12);
    const Ran early = fired({"trigger_auto target=go", "trigger_relay targetname=go target=b",
                             "trigger_relay targetname=b target=go"});
    EXPECT_EQ(early.status, 1);
    EXPECT_THAT(early.out, testing::StartsWith("Before the name is fired, "));
}

TEST_F(MapTest, FireNamesItsLimit) {
    const Ran ran = fired({"multi_manager targetname=go spawnflags=1 go=0.01"}, {"--seconds", "3600"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("200000 events"));
}

TEST_F(MapTest, FireSuggestsAName) {
    put_map({"func_door targetname=gate model=*1"});
    const Ran ran = run({"fire", "maps/m.bsp", "gaet"});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("\"gate\""));
}

TEST_F(MapTest, FireListsWhatIsNotKnownAndKeepsTextAsText) {
    const Strings entities{"trigger_relay targetname=go target=a\x9b delay=2", "my_thing targetname=a\x9b"};
    EXPECT_THAT(fired(entities).out, Not(HasSubstr("\x9b")));
    const nlohmann::json unknown =
        nlohmann::json::parse(fired(entities, {"--format", "json"}).out).at("unknown");
    ASSERT_EQ(unknown.size(), 1);
    EXPECT_EQ(unknown[0].at("time"), 2.0);
    EXPECT_EQ(unknown[0].at("entity").at("classname"), "my_thing");
}

} // namespace
} // namespace maplint::test
