#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class Leaks : public MapTest {
public:
    static std::vector<Found> found(const Strings& entities, const BspPlan& plan) {
        put_map(entities, plan);
        return check_map({"--notes", "--select", "map-leaked,map-unfinished"});
    }

    static BspPlan without_ceiling() {
        BspPlan plan{.lighting_size = 0, .has_visibility = false, .leaks = true};
        plan.models[0].pop_back();
        return plan;
    }
};

TEST_F(Leaks, HideTheUnfinishedCompileAndShowTheWayToTheHole) {
    put("maps/m.pts");
    const std::vector<Found> findings = found({}, without_ceiling());
    EXPECT_THAT(kinds(findings), ElementsAre("error map-leaked"));
    EXPECT_THAT(texts(findings), AllOf(HasSubstr("no wall above info_player_deathmatch at -400 -400 40"),
                                       HasSubstr("load maps/m.pts")));
}

TEST_F(Leaks, NameTheEntityOutside) {
    EXPECT_THAT(texts(found({"light targetname=far origin=900_0_64"}, {.leaks = true})),
                HasSubstr("light \"far\" at 900 0 64 is outside"));
}

TEST_F(Leaks, AreAWarningInAMapWithLight) {
    EXPECT_THAT(kinds(found({}, {.leaks = true})), ElementsAre("warning map-leaked"));
    EXPECT_THAT(kinds(found({}, {.lighting_size = 1, .leaks = true})), ElementsAre("error map-leaked"));
}

TEST_F(Leaks, TheSkyIsNoHole) {
    BspPlan plan{.leaks = true};
    plan.models[0].back().contents = sky;
    EXPECT_THAT(texts(found({}, plan)), AllOf(HasSubstr("has a leak"), Not(HasSubstr("no wall"))));
}

TEST_F(Leaks, AnEntityAddedOutsideASealedMapIsNone) {
    EXPECT_THAT(found({"trigger_relay origin=900_0_64"}, {}), IsEmpty());
}

TEST_F(Leaks, AnUnfinishedCompileMattersOnlyInARelease) {
    EXPECT_THAT(texts(found({}, {.has_visibility = false})),
                HasSubstr("no data from VIS, so it may run slowly\n"));
    EXPECT_THAT(kinds(found({}, {.lighting_size = 1})), ElementsAre("note map-unfinished"));
    EXPECT_THAT(kinds(found({}, {.lighting_size = 0})), ElementsAre("note map-unfinished"));
    EXPECT_THAT(run({"pack", "maps/m.bsp", "-o", "m.zip"}).out,
                HasSubstr("warning: the map has no data from RAD"));
    EXPECT_THAT(kinds(check({"m.zip"})), ElementsAre("warning map-unfinished"));
}

} // namespace
} // namespace maplint::test
