#include "tests/support/program.h"
#include "tests/support/server.h"
#include "tests/support/shapes.h"

namespace maplint::test {
namespace {

class Limits : public testing::TestWithParam<Excess> {};

TEST_P(Limits, AreNamedWhenPassed) {
    const Scratch scratch;
    const Ran ran = run(arguments_for(GetParam().command, GetParam().write()));
    const bool is_finding = GetParam().is_finding;
    EXPECT_EQ(ran.status, is_finding ? 0 : 2);
    EXPECT_THAT(is_finding ? ran.out : ran.err, HasSubstr(GetParam().limit));
}

INSTANTIATE_TEST_SUITE_P(All, Limits, testing::ValuesIn(excesses()),
                         [](const auto& excess) { return excess.param.name; });

// svencooprpg2 has dozens of triggers that each fill the whole map.
TEST(WideTriggers, LeaveAMapUnderTheLimits) {
    const Scratch scratch;
    const Ran ran =
        run(check_arguments(write_pillars_inside(2'000, "trigger_multiple target=game_playerleave")));
    EXPECT_EQ(ran.status, 0) << ran.err;
    EXPECT_THAT(ran.out, Not(HasSubstr("limit of")));
}

class Shapes : public testing::TestWithParam<Shape> {};

TEST_P(Shapes, AreJudgedRightly) {
    const Scratch scratch;
    const Ran ran = run(arguments_for(GetParam().command, GetParam().write(1)));
    EXPECT_NE(ran.status, 2) << ran.err;
    EXPECT_TRUE(contains(ran.out + ran.err, GetParam().expected)) << ran.out.substr(0, 2000);
}

INSTANTIATE_TEST_SUITE_P(All, Shapes, testing::ValuesIn(slow_shapes()),
                         [](const auto& shape) { return shape.param.name; });

// The benchmark would otherwise time maps on which rules give up early.
TEST(GeneratedServer, HasWholeAndSealedMaps) {
    const Scratch scratch;
    write_server(12);
    const Strings found = kinds(check({"svencoop_addon", "--notes"}));
    EXPECT_THAT(found, Contains(HasSubstr("file-missing")));
    EXPECT_THAT(found, Not(Contains(testing::AnyOf(HasSubstr("syntax"), HasSubstr("map-leaked")))));
}

TEST(Parallel, GivesTheOutputOfOneThread) {
    const Scratch scratch;
    write_server(16);
    for (const Strings& command :
         {Strings{"check", "--notes"}, Strings{"sync", "--check"}, Strings{"deps"}}) {
        const auto output = [&](const char* jobs) {
            Strings arguments = command;
            arguments.insert(arguments.end(), {"svencoop_addon", "--jobs", jobs});
            return run(arguments).out;
        };
        const std::string alone = output("1");
        EXPECT_TRUE(contains(alone, "camp1_15"));
        EXPECT_TRUE(output("8") == alone) << command[0];
    }
}

} // namespace
} // namespace maplint::test
