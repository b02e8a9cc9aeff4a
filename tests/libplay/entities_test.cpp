#include "tests/support/program.h"
#include "tests/support/rig.h"

// What tests/recordings does not show. The answers follow from the FGD, the catch's script and Valve's
// source.
namespace maplint::test {
namespace {

struct Behaves {
    std::string name;
    Strings entities;
    Strings firings; ///< In the 10 seconds after "go", which is left out.
    std::string game = "svencoop";
};

std::vector<Behaves> behaviours() {
    const std::string sinking_floor =
        "func_door targetname=go model=*1 angles=-90_0_0 speed=100 lip=-136 wait=-1";
    const std::string catch_on_it =
        "trigger_fall_catch targetname=catch target=fell watch=go offset=-100 cooldown=4 ";
    return {
        {"relay_rests",
         {"multi_manager targetname=go r=0 r#1=1 r#2=3",
          "trigger_relay targetname=r target=out triggerstate=1 m_flDelayBeforeReset=2"},
         {"0.0 r", "0.0 out on", "1.0 r", "3.0 r", "3.0 out on"}},
        {"relay_of_half_life_never_rests",
         {"multi_manager targetname=go r=0 r#1=1",
          "trigger_relay targetname=r target=out triggerstate=1 m_flDelayBeforeReset=2"},
         {"0.0 r", "0.0 out on", "1.0 r", "1.0 out on"},
         "valve"},
        {"relay_kills",
         {"multi_manager targetname=go k=0 r=1", "trigger_relay targetname=k target=r triggerstate=4",
          "trigger_relay targetname=r target=out"},
         {"0.0 k", "1.0 r"}},
        {"wildcard",
         {"trigger_relay targetname=go target=r* triggerstate=2", "trigger_relay targetname=r1 target=a",
          "trigger_relay targetname=r2 target=b"},
         {"0.0 r*", "0.0 a off", "0.0 b off"}},
        {"button_sends_its_use_type",
         {"func_button targetname=go target=out model=*1 spawnflags=1 use_type=1"},
         {"0.0 out on"}},
        {"counter_fires_over_its_limit",
         {"multi_manager targetname=go c=0 c#1=1",
          "game_counter targetname=c target=out health=1 spawnflags=4 delay=2"},
         {"0.0 c", "1.0 c", "2.0 out", "3.0 out"}},
        {"maker_makes_its_count",
         {"squadmaker targetname=go target=made monstertype=monster_zombie monstercount=2 delay=3"},
         {"0.0 made", "3.0 made"}},
        {"maker_waits_for_a_death",
         {"monstermaker targetname=go target=made monstertype=monster_zombie monstercount=-1 delay=1 "
          "m_imaxlivechildren=1"},
         {"0.0 made"}},
        {"cyclic_maker",
         {"multi_manager targetname=go m=0 m#1=5",
          "squadmaker targetname=m target=made monstertype=monster_zombie delay=1 spawnflags=4"},
         {"0.0 m", "0.0 made", "5.0 m", "5.0 made"}},
        {"catch_follows_what_it_watches",
         {sinking_floor, catch_on_it + "scantime=1"},
         {"1.0 fell", "5.0 fell", "9.0 fell"}},
        {"catch_has_a_radius", {sinking_floor, catch_on_it + "radius=900"}, {}},
        {"catch_that_is_off", {sinking_floor, catch_on_it + "initial_state=0"}, {}},
        {"catch_without_what_it_watches",
         {"trigger_relay targetname=go killtarget=mark", "info_target targetname=mark origin=0_0_-500",
          "trigger_fall_catch target=fell watch=mark origin=0_0_500"},
         {}},
        {"catch_respawns_at_a_spawn_point_that_is_on",
         {"multi_manager targetname=go high=0#1 first=0#0 catch=0#1",
          "info_player_deathmatch targetname=high origin=0_0_500 spawnflags=34 target=up triggerstate=1",
          "trigger_fall_catch targetname=catch target=fell initial_state=0 origin=0_0_100 spawnflags=1 "
          "scantime=2.5"},
         {"0.0 high on", "0.0 first off", "0.0 catch on", "0.5 fell", "0.5 up on"}},
        {"player_is_teleported_into_a_trigger",
         {"trigger_teleport targetname=go target=there model=*1 origin=990_-10_0 teleport_start_inactive=1",
          "info_teleport_destination targetname=there origin=20_20_0", "trigger_once target=out model=*1"},
         {"0.1 out"}},
        {"train_obeys",
         {"multi_manager targetname=go t=0#0 t#1=1#1 t#2=1.5#1",
          "func_train targetname=t target=a model=*1 m_iObeyTriggerMode=1",
          "path_corner targetname=a target=b", "path_corner targetname=b origin=100_0_0 message=out"},
         {"0.0 t off", "1.0 t on", "1.5 t on", "2.0 out"}},
        {"deathmatch_leaves_one_out",
         {"trigger_relay targetname=go target=out spawnflags=2048"},
         {},
         "valve"},
        {"co_op_leaves_none_out",
         {"trigger_relay targetname=go target=out spawnflags=2048"},
         {"0.0 out off"}},
    };
}

class Entities : public testing::TestWithParam<Behaves> {};

TEST_P(Entities, FireWhatTheyShould) {
    const Rig rig(GetParam().entities, GetParam().game);
    maplint::Run run = rig.joined();
    const double start = run.now();
    run.fire("go");
    run.run_until(start + 10);
    Strings firings = firings_since(run, start);
    firings.erase(firings.begin());
    EXPECT_EQ(firings, GetParam().firings);
    EXPECT_FALSE(run.halt());
}

INSTANTIATE_TEST_SUITE_P(All, Entities, testing::ValuesIn(behaviours()),
                         [](const auto& one) { return one.param.name; });

} // namespace
} // namespace maplint::test
