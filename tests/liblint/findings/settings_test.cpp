#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class Faulty : public MapTest {
public:
    Faulty() { put_map(faults, room_with_pit()); }

    static Strings with_config(const std::string& text, const Strings& flags = {}) {
        put("maplint.toml", "version = 1\n" + text);
        return kinds(check_map(flags));
    }

    Strings faults{a_catch("scantime=0"), "trigger_teleport model=*1 targetname=b target=caf\xE9",
                   "trigger_hurt"};
};

TEST_F(Faulty, FlagsChooseRules) {
    EXPECT_THAT(kinds(check_map({"--ignore", "scantime-too-low,hurt-no-effect"})),
                ElementsAre("warning target-missing"));
    EXPECT_THAT(kinds(check_map({"--select", "hurt-no-effect"})), ElementsAre("warning hurt-no-effect"));
    EXPECT_EQ(run({"check", "--ignore", "scantime-too-low", "maps"}).status, 0);
    EXPECT_EQ(run({"check", "--ignore", "scantime-too-low", "maps", "--strict"}).status, 1);
    EXPECT_THAT(run({"check", "maps", "--ignore", "target-mising"}).err,
                HasSubstr("did you mean \"target-missing\""));
}

TEST_F(Faulty, TheConfigSetsSeveritiesAndFlagsWin) {
    const std::string config =
        "[severity]\nscantime-too-low = 'off'\ntarget-missing = 'error'\nhurt-no-effect = 'note'";
    EXPECT_THAT(with_config(config), ElementsAre("error target-missing"));
    EXPECT_THAT(with_config(config, {"--select", "scantime-too-low"}), ElementsAre("error scantime-too-low"));
    put("maplint.toml", "stock = 'gone.txt'");
    EXPECT_EQ(run({"check", "maps"}).status, 2);
    EXPECT_EQ(run({"check", "maps", "--stock", "resguy_default_content.txt"}).status, 1);
}

TEST_F(Faulty, IgnoresMatchByRuleMapAndEntity) {
    EXPECT_THAT(with_config("[[ignore]]\nentities = ['cat*', 'trigger_hurt']\nmaps = 'M'"),
                ElementsAre("warning target-missing"));
    EXPECT_EQ(with_config("[[ignore]]\nmaps = ['other']", {"--notes"}).size(), 3);
    EXPECT_THAT(with_config("[[ignore]]\nrules = ['target-missing']\nentities = ['other']", {"--notes"}),
                AllOf(Contains("warning target-missing"), Contains("note ignore-unused")));
}

TEST_F(Faulty, AWrongConfigNamesItsLineAndTheCure) {
    const Keys rows{{"gmae = 'x'", "maplint.toml:1:1: there is no setting \"gmae\"; did you mean \"game\"?"},
                    {"[[ignore]]\nrule = 'syntax'", "did you mean \"rules\""},
                    {"[severity]\nsyntx = 'off'", "did you mean \"syntax\""},
                    {"[severity]\nsyntax = 'fatal'", "not a severity"},
                    {"game = \"C:\\Games\"", "single quotes"},
                    {"game = \"C:\\temp\"", "single quotes"},
                    {"roots = [1]", "text in quotes"},
                    {"[[ignore]]", "every finding"},
                    {"version = 2", "newer"}};
    for (const auto& [text, words] : rows) {
        put("maplint.toml", text);
        const Ran ran = run({"check", "maps"});
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr(words));
    }
}

TEST_F(MapTest, TheFgdsOfTheFlagAndOfTheConfigBothCount) {
    put_map({});
    put("a.fgd", "@PointClass = a [ x( ]");
    put("b.fgd", "@PointClass = b [ x( ]");
    put("maplint.toml", "fgds = ['a.fgd']");
    Strings files;
    std::ranges::transform(check_map({"--fgd", "b.fgd", "--fgd", "a.fgd"}), std::back_inserter(files),
                           &Found::file);
    EXPECT_THAT(files, ElementsAre(testing::EndsWith("a.fgd"), "b.fgd"));
}

TEST_F(MapTest, InitStoresNoPathThatCannotBeRead) {
    for (const char* flag : {"--stock", "--fgd", "--script-api", "--root", "--game"}) {
        const Ran ran = run({"init", flag, "nope"});
        EXPECT_EQ(ran.status, 2) << flag;
        EXPECT_THAT(ran.err, HasSubstr("nope: "));
        EXPECT_FALSE(fs::exists("maplint.toml")) << flag;
    }
}

TEST_F(Faulty, InitWritesAConfigWhoseExamplesAreValid) {
    ASSERT_EQ(run({"init", "--stock", "resguy_default_content.txt"}).status, 0);
    EXPECT_EQ(run({"init"}).status, 2);
    std::string text = contents("maplint.toml");
    EXPECT_THAT(text, HasSubstr("\nstock = 'resguy_default_content.txt'"));
    for (const char* start : {"[", "target-missing", "rules", "maps =", "entities", "reason", "\"mymap"}) {
        text = replace_all(text, std::string("\n# ").append(start), std::string("\n").append(start));
    }
    put("maplint.toml", text);
    EXPECT_THAT(kinds(check_map()), ElementsAre("error scantime-too-low", "warning hurt-no-effect"));
}

