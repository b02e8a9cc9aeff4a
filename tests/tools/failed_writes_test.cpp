#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST_F(MapTest, AFailedWriteNamesItsCauseAndLeavesTheOldFile) {
    put_map({});
    for (const auto& [command, file] : Keys{{"pack maps/m.bsp -o", "old.zip"},
                                            {"pack maps/m.bsp -o", "old.7z"},
                                            {"report maps/m.bsp -o", "old.html"},
                                            {"fgd -o", "old.fgd"},
                                            {"check maps/m.bsp --write-baseline", "old.json"}}) {
        SCOPED_TRACE(file);
        const std::string line =
            std::string("'" MAPLINT_PROGRAM "' ").append(command).append(" ").append(file);
        ASSERT_EQ(shell(line).status, 0);
        const std::string old = contents(file);
        const Strings names = names_in(".");
        const Ran ran = shell("ulimit -f 0; " + line);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.out, AllOf(HasSubstr(file + ": cannot be written"), HasSubstr("File too large")));
        EXPECT_EQ(contents(file), old);
        EXPECT_EQ(names_in("."), names);
    }
}

} // namespace
} // namespace maplint::test
