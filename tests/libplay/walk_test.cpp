#include "libmap/base/outline.h"
#include "tests/support/builders.h"
#include "tests/support/hall.h"
#include "tests/support/program.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

nlohmann::json route_through(const Hall& hall) {
    hall.write();
    return nlohmann::json::parse(run({"route", "maps/m.bsp", "--format", "json"}).out).at("maps").at(0);
}

Strings steps_in(const nlohmann::json& route) {
    Strings steps;
    for (const nlohmann::json& step : route.at("steps")) {
        steps.push_back(step["action"].get<std::string>() + " " +
                        step["entity"]["classname"].get<std::string>());
    }
    return steps;
}

Strings gaits_in(const nlohmann::json& route) {
    Strings gaits;
    for (const nlohmann::json& point : route.at("walk")) {
        gaits.push_back(point["by"]);
    }
    return gaits;
}

Hall with_timed_door(double wait, double button_x) {
    return Hall()
        .wall()
        .in_doorway(fmt::format("func_door targetname=door angles=-90_0_0 speed=400 wait={}", wait))
        .switch_at("func_button target=door spawnflags=1", button_x);
}

TEST_F(MapTest, AWalkStartsAtASpawnPointAndEndsAtTheExit) {
    const nlohmann::json route = route_through(Hall());
    EXPECT_EQ(route["shown"], true);
    EXPECT_EQ(route["path"], "maps/m.bsp");
    EXPECT_EQ(route["next_map"], nullptr);
    EXPECT_EQ(route["walk"].front()["by"], "spawn");
    EXPECT_NEAR(route["walk"].back()["at"][0], 2000, 48);
    EXPECT_NEAR(route["walk"].back()["at"][2], 0, 0.1);
    EXPECT_THAT(steps_in(route), ElementsAre("touch trigger_once"));
}

TEST_F(MapTest, AWalkMustGetToADoorWhileItIsOpen) {
    EXPECT_THAT(steps_in(route_through(with_timed_door(6, 128))),
                ElementsAre("use func_button", "touch trigger_once"));
    EXPECT_EQ(route_through(with_timed_door(6, 128))["shown"], true);
    EXPECT_EQ(route_through(with_timed_door(1, 900))["shown"], true);
    const nlohmann::json too_late = route_through(with_timed_door(1, 128));
    EXPECT_EQ(too_late["shown"], false);
    EXPECT_EQ(too_late["verdict"], "ends");
    EXPECT_THAT(run({"route", "maps/m.bsp"}).out, HasSubstr("Not shown: the walk got to "));
    EXPECT_THAT(kinds(check({"maps/m.bsp", "--select", play_rules})), IsEmpty());
}

TEST_F(MapTest, AWalkLeavesOutWhatTheExitDoesNotNeed) {
    const Hall hall = with_timed_door(-1, 900)
                          .switch_at("func_button target=side spawnflags=1", 128)
                          .brushes("func_wall_toggle targetname=side", {{300, 96, 200}, {364, 128, 264}});
    const nlohmann::json route = route_through(hall);
    ASSERT_THAT(steps_in(route), ElementsAre("use func_button", "touch trigger_once"));
    EXPECT_EQ(route["steps"][0]["opens"], nlohmann::json::array({"door"}));
}

TEST_F(MapTest, AWalkJumpsNoFurtherThanAPlayer) {
    EXPECT_THAT(gaits_in(route_through(Hall().ditch(512, 712, 900))), Contains("jump"));
    EXPECT_EQ(route_through(Hall().ditch(512, 712, 900))["shown"], true);
    EXPECT_EQ(route_through(Hall().ditch(512, 752, 900))["shown"], false);
    EXPECT_EQ(route_through(Hall().ditch(512, 752, 900).cfg("item_longjump"))["shown"], true);
}

