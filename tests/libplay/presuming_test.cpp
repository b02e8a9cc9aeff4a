#include "tests/support/rig.h"

#include <gmock/gmock.h>

// What a run for a walk presumes, and a plain one leaves in doubt.
namespace maplint::test {
namespace {

maplint::Run presuming(const Rig& rig) {
    maplint::Run run(rig.level(), {}, maplint::Run::Doubts::presumed);
    run.run_until(maplint::Run::join_time);
    run.spawn_at(rig.level().spawn_points().front());
    return run;
}

TEST(Presuming, AWheelOpensItsDoorAndLetsItFallBack) {
    const Rig rig({"momentary_rot_button targetname=wheel target=door model=*1 distance=90 speed=45 "
                   "returnspeed=30 spawnflags=16",
                   "momentary_door targetname=door model=*1 angles=-90_0_0"});
    maplint::Run run = presuming(rig);
    run.operate(rig.id_of("wheel"));
    run.run_until(run.now() + 2);
    EXPECT_NEAR(run.origin_of(rig.id_of("door")).z, 64, 1);
    run.run_until(run.now() + 3.1);
    EXPECT_NEAR(run.origin_of(rig.id_of("door")).z, 0, 1);
}

TEST(Presuming, ATrackSwitchTakesTheTrainDownAndSendsItOn) {
    const std::string lift =
        "func_trackautochange targetname=lift model=*1 origin=0_0_200 height=200 speed=100";
    const Rig rig(
        {"func_tracktrain targetname=tram target=top model=*1", "path_track targetname=top origin=0_0_200",
         "path_track targetname=bottom target=far origin=0_0_0", "path_track targetname=far origin=300_0_0",
         lift + " train=tram toptrack=top bottomtrack=bottom"});
    maplint::Run run = presuming(rig);
    run.fire("lift");
    run.run_until(run.now() + 1);
    EXPECT_NEAR(run.origin_of(rig.id_of("tram")).z, 100, 2);
    run.run_until(run.now() + 10);
    EXPECT_NEAR(length(run.origin_of(rig.id_of("tram")) - Vec3{300, 0, 0}), 0, 1);
}

TEST(Presuming, AMakerGoesOnAsItsMonstersAreKilled) {
    const Rig rig({"squadmaker targetname=nest monstertype=monster_zombie monstercount=2 "
                   "m_imaxlivechildren=1 spawnflags=1 trigger_condition=4 trigger_target=dead",
                   "game_counter targetname=dead health=9"});
    maplint::Run run = presuming(rig);
    for (int kill = 0; kill < 2; ++kill) {
        ASSERT_TRUE(run.is_ready(rig.id_of("nest")));
        run.operate(rig.id_of("nest"));
        EXPECT_FALSE(run.is_ready(rig.id_of("nest")));
        run.run_until(run.now() + 1);
    }
    EXPECT_FALSE(run.is_ready(rig.id_of("nest")));
    EXPECT_EQ(run.state().entities[rig.id_of("dead")].frags, 2);
}

TEST(Presuming, ATriggerThatFiresItsOwnNameWorksOnce) {
    const Rig rig({"trigger_once targetname=go target=go model=*1", "game_counter targetname=go health=9"});
    maplint::Run run = presuming(rig);
    run.operate(rig.id_of("go"));
    EXPECT_FALSE(run.halt());
    EXPECT_EQ(run.state().entities[rig.id_of("go") + 1].frags, 1);
}

TEST(Presuming, PlayersVoteYes) {
    const Rig rig({"trigger_vote targetname=ask frags=10 target=yes netname=no",
                   "game_counter targetname=yes health=9"});
    maplint::Run run = presuming(rig);
    run.fire("ask");
    run.run_until(run.now() + 9);
    EXPECT_EQ(run.state().entities[rig.id_of("yes")].frags, 0);
    run.run_until(run.now() + 2);
    EXPECT_EQ(run.state().entities[rig.id_of("yes")].frags, 1);
}

TEST(Presuming, ATargetButtonSendsWhatItHasBecome) {
    const Rig rig(
        {"button_target targetname=pad target=wall model=*1", "func_wall_toggle targetname=wall model=*1"});
    maplint::Run run = presuming(rig);
    run.operate(rig.id_of("pad"));
    EXPECT_TRUE(run.state().entities[rig.id_of("wall")].is_solid);
    run.fire("pad", UseType::off);
    EXPECT_FALSE(run.state().entities[rig.id_of("wall")].is_solid);
}

TEST(Presuming, AnAircraftComesToTheCornerThatIsNearestToThePlayer) {
    const Rig rig({"monster_osprey targetname=plane target=far spawnflags=64 origin=9000_0_0",
                   "path_corner targetname=far target=near origin=5000_0_900",
                   "path_corner targetname=near target=far origin=0_0_900"});
    maplint::Run run = presuming(rig);
    run.run_until(run.now() + 5);
    EXPECT_EQ(run.origin_of(rig.id_of("plane")).x, 9000);
    run.fire("plane");
    run.run_until(run.now() + 1);
    EXPECT_EQ(run.origin_of(rig.id_of("plane")).x, 0);
}

TEST(Presuming, BigMommaDiesOnlyAtTheEndOfHerPath) {
    const Rig rig({"monster_bigmomma targetname=momma netname=lair",
                   "info_bigmomma targetname=lair target=last health=200",
                   "info_bigmomma targetname=last reachtarget=web",
                   "func_breakable targetname=web model=*1 spawnflags=1"});
    maplint::Run run = presuming(rig);
    const auto is_left_after_a_fight = [&](const char* name) {
        run.operate(rig.id_of("momma"));
        run.run_until(run.now() + 30);
        return run.state().entities[rig.id_of(name)].exists;
    };
    EXPECT_TRUE(is_left_after_a_fight("web"));
    EXPECT_TRUE(is_left_after_a_fight("momma"));
    EXPECT_FALSE(run.state().entities[rig.id_of("web")].exists);
    EXPECT_FALSE(is_left_after_a_fight("momma"));
}

} // namespace
} // namespace maplint::test
