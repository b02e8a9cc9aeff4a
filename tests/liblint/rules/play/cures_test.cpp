#include "libmap/base/numbers.h"
#include "tests/support/hall.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::string number_after(const std::vector<Found>& findings, const std::string& words) {
    const std::string text = texts(findings);
    EXPECT_THAT(text, HasSubstr(words));
    return show(read_float(std::string_view(text).substr(
                               std::min(text.find(words), text.size() - words.size()) + words.size()))
                    .value);
}

class Cure : public MapTest {
public:
    static std::vector<Found> findings_in(const Hall& hall, const Strings& more = {}) {
        hall.write();
        EXPECT_EQ(run({"sync", "maps/m.bsp", "--install-script"}).status, 0);
        return check_map(more);
    }

    /// `build` makes the map with some keys. The help must have the words.
    static void expect_a_cure(const std::function<Hall(const std::string&)>& build, const std::string& wrong,
                              const std::string& expected, const std::string& words,
                              const std::string& right) {
        const std::vector<Found> before = findings_in(build(wrong));
        EXPECT_THAT(kinds(before), ElementsAre(expected)) << texts(before);
        EXPECT_THAT(texts(before), HasSubstr(words));
        EXPECT_EQ(texts(findings_in(build(right))), "") << right;
    }
};

Hall with_a_cellar(const std::string& catch_keys, double depth = 300) {
    return Hall()
        .ditch(512, 640, 640)
        .ditch(1400, 2048, depth)
        .brushes("trigger_once target=end", {{2000, -128, -depth}, {2016, 128, 64 - depth}})
        .point("trigger_fall_catch targetname=catch spawnflags=1 origin=576_0_-100 " + catch_keys);
}

TEST_F(Cure, TheRadiusOrOffsetFreesTheWayUnderACatch) {
    const std::vector<Found> findings = findings_in(with_a_cellar(""));
    ASSERT_THAT(kinds(findings), ElementsAre("warning exit-unreachable"));
    for (const std::string key : {"radius", "offset"}) {
        EXPECT_EQ(
            texts(findings_in(with_a_cellar(key + "=" + number_after(findings, "\"" + key + "\" to ")))), "")
            << key;
        EXPECT_THAT(run({"route", "maps/m.bsp"}).out, HasSubstr(": shown: "));
    }
}

TEST_F(Cure, ACatchIsAnErrorWhereNoLuckGetsAPlayerBy) {
    EXPECT_THAT(kinds(findings_in(with_a_cellar("", 600))), ElementsAre("error exit-unreachable"));
    EXPECT_THAT(kinds(findings_in(with_a_cellar("scantime=5", 600))),
                Not(Contains(HasSubstr("exit-unreachable"))));
}

TEST_F(Cure, ACatchThatIsSwitchedOffIsNoWall) {
    const Hall hall = with_a_cellar("").switch_at("func_button spawnflags=1 wait=-1 target=catch", 1000);
    EXPECT_THAT(texts(findings_in(hall)), AllOf(HasSubstr("has switched trigger_fall_catch \"catch\" off"),
                                                Not(HasSubstr("be finished"))));
    EXPECT_THAT(run({"route", "maps/m.bsp"}).out,
                AllOf(HasSubstr(": shown: "), HasSubstr("1. Use func_button")));
}

TEST_F(Cure, ACatchThatComesOnLocksTheWay) {
    const Hall hall = with_a_cellar("initial_state=0").across("trigger_once target=catch", 300);
    EXPECT_THAT(texts(findings_in(hall)),
                HasSubstr("trigger_fall_catch \"catch\" takes all who go on, so nobody can finish"));
}