TEST_F(MapTest, AWalkSaysWhenItStoodOnOneOrTwoOtherPlayers) {
    const auto headline = [](double height) {
        Hall().ledge(height).write();
        return run({"route", "maps/m.bsp"}).out;
    };
    EXPECT_THAT(headline(62), HasSubstr("shown: a player was walked from a spawn point to the end."));
    EXPECT_THAT(headline(64), HasSubstr("to the end, with the help of others."));
    EXPECT_THAT(headline(206), HasSubstr("to the end, with the help of others."));
    EXPECT_THAT(headline(208), HasSubstr("Not shown"));
}

TEST_F(MapTest, AWalkFindsAnOpeningThatIsHardlyWiderThanAPlayer) {
    const auto with_gap = [](double width) {
        return Hall()
            .brushes("func_wall", {{1024, -128, 0}, {1056, 3, 768}})
            .brushes("func_wall", {{1024, 3 + width, 0}, {1056, 128, 768}});
    };
    EXPECT_EQ(route_through(with_gap(33))["shown"], true);
    EXPECT_EQ(route_through(with_gap(31))["shown"], false);
}

TEST_F(MapTest, AWalkBreaksAWindowOverItsKnees) {
    const Hall hall = Hall()
                          .block(1024, 1056, 0, 40)
                          .block(1024, 1056, 90, 768)
                          .brushes("func_breakable health=1", {{1024, -128, 40}, {1056, 128, 90}});
    const nlohmann::json route = route_through(hall);
    EXPECT_EQ(route["shown"], true);
    EXPECT_THAT(steps_in(route), Contains("break func_breakable"));
}

TEST_F(MapTest, AWalkPassesAWallThatARelayRemoves) {
    const Hall hall = Hall()
                          .wall()
                          .in_doorway("func_wall targetname=wall")
                          .point("trigger_relay targetname=go killtarget=wall")
                          .across("trigger_once target=go", 512);
    EXPECT_EQ(route_through(hall)["shown"], true);
}

TEST_F(MapTest, AWalkMustLive) {
    EXPECT_EQ(route_through(Hall().across("trigger_hurt dmg=10", 512))["shown"], true);
    EXPECT_EQ(route_through(Hall().across("trigger_hurt dmg=1000", 512))["shown"], false);
    EXPECT_EQ(
        route_through(Hall().point("trigger_fall_catch spawnflags=1 radius=400 origin=1024_0_700"))["shown"],
        false);
}

TEST_F(MapTest, AWalkGoesThroughATeleportToTheNextMap) {
    const Hall hall = Hall()
                          .wall(false)
                          .across("trigger_teleport target=far", 512)
                          .point("info_teleport_destination targetname=far origin=1200_0_0")
                          .cfg("nextmap second");
    const nlohmann::json route = route_through(hall);
    EXPECT_THAT(gaits_in(route), Contains("teleport"));
    EXPECT_THAT(steps_in(route), ElementsAre("touch trigger_teleport", "touch trigger_once"));
    EXPECT_EQ(route["next_map"], "second");
}

TEST_F(MapTest, AWalkNeedsTheItemThatATriggerAsksFor) {
    const Hall hall = Hall().across("trigger_once target=end item_name_required=key", 1500);
    EXPECT_EQ(route_through(hall)["shown"], false);
    const nlohmann::json route =
        route_through(Hall(hall).point("item_inventory item_name=key origin=300_0_8"));
    EXPECT_EQ(route["shown"], true);
    EXPECT_THAT(steps_in(route), ElementsAre("use item_inventory", "touch trigger_once"));
}

