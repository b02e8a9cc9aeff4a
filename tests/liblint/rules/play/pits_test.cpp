#include "tests/support/corpus.h"
#include "tests/support/hall.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// Places each catch as the help says, and takes the README's step to load its script.
void expect_the_catches_to_cure(const std::string& map) {
    std::string catches;
    for (const Found& pit : check({map, "--select", "pit-no-way-out"})) {
        const std::string_view keys = before(std::string_view(pit.text).substr(pit.text.find("\"origin\"")),
                                             " and the flag Respawn Player");
        catches += entity("trigger_fall_catch spawnflags=1", replace_all(keys, ", ", "\n") + "\n");
    }
    ASSERT_NE(catches, "");
    put(map, with_more_entities(contents(map), catches));
    ASSERT_EQ(run({"sync", map, "--install-script"}).status, 0);
    EXPECT_EQ(texts(check({map})), "");
    EXPECT_EQ(verdict_of({map}), "ends");
}

TEST_F(MapTest, TheCatchInAPitsHelpCuresIt) {
    for (const Hall& hall : {Hall().ditch(512, 640, 130), Hall().ditch(512, 640, 600),
                             Hall().ditch(300, 428, 300).ditch(600, 728, 50).ditch(900, 1028, 200)}) {
        hall.write();
        expect_the_catches_to_cure("maps/m.bsp");
    }
}

TEST(FirstCourse, TheCatchInAPitsHelpCuresIt) {
    const Scratch scratch;
    fs::copy(MAPLINT_SOURCE "/tests/play", ".", fs::copy_options::recursive);
    fs::rename("stock.txt", "resguy_default_content.txt");
    for (const std::string map : {"ditch_no_ladder", "moat", "catch_deleted"}) {
        SCOPED_TRACE(map);
        expect_the_catches_to_cure("maps/" + map + ".bsp");
    }
}

TEST_F(MapTest, OnlyARealRescueHidesAPit) {
    const std::string a_catch = "trigger_fall_catch origin=576_0_-100 ";
    const auto has_pit = [](const Strings& points, const std::string& brush = "") {
        Hall hall;
        hall.ditch(512, 640, 300)
            .point("game_text targetname=words")
            .point("trigger_respawn targetname=back target=!activator");
        std::ranges::for_each(points, [&](const std::string& point) { hall.point(point); });
        (brush.empty() ? hall : hall.brushes(brush, {{600, 100, -300}, {640, 128, -260}})).write();
        EXPECT_EQ(verdict_of(), "ends");
        return !check_map({"--select", "pit-no-way-out"}).empty();
    };
    EXPECT_TRUE(has_pit({a_catch}));
    EXPECT_TRUE(has_pit({a_catch + "target=relay", "trigger_relay targetname=relay target=words"}));
    EXPECT_TRUE(has_pit({a_catch + "spawnflags=1 initial_state=0"}));
    EXPECT_FALSE(has_pit({a_catch + "spawnflags=1"}));
    EXPECT_FALSE(has_pit({a_catch + "target=relay", "multi_manager targetname=relay words=0 back=0"}));
    EXPECT_FALSE(has_pit({a_catch + "target=pain", "game_player_hurt targetname=pain dmg=500"}));
    for (const char* idle :
         {"trigger_hurt dmg=-10", "trigger_hurt dmg=1", "trigger_hurt dmg=500 spawnflags=8",
          "trigger_hurt dmg=500 spawnflags=2", "trigger_multiple target=words"}) {
        EXPECT_TRUE(has_pit({}, idle)) << idle;
    }
    for (const char* rescue :
         {"trigger_hurt dmg=2", "trigger_hurt dmg=-10 target=back", "trigger_multiple target=back"}) {
        EXPECT_FALSE(has_pit({}, rescue)) << rescue;
    }
}

TEST_F(MapTest, AHarmlessTriggerOverAPitsWholeFloorDoesNotHideIt) {
    for (const char* idle :
         {"trigger_hurt dmg=-10", "trigger_hurt dmg=1", "trigger_hurt dmg=500 spawnflags=2",
          "trigger_multiple target=words", "trigger_once target=words"}) {
        for (const double bottom : {-300, -150}) {
            Hall hall;
            hall.ditch(512, 640, 300)
                .point("game_text targetname=words")
                .brushes(idle, {{512, -128, bottom}, {640, 128, bottom + 40}})
                .write();
            EXPECT_EQ(check_map({"--select", "pit-no-way-out"}).size(), 1) << idle << " at " << bottom;
        }
    }
}

} // namespace
} // namespace maplint::test