TEST_F(Cure, ACatchIsASwitchForOneWhoFalls) {
    const auto hall = [](const std::string& keys) {
        return Hall()
            .ditch(512, 640, 300)
            .wall()
            .in_doorway("func_door targetname=door angles=-90_0_0 wait=-1")
            .point("trigger_fall_catch spawnflags=1 target=door radius=200 " + keys);
    };
    EXPECT_EQ(texts(findings_in(hall("origin=576_0_-100"))), "");
    EXPECT_THAT(run({"route", "maps/m.bsp"}).out,
                AllOf(HasSubstr(": shown: "), HasSubstr("1. Fall under the line of trigger_fall_catch")));
    EXPECT_THAT(kinds(findings_in(hall("origin=1500_0_100"))), Contains(HasSubstr("exit-unreachable")));
}

TEST_F(Cure, ACatchIsOnForAllWhoCanFall) {
    const auto with_trigger = [](const std::string& catch_keys, double x) {
        return [=](const std::string& keys) {
            const Hall hall =
                Hall().ditch(512, 640, 300).point("info_target targetname=mark origin=576_0_-100");
            Hall whole =
                Hall(hall).point("trigger_fall_catch targetname=catch spawnflags=1 origin=576_0_-100 " +
                                 (contains(keys, "target=") ? catch_keys : keys));
            return contains(keys, "target=") ? whole.across("trigger_once " + keys, x) : whole;
        };
    };
    const std::string pit = "warning pit-no-way-out";
    expect_a_cure(with_trigger("", 300), "target=catch", pit,
                  "do not let trigger_once at 308 0 384 fire the catch", "");
    expect_a_cure(with_trigger("initial_state=0", 900), "target=catch", pit,
                  "set its \"initial_state\" to 1, and do not let", "initial_state=1");
    expect_a_cure(
        [](const std::string& keys) {
            return Hall()
                .ditch(512, 640, 300)
                .point("info_target targetname=mark origin=576_0_-100")
                .across("trigger_once killtarget=mark", 300)
                .point("trigger_fall_catch spawnflags=1 origin=576_0_-100 " + keys);
        },
        "watch=mark", pit, "empty \"watch\"", "");
    EXPECT_EQ(texts(findings_in(with_trigger("initial_state=0", 300)("target=catch"))), "");
}

TEST_F(Cure, ACrackIsFilled) {
    expect_a_cure(
        [](const std::string& filled) {
            Hall hall = Hall().ditch(512, 552, 300);
            return filled.empty() ? hall : hall.block(512, 552, -300, 0);
        },
        "", "warning pit-no-way-out", "fill the crack with a CLIP brush", "filled");
}

TEST_F(Cure, APitIsANoteInAMapThatEndsByItself) {
    const Hall hall = Hall().ditch(512, 640, 300).point("trigger_auto triggerstate=1 delay=600 target=end");
    EXPECT_THAT(kinds(findings_in(hall, {"--notes", "--select", "pit-no-way-out"})),
                ElementsAre("note pit-no-way-out"));
}

TEST_F(Cure, TheLineIsRaisedOverATriggerHurt) {
    const auto hall = [](const std::string& keys) {
        return Hall()
            .ditch(512, 640, 600)
            .brushes("trigger_hurt dmg=1000", {{512, -128, -600}, {640, 128, -420}})
            .point("trigger_fall_catch spawnflags=1 origin=576_0_-100 " + keys);
    };
    const std::vector<Found> findings = findings_in(hall("offset=-300"));
    ASSERT_THAT(kinds(findings), ElementsAre("warning catch-shadowed"));
    EXPECT_THAT(texts(findings), HasSubstr("falls 84 units between two scans"));
    EXPECT_EQ(texts(findings_in(hall("offset=" + number_after(findings, "set \"offset\" to ")))), "");
    EXPECT_EQ(texts(findings_in(hall("offset=-300 scantime=0.01"))), "");
}

TEST_F(Cure, ACatchRespawnsOnlyWhoFell) {
    expect_a_cure(
        [](const std::string& keys) {
            return Hall()
                .ditch(512, 640, 300)
                .point("trigger_fall_catch target=back origin=576_0_-100")
                .point("trigger_respawn targetname=back " + keys);
        },
        "", "warning activator-lost",
        "tick its flag Respawn Target (1), and set its \"target\" to \"!activator\"",
        "spawnflags=1 target=!activator");
}