TEST_F(Faulty, ABaselineFromASourceHoldsForItsBspAndSurvivesEdits) {
    put("maps/m.map", entities_of(faults));
    ASSERT_EQ(run({"check", "maps/m.map", "--write-baseline", "old.json"}).status, 0);
    std::ranges::reverse(faults);
    faults.insert(faults.begin(), "light");
    put_map(faults, room_with_pit());
    EXPECT_THAT(check_map({"--baseline", "old.json", "--notes"}), IsEmpty());

    faults.back() = "trigger_teleport model=*1 target=fresh";
    faults.emplace_back("trigger_hurt");
    put_map(faults, room_with_pit());
    const std::vector<Found> findings =
        check_map({"--baseline", "old.json", "--notes", "--ignore", "pit-no-way-out"});
    EXPECT_THAT(kinds(findings),
                ElementsAre("warning hurt-no-effect", "warning target-missing", "note ignore-unused"));
    EXPECT_THAT(texts(findings), AllOf(HasSubstr("fresh"), Not(HasSubstr("caf"))));
}

TEST_F(Faulty, WritingABaselineLosesNothing) {
    put("maps/n.bsp", contents("maps/m.bsp"));
    run({"check", "maps/n.bsp", "--write-baseline", "old.json"});
    run({"check", "maps/m.bsp", "--write-baseline", "old.json"});
    EXPECT_THAT(check({"maps", "--baseline", "old.json"}), IsEmpty());
    EXPECT_EQ(run({"check", "maps", "--write-baseline", "maps/m.cfg"}).status, 2);
    EXPECT_EQ(contents("maps/m.cfg"), "map_script fall_catch\n");
    // The second was found by fuzzing.
    for (const char* text : {R"({"version": 3})", R"({"version": 4e63})"}) {
        put("new.json", text);
        EXPECT_THAT(run({"check", "maps", "--baseline", "new.json"}).err, HasSubstr("newer"));
    }
}

TEST_F(Faulty, WritingABaselineKeepsTheEntriesOfRulesThatDidNotRun) {
    put("a.fgd", "@PointClass = a [ x( ]");
    const Strings write{"check", "maps", "--fgd", "a.fgd", "--write-baseline", "b.json"};
    run(write);
    const std::string whole = contents("b.json");
    for (const Strings& narrower :
         std::vector<Strings>{{"--select", "target-missing"}, {"--ignore", "hurt-no-effect,syntax"}}) {
        Strings arguments = write;
        arguments.insert(arguments.end(), narrower.begin(), narrower.end());
        run(arguments);
        EXPECT_EQ(contents("b.json"), whole);
    }
    put_map({});
    run({"check", "maps", "--select", "target-missing", "--write-baseline", "b.json"});
    EXPECT_THAT(whole, HasSubstr("target-missing"));
    EXPECT_THAT(contents("b.json"),
                AllOf(Not(HasSubstr("target-missing")), HasSubstr("hurt-no-effect"), HasSubstr("a.fgd")));
}

TEST_F(MapTest, EntriesOfNoMapGoWithARunThatCoversThem) {
    put_map({});
    put("a.fgd", "@PointClass = a [ x( ]");
    write_raw_archive("wrapped.zip", {{"v1/maps/m.bsp", contents("maps/m.bsp")}});
    write_raw_archive("plain.zip", {{"maps/m.bsp", contents("maps/m.bsp")}});
    run({"check", "wrapped.zip", "--fgd", "a.fgd", "--write-baseline", "b.json"});
    EXPECT_THAT(contents("b.json"), AllOf(HasSubstr("a.fgd"), HasSubstr("package-layout")));
    run({"check", "maps", "--write-baseline", "b.json"});
    EXPECT_THAT(contents("b.json"), AllOf(Not(HasSubstr("a.fgd")), HasSubstr("package-layout")));
    run({"check", "plain.zip", "--write-baseline", "b.json"});
    EXPECT_THAT(contents("b.json"), Not(HasSubstr("package-layout")));
}

TEST_F(MapTest, RunsThatWriteOneBaselineAtOnceLoseNoMap) {
    put_map({"trigger_teleport model=*1 target=gone"});
    std::string all_at_once;
    for (const char letter : std::string("abcdefgh")) {
        const std::string map = std::string("maps/") + letter + ".bsp";
        fs::copy_file("maps/m.bsp", map);
        all_at_once += "'" MAPLINT_PROGRAM "' check --write-baseline b.json " + map + " & ";
    }
    shell(all_at_once + "wait");
    EXPECT_THAT(kinds(check({"maps/?.bsp", "--baseline", "b.json"})), ElementsAre("warning target-missing"));
}

} // namespace
} // namespace maplint::test
