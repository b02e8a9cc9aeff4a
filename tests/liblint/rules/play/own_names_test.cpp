#include "tests/support/hall.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// A hall whose wall has a door of this name, which no key fires.
Hall hall_with_door(const std::string& name) {
    return Hall().wall().in_doorway("func_door targetname=" + name);
}

Strings kinds_in(const Hall& hall, const std::string& game = "svencoop") {
    hall.write();
    Strings found = kinds(check({"maps/m.bsp", "--mod", game, "--select", "exit-unreachable"}));
    EXPECT_EQ(verdict_of({"maps/m.bsp", "--mod", game}), found.empty() ? "ends" : "blocked");
    return found;
}

TEST_F(MapTest, TheNamesThatAClassFiresByItselfCount) {
    for (const char* name : {"n_dead", "n_draw2", "n_leaving1"}) {
        EXPECT_THAT(kinds_in(hall_with_door(name)), ElementsAre("error exit-unreachable"));
        EXPECT_THAT(kinds_in(hall_with_door(name).point("monster_nihilanth origin=300_0_8")), IsEmpty())
            << name;
    }
    EXPECT_THAT(
        kinds_in(hall_with_door("n_dead").point("squadmaker monstertype=monster_nihilanth origin=300_0_8")),
        IsEmpty());
    EXPECT_THAT(kinds_in(hall_with_door("n_dead2").point("monster_nihilanth origin=300_0_8")),
                ElementsAre("error exit-unreachable"));
    EXPECT_THAT(kinds_in(hall_with_door("n_dead").point("monster_nihilanth_custom origin=300_0_8")),
                IsEmpty());
    hall_with_door("GeneWormDead").point("monster_geneworm origin=300_0_8").write();
    EXPECT_THAT(run({"trace", "maps/m.bsp", "GeneWormDead", "--mod", "gearbox"}).out,
                HasSubstr("<- monster_geneworm"));
}

TEST_F(MapTest, ATeleportThatAMonsterMakesPlayersTouchCounts) {
    Hall hall;
    hall.wall(false)
        .brushes("trigger_teleport targetname=n_ending target=beyond", {{1500, -16, 600}, {1532, 16, 632}})
        .point("info_teleport_destination targetname=beyond origin=1200_0_8");
    EXPECT_THAT(kinds_in(hall), ElementsAre("error exit-unreachable"));
    EXPECT_THAT(kinds_in(hall.point("monster_nihilanth origin=300_0_8")), IsEmpty());
}

TEST_F(MapTest, CounterStrikeFiresNamesForEachRound) {
    put_map({"info_player_start origin=0_0_40",
             "trigger_relay targetname=game_round_start target=fire triggerstate=1",
             "trigger_hurt model=*1 targetname=fire dmg=10 spawnflags=2"});
    EXPECT_THAT(run({"trace", "maps/m.bsp", "fire", "--mod", "cstrike"}).out, HasSubstr("<- the game\n"));
    EXPECT_THAT(run({"trace", "maps/m.bsp", "fire", "--mod", "valve"}).out, Not(HasSubstr("<- the game")));
}

} // namespace
} // namespace maplint::test
