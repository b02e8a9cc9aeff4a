#include "tests/support/program.h"
#include "tools/maplint/windows_arguments.h"

namespace maplint::test {
namespace {

TEST(CommandLine, HelpFitsAScreen) {
    for (const std::string command :
         {"help", "check", "sync", "pack", "fgd", "deps", "trace", "report", "explain", "init", "stock"}) {
        const Ran ran = run(command == "help" ? Strings{"--help"} : Strings{command, "--help"});
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.out, HasSubstr("Example"));
        // The height of a new console window on Windows.
        EXPECT_LE(lines(ran.out).size(), 30) << command;
        EXPECT_THAT(lines(ran.out), testing::Each(testing::SizeIs(testing::Le(80))));
    }
}

TEST(CommandLine, WrongUsageExitsWithTwo) {
    for (const Strings& arguments : {Strings{},
                                     {"chekc"},
                                     {"check"},
                                     {"check", "a", "--format", "xml"},
                                     {"pack", "a"},
                                     {"explain", "nothing"}}) {
        const Ran ran = run(arguments);
        EXPECT_EQ(ran.status, 2);
        EXPECT_TRUE(ran.out.empty() && !ran.err.empty());
    }
    EXPECT_THAT(run({"explain", "watch-missing"}).out, testing::StartsWith("watch-missing (error)"));
}

TEST(CommandLine, AWindowsUserGetsTheHelpAsUsual) {
    EXPECT_EQ(run({"check", "/?"}).out, run({"check", "--help"}).out);
}

TEST(CommandLine, ABackslashEscapesNoQuote) {
    EXPECT_THAT(split_windows_arguments(R"(a.exe  --game "C:\Sven Co-op\" --strict "C:\my maps\"/m "")"),
                ElementsAre("a.exe", "--game", "C:\\Sven Co-op\\", "--strict", "C:\\my maps\\/m", ""));
}

} // namespace
} // namespace maplint::test