TEST_F(Cure, AMoverHurtsWhoHoldsItUp) {
    const auto hall = [](const std::string& keys) {
        return Hall()
            .wall()
            .in_doorway("func_door targetname=door angles=-90_0_0 wait=-1")
            .switch_at("func_button spawnflags=1 wait=-1 target=press", 300)
            .brushes("func_door targetname=press angles=90_0_0 lip=-184 wait=-1 " + keys,
                     {{600, 0, 200}, {728, 128, 216}});
    };
    expect_a_cure(hall, "target=door", "warning mover-blockable",
                  "and func_door \"door\" is not fired until it arrives", "target=door dmg=500");
    EXPECT_THAT(texts(findings_in(hall("target=door"))), HasSubstr("set its \"dmg\" to 500"));
    EXPECT_EQ(texts(findings_in(Hall(hall("dmg=500")).across("trigger_once target=door", 900))), "");
}

TEST_F(Cure, ASceneIsForAll) {
    const auto with = [](const std::string& scene, const std::string& trigger = "trigger_once") {
        return [=](const std::string& keys) {
            return Hall().across(trigger + " target=scene", 300).point(scene + " targetname=scene " + keys);
        };
    };
    expect_a_cure(with("player_weaponstrip"), "", "warning one-player-only", "set its \"m_iAffected\" to 1",
                  "m_iAffected=1");
    expect_a_cure(with("trigger_camera target=first origin=100_0_100"), "", "warning one-player-only",
                  "tick its flag All Players (8)", "spawnflags=8");
    EXPECT_EQ(texts(findings_in(with("player_weaponstrip", "trigger_multiple")(""))), "");
}

TEST_F(Cure, OnlyWhatTheExitNeedsCanBeWasted) {
    const Hall hall = Hall()
                          .wall()
                          .in_doorway("func_door targetname=door angles=-90_0_0 wait=-1 master=lock")
                          .point("multisource targetname=lock")
                          .across("trigger_once target=door", 300)
                          .switch_at("func_button spawnflags=1 wait=-1 target=lock", 700);
    EXPECT_THAT(kinds(findings_in(hall)), ElementsAre("warning one-use-wasted"));
    const Hall with_another_way = Hall(hall)
                                      .switch_at("func_button spawnflags=1 wait=-1 target=on", 900)
                                      .point("multi_manager targetname=on gone=0")
                                      .point("trigger_relay targetname=gone killtarget=door");
    EXPECT_THAT(kinds(findings_in(with_another_way, {"--select", "one-use-wasted"})), IsEmpty());
}

/// A course of `tests/play`, with one value changed.
std::vector<Found> check_course(const std::string& file, const std::string& wrong = "",
                                const std::string& right = "") {
    const std::string folder = MAPLINT_SOURCE "/tests/play";
    const std::string copy = "maps/m" + file.substr(file.find('.'));
    const std::string bytes = contents(folder + "/maps/" + file);
    EXPECT_THAT(bytes, HasSubstr(wrong));
    put(copy, wrong.empty() ? bytes : replace_all(bytes, wrong, right));
    put("maps/m.cfg", contents(folder + "/maps/harbour.cfg"));
    return check({copy, "--root", ".", "--root", folder, "--select",
                  std::string(play_rules) + ",respawn-loop,catch-on-floor,catch-shadowed"});
}

TEST(CourseCure, TheSpawnPointGoesAlong) {
    const Scratch scratch;
    EXPECT_THAT(texts(check_course("spawn_left_behind.bsp")),
                HasSubstr("tick the flag Constant (1) on trigger_setorigin \"follow\""));
    EXPECT_THAT(kinds(check_course("spawn_left_behind.bsp")), ElementsAre("error respawn-loop"));
    EXPECT_EQ(texts(check_course("spawn_left_behind.bsp", "\"896\"", "\"897\"")), "");
}