TEST_F(MapTest, AWalkPresumesThatSequencesChanceAndBlastsDoTheirPart) {
    const Hall shut = Hall()
                          .wall()
                          .in_doorway("func_breakable targetname=wall health=50 spawnflags=1")
                          .across("trigger_once target=go", 512);
    EXPECT_EQ(
        route_through(Hall(shut).point("trigger_random targetname=go target_count=1 target1=wall"))["shown"],
        true);
    const Hall acted = Hall(shut).point(
        "scripted_sequence targetname=go m_iszEntity=actor m_fMoveTo=1 target=wall origin=600_0_0");
    EXPECT_EQ(route_through(acted)["shown"], false);
    EXPECT_EQ(route_through(Hall(acted).point("monster_scientist targetname=actor origin=700_0_0"))["shown"],
              true);
    const Hall tough = Hall()
                           .wall()
                           .in_doorway("func_breakable health=50 spawnflags=64")
                           .across("trigger_once target=go", 512);
    EXPECT_EQ(route_through(
                  Hall(tough).point("env_explosion targetname=go iMagnitude=100 origin=1000_0_32"))["shown"],
              true);
    EXPECT_EQ(route_through(
                  Hall(tough).point("env_explosion targetname=go iMagnitude=40 origin=1000_0_32"))["shown"],
              false);
}

Hall with_shut_door() {
    return Hall().wall().in_doorway("func_door targetname=door angles=-90_0_0 wait=-1");
}

TEST_F(MapTest, AWalkHeedsTheMasterOfAScriptsTrigger) {
    const Hall hall =
        with_shut_door()
            .point("trigger_mine target=door master=lock minhullsize=500_-128_0 maxhullsize=600_128_99")
            .point("multisource targetname=lock")
            .switch_at("func_button target=lock wait=-1 spawnflags=1", 800);
    EXPECT_THAT(steps_in(route_through(hall)),
                ElementsAre("use func_button", "touch trigger_mine", "touch trigger_once"));
}

TEST_F(MapTest, AWalkListsEachStepThatFillsACounter) {
    const Hall hall = with_shut_door()
                          .point("game_counter targetname=count health=2 target=door")
                          .across("trigger_once target=count", 400)
                          .switch_at("func_button target=count wait=-1 spawnflags=1", 800);
    EXPECT_THAT(steps_in(route_through(hall)),
                ElementsAre("touch trigger_once", "use func_button", "touch trigger_once"));
}

TEST_F(MapTest, AWalkKillsAsManyAsACounterAsksFor) {
    const Hall hall = with_shut_door()
                          .point("game_counter targetname=count health=30 target=door")
                          .point("squadmaker monstertype=monster_zombie monstercount=-1 trigger_condition=4 "
                                 "trigger_target=count origin=600_0_0");
    EXPECT_EQ(route_through(hall)["shown"], true);
}

TEST_F(MapTest, AWalkSparesAnActorThatTheMapNeeds) {
    const Hall hall =
        with_shut_door()
            .point("monster_generic targetname=actor TriggerCondition=4 TriggerTarget=lost origin=300_0_0")
            .point("trigger_relay targetname=lost killtarget=door_relay")
            .point("trigger_relay targetname=door_relay target=door triggerstate=2")
            .point("scripted_sequence targetname=go m_iszEntity=actor m_fMoveTo=1 target=door_relay")
            .across("trigger_once target=go", 800);
    EXPECT_EQ(route_through(hall)["shown"], true);
}

TEST_F(MapTest, AWalkTouchesATriggerThatIsGivenItsTargetLater) {
    const Hall hall = with_shut_door()
                          .switch_at("trigger_multiple targetname=pad", 400)
                          .point("trigger_changetarget targetname=arm target=pad m_iszNewTarget=door")
                          .switch_at("func_button target=arm wait=-1 spawnflags=1", 800);
    EXPECT_EQ(route_through(hall)["shown"], true);
}

TEST_F(MapTest, AWalkBreaksTheGrateThatItStandsOn) {
    const Hall hall = Hall()
                          .ditch(512, 640, 200)
                          .brushes("func_breakable health=20", {{512, -128, -8}, {640, 128, 0}})
                          .brushes("trigger_once target=end", {{512, -128, -200}, {640, 128, -150}});
    const nlohmann::json route = route_through(hall);
    EXPECT_EQ(route["shown"], true);
    EXPECT_THAT(steps_in(route), ElementsAre("break func_breakable", "touch trigger_once"));
}

