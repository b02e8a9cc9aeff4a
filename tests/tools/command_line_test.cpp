#include "tests/support/program.h"
#include "tools/maplint/windows_start.h"

namespace maplint::test {
namespace {

TEST(CommandLine, HelpFitsAScreen) {
    for (const std::string command : {"help", "check", "sync", "pack", "fgd", "deps", "audit", "fire",
                                      "trace", "report", "explain", "init", "stock"}) {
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

TEST_F(MapTest, APathAloneIsChecked) {
    put_map({"trigger_hurt"});
    for (const char* path : {"maps/m.bsp", "maps/m", "maps", "."}) {
        const Ran ran = run({path, "--strict"});
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, run({"check", path}).out);
    }
    EXPECT_THAT(run({"gone.bsp"}).err, HasSubstr("no such file"));
    EXPECT_THAT(run({"chekc", "maps"}).err, HasSubstr("did you mean \"check\""));
    fs::create_directory("explain");
    EXPECT_THAT(run({"explain"}).out, HasSubstr("watch-missing"));
}

TEST(CommandLine, InitSetsUpEachEditor) {
    const Scratch scratch;
    put("Sven Co-op/svencoop/sound/a.wav");
    put("Sven Co-op/svencoop_addon/sound/b.wav");
    fs::create_directory("sources");
    fs::current_path("sources");
    const Ran ran = run({"init"}, {scratch.path() / "Sven Co-op"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(contents("maplint.toml"), HasSubstr("\ngame = '" + to_utf8(scratch.path() / "Sven Co-op")));
    EXPECT_EQ(contents("fall_catch.fgd"), run({"fgd"}).out);
    EXPECT_THAT(ran.out, AllOf(HasSubstr(to_utf8(scratch.path() / "sources/fall_catch.fgd")),
                               HasSubstr(to_utf8(program_path()))));
    const std::string manual = contents(MAPLINT_SOURCE "/docs/editors.md");
    std::size_t steps = 0;
    for (const std::string_view line : lines(ran.out)) {
        if (contains(line, " check ")) {
            EXPECT_THAT(manual, HasSubstr(line.substr(line.find("check"))));
            ++steps;
        }
    }
    EXPECT_EQ(steps, 6);

    put("fall_catch.fgd", "mine");
    const Ran again = run({"init"});
    EXPECT_EQ(again.status, 2);
    EXPECT_THAT(again.out, HasSubstr("J.A.C.K."));
    EXPECT_EQ(contents("fall_catch.fgd"), "mine");
}

TEST(CommandLine, AWindowsUserGetsTheHelpAsUsual) {
    EXPECT_EQ(run({"check", "/?"}).out, run({"check", "--help"}).out);
}

TEST(CommandLine, ABackslashEscapesNoQuote) {
    EXPECT_THAT(split_windows_arguments(R"(a.exe  --game "C:\Sven Co-op\" --strict "C:\my maps\"/m "")"),
                ElementsAre("a.exe", "--game", "C:\\Sven Co-op\\", "--strict", "C:\\my maps\\/m", ""));
}

TEST_F(MapTest, PackAndReportNameTheirOutputAfterTheMap) {
    put_map({});
    EXPECT_THAT(run({"pack", "maps/m.bsp"}).out, HasSubstr("Wrote m.zip"));
    put("m.zip", "the last release");
    const Ran refused = run({"pack", "maps/m"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("pass -o m.zip"));
    EXPECT_EQ(contents("m.zip"), "the last release");
    EXPECT_EQ(run({"pack", "maps", "-o", "m.zip"}).status, 0);

    EXPECT_THAT(run({"report", "maps/m.bsp"}).out, HasSubstr("Wrote m.html"));
    EXPECT_THAT(run({"report", "maps/m.bsp", "--select", "syntax"}).out, HasSubstr("Wrote m.html"));
    put("m.html", "<p>The mapper's own page</p>");
    EXPECT_EQ(run({"report", "maps/m.bsp"}).status, 2);
    EXPECT_EQ(contents("m.html"), "<p>The mapper's own page</p>");
}

} // namespace
} // namespace maplint::test
