#include "libplay/search/search.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

namespace maplint::test {
namespace {

Run after_go(const Rig& rig, double seconds = 30) {
    Run run = rig.joined();
    run.fire("go");
    run.run_until(run.now() + seconds);
    return run;
}

std::vector<Unmodelled> doubts_after_go(const Strings& entities) {
    const Rig rig(entities);
    std::vector<Unmodelled> doubts = collect(after_go(rig).happenings(), &Happening::doubt);
    std::erase(doubts, Unmodelled::none);
    return doubts;
}

std::optional<Halt::Kind> halt_after_go(const Strings& entities, std::string_view game = "svencoop") {
    const Rig rig(entities, game);
    const std::optional<Halt> halt = after_go(rig).halt();
    return halt ? std::optional(halt->kind) : std::nullopt;
}

bool may_act_from(const Rig& rig, const RunState& state, std::string_view name) {
    Search search(rig.level(), state, nullptr);
    search.run(Allowance::alone);
    return search.propagation().milestones(rig.id_of(name)).runs != no_event;
}

TEST(Runs, ACopyGoesOnByItselfAndComesToTheSameState) {
    const Rig rig({"func_door targetname=go target=light model=*1 wait=2",
                   "func_wall_toggle targetname=light model=*1"});
    maplint::Run run = after_go(rig, 1);
    maplint::Run copy = run;
    run.run_until(20);
    EXPECT_NE(copy.state(), run.state());
    copy.run_until(20);
    EXPECT_EQ(copy.state(), run.state());
}

TEST(Runs, ADoorIsPartWayWhileItMoves) {
    const Rig rig({"func_door targetname=go model=*1 speed=32"});
    EXPECT_NEAR(after_go(rig, 0.5).origin_of(rig.id_of("go")).x, 16, 0.01);
}

TEST(Runs, WhatIsNotModelledIsInDoubt) {
    EXPECT_THAT(doubts_after_go({"my_thing targetname=go"}), ElementsAre(Unmodelled::unknown_class));
    EXPECT_THAT(doubts_after_go({"trigger_random targetname=go target1=a"}),
                ElementsAre(Unmodelled::class_not_modelled));
    EXPECT_THAT(doubts_after_go({"scripted_sequence targetname=go"}), ElementsAre(Unmodelled::monsters));
    EXPECT_THAT(doubts_after_go({"env_sprite targetname=go target=a"}), ElementsAre(Unmodelled::passing_on));
    EXPECT_THAT(doubts_after_go({"env_sprite targetname=go"}), IsEmpty());
    EXPECT_THAT(
        doubts_after_go(
            {"trigger_changevalue targetname=go target=!activator m_iszValueName=health m_iszNewValue=1"}),
        ElementsAre(Unmodelled::player));
    EXPECT_THAT(
        doubts_after_go({"trigger_condition targetname=go target=m m_iszValueName=health spawnflags=33",
                         "monster_zombie targetname=m"}),
        ElementsAre(Unmodelled::key));
    EXPECT_THAT(doubts_after_go({"trigger_relay targetname=go target=m delay=1", "multisource targetname=m"}),
                ElementsAre(Unmodelled::input));
    EXPECT_THAT(doubts_after_go({"trigger_changetarget targetname=go target=a", "info_target targetname=a",
                                 "info_target targetname=a"}),
                ElementsAre(Unmodelled::namesakes));
}

TEST(Runs, AChainThatWouldStopTheServerHalts) {
    EXPECT_EQ(halt_after_go({"trigger_relay targetname=go target=a", "trigger_relay targetname=a target=go"}),
              Halt::Kind::endless_chain);
    EXPECT_EQ(halt_after_go({"multi_manager targetname=go spawnflags=1 go=0.1 go#1=0.2"}),
              Halt::Kind::no_free_entity);
    EXPECT_EQ(halt_after_go({"func_tracktrain targetname=go target=a model=*1",
                             "path_track targetname=a target=b", "path_track targetname=b target=a"}),
              Halt::Kind::endless_chain);
    const Strings crate_into_text{"func_breakable targetname=go target=a model=*1", "game_text targetname=a"};
    EXPECT_EQ(halt_after_go(crate_into_text, "valve"), Halt::Kind::no_activator);
    EXPECT_EQ(halt_after_go(crate_into_text), std::nullopt);
}

TEST(Runs, ALoopThatACounterEndsDoesNotHalt) {
    EXPECT_EQ(halt_after_go({"trigger_relay targetname=go target=step triggerstate=2",
                             "game_counter targetname=step health=200 killtarget=step",
                             "trigger_relay targetname=step target=go triggerstate=2"}),
              std::nullopt);
}

TEST(Runs, AChainThatDoublesAtEachStepEndsAtTheLimit) {
    Strings relays{"trigger_relay targetname=go target=r0"};
    for (int step = 0; step < 80; ++step) {
        relays.push_back("trigger_relay targetname=r" + std::to_string(step / 2) + " target=r" +
                         std::to_string((step / 2) + 1));
    }
    EXPECT_EQ(halt_after_go(relays), Halt::Kind::too_long);
}

TEST(Searches, StartFromWhatARunHasUsedUp) {
    const Rig rig({"func_button targetname=go target=door model=*1 spawnflags=1 wait=-1",
                   "func_door targetname=door model=*1 wait=2"});
    EXPECT_TRUE(may_act_from(rig, rig.joined().state(), "door"));
    EXPECT_TRUE(may_act_from(rig, after_go(rig, 1).state(), "door")) << "it is open";
    EXPECT_FALSE(may_act_from(rig, after_go(rig).state(), "door")) << "it has shut for good";
}

TEST(Searches, KeepAFiringThatOutlivesItsSender) {
    const Rig rig({"trigger_relay targetname=go target=door delay=5 spawnflags=1",
                   "func_door targetname=door model=*1 wait=1"});
    EXPECT_FALSE(may_act_from(rig, rig.joined().state(), "door"));
    EXPECT_TRUE(may_act_from(rig, after_go(rig, 1).state(), "door"));
}

TEST(Searches, GoOnFromWhatACounterHas) {
    const Rig rig({"game_counter targetname=go target=door health=2", "trigger_once target=go model=*1",
                   "func_door targetname=door model=*1"});
    EXPECT_FALSE(may_act_from(rig, rig.joined().state(), "door"));
    EXPECT_TRUE(may_act_from(rig, after_go(rig).state(), "door"));
}

TEST(Searches, TrustNoRemovalAtTheStartThatATestOfKeysMayStop) {
    const Strings removal{"trigger_auto target=later delay=0.5",
                          "trigger_relay targetname=later killtarget=end", "game_end targetname=end"};
    const Rig plain(removal);
    EXPECT_FALSE(plain.level().start().entities[plain.id_of("end")].exists);
    Strings tested = removal;
    tested.insert(tested.end(),
                  {"trigger_condition target=end m_iszValueName=health m_iszCheckValue=1 netname=spare",
                   "trigger_relay targetname=spare killtarget=later"});
    const Rig doubtful(tested);
    EXPECT_TRUE(doubtful.level().start().entities[doubtful.id_of("end")].exists);
}

} // namespace
} // namespace maplint::test