TEST_F(MapTest, AWalkWaitsWhereAPushHoldsItToAWall) {
    const Hall hall = Hall()
                          .wall()
                          .in_doorway("func_wall_toggle targetname=gate")
                          .brushes("trigger_push speed=600", {{0, -128, 0}, {1100, 128, 200}})
                          .point("trigger_auto target=gate delay=20 triggerstate=2");
    EXPECT_EQ(route_through(hall)["shown"], true);
}

TEST_F(MapTest, TheWayBackToTheMapBeforeIsNoWayOn) {
    const auto with_landmark_at = [](Hall hall, int x) {
        return hall.switch_at("trigger_changelevel map=before landmark=entry", 300)
            .point(fmt::format("info_landmark targetname=entry origin={}_0_0", x));
    };
    EXPECT_THAT(steps_in(route_through(with_landmark_at(Hall(), 300))), ElementsAre("touch trigger_once"));
    const nlohmann::json stuck = route_through(with_landmark_at(with_shut_door(), 300));
    EXPECT_EQ(stuck["verdict"], "blocked");
    EXPECT_EQ(stuck["shown"], false);
    EXPECT_THAT(kinds(check({"maps/m.bsp", "--select", play_rules})),
                ElementsAre("warning exit-unreachable"));
    EXPECT_EQ(route_through(with_landmark_at(with_shut_door(), 1000))["next_map"], "before");
}

TEST_F(MapTest, AWalkLearnsToKeepAwayFromWhatLosesTheGame) {
    const Hall hall = with_shut_door()
                          .switch_at("func_button target=door spawnflags=1", 900)
                          .brushes("trigger_once target=lost", {{500, -128, 0}, {532, 64, 768}})
                          .brushes("trigger_changelevel targetname=lost map=lobby spawnflags=2",
                                   {{0, -128, 700}, {32, -96, 732}});
    const nlohmann::json route = route_through(hall);
    EXPECT_EQ(route["shown"], true);
    EXPECT_THAT(steps_in(route), ElementsAre("use func_button", "touch trigger_once"));
}

TEST_F(MapTest, AWorldWithoutEndIsNotWalked) {
    Hall().write();
    BspBytes map{{contents("maps/m.bsp")}};
    map.put_at(map.start_of(Lump::models) + 12, std::numeric_limits<float>::infinity());
    put("maps/m.bsp", map.bytes);
    const nlohmann::json route = nlohmann::json::parse(run({"route", "maps/m.bsp", "--format", "json"}).out);
    EXPECT_EQ(route["maps"][0]["shown"], false);
    EXPECT_EQ(route["maps"][0]["verdict"], "unknown");
}

TEST_F(MapTest, ALevelChangeToTheSameMapIsNoExitBesideAnother) {
    const Hall hall = Hall().wall(false).switch_at("trigger_changelevel map=m", 512);
    EXPECT_EQ(route_through(hall)["verdict"], "blocked");
}

TEST(Outline, TheDistanceBetweenTwoFloorsDoesNotDependOnHowTheyAreTurned) {
    for (int yaw = 0; yaw < 360; yaw += 7) {
        const auto floor = [yaw](double from, double to) {
            return std::array{turned({from, -500, 0}, yaw), turned({to, -500, 0}, yaw),
                              turned({to, 500, 9}, yaw), turned({from, 500, 9}, yaw)};
        };
        EXPECT_NEAR(distance_between(floor(0, 100), floor(660, 700)), 560, 1e-6);
        EXPECT_NEAR(distance_between(floor(100, 0), floor(660, 700)), 560, 1e-6);
        EXPECT_EQ(distance_between(floor(0, 100), floor(50, 700)), 0);
        EXPECT_NEAR(area_of(floor(0, 100)), 100'000, 1e-6);
        EXPECT_NEAR(horizontal_distance(nearest_in(floor(0, 100), turned({130, 20, 0}, yaw)),
                                        turned({100, 20, 0}, yaw)),
                    0, 1e-6);
    }
}

} // namespace
} // namespace maplint::test