TEST(CourseCure, TheLineIsLoweredUnderADeckThatTilts) {
    const Scratch scratch;
    const std::vector<Found> findings = check_course("deck_tilts_under_the_line.bsp");
    ASSERT_THAT(kinds(findings), UnorderedElementsAre("warning catch-on-floor", "warning soft-lock"));
    const std::string offset = "\"offset\" \"" + number_after(findings, "set \"offset\" to ") + "\"";
    // Its train can also be sent off empty, which is another fault.
    EXPECT_THAT(kinds(check_course("deck_tilts_under_the_line.bsp", "\"offset\" \"-16\"", offset)),
                ElementsAre("warning soft-lock"));
}

TEST(CourseSource, IsJudgedInTimeToo) {
    const Scratch scratch;
    EXPECT_EQ(texts(check_course("spawn_rides_over_a_hill.map")), "");
    EXPECT_EQ(texts(check_course("catch_off_before_the_cellar.map")), "");
    EXPECT_THAT(kinds(check_course("spawn_left_behind.map")), ElementsAre("warning respawn-loop"));
    EXPECT_THAT(kinds(check_course("deck_tilts_under_the_line.map")), ElementsAre("warning catch-on-floor"));
    EXPECT_THAT(kinds(check_course("checkpoint_comes_late.map")), ElementsAre("warning spawn-all-off"));
}

std::vector<RuleCase> round_cases() {
    const std::string door = "func_door model=*1 targetname=d";
    const Keys game{for_game("cstrike")};
    return {
        {"button_works_once",
         {door, "func_button model=*1 wait=-1 target=d"},
         "warning one-use-wasted",
         "set its \"wait\" to a number",
         game},
        {"button_works_again", {door, "func_button model=*1 wait=3 target=d"}, "", "", game},
        {"trigger_once",
         {door, "trigger_once model=*1 target=m", "multi_manager targetname=m d=1"},
         "warning one-use-wasted",
         "make it a trigger_multiple",
         game},
        {"trigger_multiple",
         {door, "trigger_multiple model=*1 target=m", "multi_manager targetname=m d=1"},
         "",
         "",
         game},
        {"another_works_again",
         {door, "trigger_once model=*1 target=d", "func_button model=*1 target=d"},
         "",
         "",
         game},
        {"no_rounds", {door, "func_button model=*1 wait=-1 target=d"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Rounds, Rules, with_only("one-use-wasted", round_cases()), case_name);

TEST_F(MapTest, LeftoversOfTestingACatchAreNotes) {
    const auto notes_on = [](const std::string& keys) {
        put_map({a_catch(keys)}, room_with_pit());
        put("sound/fall_loop.wav", build_wave());
        put("sound/fall.wav", build_wave());
        std::vector<Found> findings =
            check_map({"--notes", "--select", "map-unfinished,sound-never-stops,catch-shadowed"});
        std::erase_if(findings, [](const Found& one) { return one.targetname != "catch"; });
        return kinds(findings);
    };
    EXPECT_THAT(notes_on("spawnflags=3"), ElementsAre("note map-unfinished"));
    EXPECT_THAT(notes_on("sound=fall_loop.wav"), ElementsAre("note sound-never-stops"));
    EXPECT_THAT(notes_on("scantime=2"), ElementsAre("note catch-shadowed"));
    EXPECT_THAT(notes_on("spawnflags=1 sound=fall.wav scantime=0.1"), IsEmpty());
}

TEST_F(Cure, ALiftStopsUnderTheCeiling) {
    const auto with_lift = [](const std::string& lip) {
        return Hall()
            .ledge(400)
            .brushes("func_door targetname=lift angles=-90_0_0 speed=100 wait=4 dmg=500 lip=" + lip,
                     {{896, -128, 0}, {1024, 128, 16}})
            .switch_at("func_button target=lift wait=1", 860);
    };
    expect_a_cure(with_lift, "-730", "warning exit-unreachable", "let it stop lower", "-370");
}

} // namespace
} // namespace maplint::test
