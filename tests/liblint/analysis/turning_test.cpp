#include "tests/support/hall.h"
#include "tests/support/program.h"
#include "tests/support/warp.h"

#include <random>

namespace maplint::test {
namespace {

class Turning : public testing::TestWithParam<const char*> {};

TEST_P(Turning, ByAnyAngleAndOnASlopeChangesNoFindingAndNoRoute) {
    const Scratch scratch;
    const std::string path = MAPLINT_SOURCE "/tests/play/maps/" + std::string(GetParam());
    put("maps/m.cfg", contents(path + ".cfg"));
    const auto outcome_at = [&](const Warp& warp) {
        put("maps/m.bsp", turned_map(path + ".bsp", warp));
        const std::string scripts = MAPLINT_SOURCE "/tests/play";
        Strings outcome =
            kinds(check({"maps/m.bsp", "--root", ".", "--root", scripts, "--select", play_rules}));
        const std::string route = run({"route", "maps/m.bsp", "--root", ".", "--root", scripts}).out;
        outcome.emplace_back(contains(route, ": shown: ") ? "shown" : "not shown");
        return outcome;
    };
    const Strings straight = outcome_at({});
    ASSERT_THAT(straight, Not(ElementsAre("not shown")));
    std::mt19937 random(static_cast<unsigned>(std::string_view(GetParam()).size()));
    for (int turn = 0; turn < 4; ++turn) {
        const double yaw = static_cast<double>(random() % 3'600) / 10;
        const double slope = turn * (random() % 2 == 0 ? 0.01 : -0.01);
        EXPECT_EQ(outcome_at({yaw, slope}), straight) << yaw << " " << slope;
    }
}

INSTANTIATE_TEST_SUITE_P(Courses, Turning,
                         testing::Values("crossing", "ditch_no_ladder", "catch_deleted", "moat",
                                         "gap_too_wide", "crawl_too_low", "ditch_shallow",
                                         "door_shuts_spawns_stay", "lift_stays_up"));

} // namespace
} // namespace maplint::test
