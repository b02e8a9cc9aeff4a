#include "liblint/findings/rule.h"
#include "tests/support/rule_case.h"

#include "liblint/rules/all_rules.h"
#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

TEST_F(MapTest, JsonHasEveryFieldAndNullWhereNoneApplies) {
    put_map({a_catch("scantime=0")}, room_with_pit());
    nlohmann::json top = nlohmann::json::parse(run({"check", "maps/m.bsp", "--format", "json"}).out);
    top["findings"][0].erase("message");
    top["findings"][0].erase("help");
    top["maps"][0].erase("not_checked");

    EXPECT_EQ(
        top,
        nlohmann::json::parse(
            R"({"version": 1, "hidden": 0, "maps": [{"path": "maps/m.bsp", "game": "svencoop", "entities": 4}], "findings": [{"rule": "scantime-too-low",
        "severity": "error", "map": "maps/m.bsp", "file": "maps/m.bsp", "line": 12, "column": 1, "key": "scantime", "steps": null,
        "entity": {"index": 2, "classname": "trigger_fall_catch", "targetname": "catch", "origin": [400, 0, -100], "source": null},
        "occurrences": [{"file": "maps/m.bsp", "line": 12, "column": 1, "key": "scantime", "subject": null,
        "entity": {"index": 2, "classname": "trigger_fall_catch", "targetname": "catch", "origin": [400, 0, -100], "source": null}}]}]})"));
    put_map({"worldspawn"});
    const nlohmann::json finding =
        nlohmann::json::parse(run({"check", "maps/m.bsp", "--format", "json"}).out)["findings"][0];
    for (const char* field : {"line", "column", "key", "entity"}) {
        EXPECT_TRUE(finding.at(field).is_null()) << field;
    }
}

TEST_F(MapTest, CodeHostsGetTheFileAndLine) {
    put("maps/my, map.map", entities_of({"trigger_hurt dmg=5%"}));
    EXPECT_THAT(
        run({"check", "maps", "--format", "github"}).out,
        testing::StartsWith("::error file=maps/my%2C map.map,line=10,col=1,title=value-not-number::maps/my, "
                            "map.map:10: \"dmg\" is \"5%25\""));
    const nlohmann::json sarif = nlohmann::json::parse(run({"check", "maps", "--format", "sarif"}).out);
    EXPECT_EQ(sarif["version"], "2.1.0");
    EXPECT_EQ(sarif["runs"][0]["tool"]["driver"]["rules"].size(), all_rules().rules.size());
    EXPECT_EQ(
        sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"],
        nlohmann::json::parse(
            R"({"artifactLocation": {"uri": "maps/my%2C%20map.map"}, "region": {"startLine": 10, "startColumn": 1}})"));
}

TEST_F(MapTest, TheSummaryGivesBothCountsOfAFaultThatMapsShare) {
    put("scripts/maps/fall_catch.as", R"(void MapInit() { g_Game.PrecacheModel("models/gone.mdl"); })");
    put_map({});
    const std::string last_line =
        "Not checked: scripts (pass --script-api); classes (pass --fgd with sven-coop.fgd).\n";
    EXPECT_THAT(run({"check", "maps"}).out, testing::EndsWith("1 error in 1 map.\n" + last_line));
    fs::copy("maps/m.bsp", "maps/n.bsp");
    fs::copy("maps/m.cfg", "maps/n.cfg");
    EXPECT_EQ(check({"maps"}).size(), 2);
    EXPECT_THAT(run({"check", "maps"}).out, AllOf(HasSubstr("1 error in 2 maps."),
                                                  testing::EndsWith("as in JSON: 2 errors.\n" + last_line)));
}

TEST_F(MapTest, DepsShowsEachFileUnderWhatNeedsIt) {
    put_map({"item_generic targetname=box model=models/a.mdl", "monster_barney model=models/barney.mdl"});
    put("models/a.mdl", build_model({.events = {{5004, "gone.wav"}}}));
    EXPECT_THAT(run({"deps", "maps"}).out,
                AllOf(HasSubstr("  models/a.mdl  [.res]  \"model\" of item_generic \"box\"\n    "
                                "sound/gone.wav  [missing]  event sound\n"),
                      Not(HasSubstr("barney")), HasSubstr("1 stock; 1 missing")));
    const nlohmann::json files =
        nlohmann::json::parse(run({"deps", "maps", "--format", "json"}).out)["maps"][0]["files"];
    EXPECT_THAT(
        files,
        AllOf(
            Contains(nlohmann::json::parse(
                R"({"path": "sound/gone.wav", "status": "missing", "res": true, "package": true, "needed_by": ["event sound of models/a.mdl"]})")),
            Contains(nlohmann::json::parse(
                R"({"path": "models/barney.mdl", "status": "stock", "res": false, "package": false, "needed_by": ["\"model\" of monster_barney"]})"))));
}

TEST_F(MapTest, TraceShowsDelaysUseTypesAndActivators) {
    put_map({"func_button targetname=b target=mm", "multi_manager targetname=mm r=2#1 gone=0#2",
             "trigger_relay targetname=r target=mm delay=1"});
    EXPECT_EQ(run({"trace", "maps/m.bsp", "b"}).out, R"(func_button "b"
Fired or named by:
  nothing
Fires or names:
  -> multi_manager "mm"  [target: toggle; activator: the player]
    -> "gone" (no entity has this name)  [kill]
    -> trigger_relay "r"  [on after 2 s; activator: the player]
      -> multi_manager "mm"  [target: off after 1 s; activator: trigger_relay "r"] (see above)
)");
    EXPECT_THAT(
        run({"trace", "maps/m.bsp", "r"}).out,
        HasSubstr("  <- multi_manager \"mm\"  [on after 2 s; activator: varies]\n    <- func_button \"b\""));
    EXPECT_THAT(run({"trace", "maps/m.bsp", "nobody"}).status, 2);
}

TEST_F(MapTest, MapTextStaysTextInEveryOutput) {
    const std::string hostile = "\x1B[2J\n::error::x\r##[error]\xC2\x9B\xE9\\N<img>](";
    put_map({"{\"classname\" \"trigger_fall_catch\" \"targetname\" \"t\" \"watch\" \"" + hostile +
                 "\" \"sound\" \"" + hostile + ".wav\"}",
             "{\"classname\" \"::stop-commands::" + hostile + "\" \"target\" \"t\" \"k\" \"a.wav\"}"});
    for (const Strings& arguments : {Strings{"check"},
                                     {"check", "--format", "json"},
                                     {"check", "--format", "sarif"},
                                     {"check", "--format", "github"},
                                     {"deps"},
                                     {"deps", "--format", "json"},
                                     {"sync", "--check"},
                                     {"trace", "t"},
                                     {"trace", "t", "--format", "dot"}}) {
        Strings command = arguments;
        command.insert(command.begin() + 1, "maps/m.bsp");
        const std::string out = run(command).out;
        EXPECT_FALSE(out.empty());
        EXPECT_EQ(out.find_first_of("\x1B\r\x9B\xE9"), std::string::npos) << out;
        EXPECT_THAT(out, Not(HasSubstr("##[")));
        for (const std::string_view line : lines(out)) {
            EXPECT_TRUE(!trim(line).starts_with("::") || contains(line, " file=maps/m.bsp,title=")) << line;
        }
        EXPECT_TRUE((command.back() != "json" && command.back() != "sarif") || nlohmann::json::accept(out));
    }
    run({"trace", "maps/m.bsp", "t", "--format", "dot", "-o", "t.dot"});
    EXPECT_THAT(shell("dot -Tsvg t.dot").out, AllOf(HasSubstr("\\N&lt;img&gt;"), Not(HasSubstr("Warning"))));
}

TEST_F(MapTest, ColourShowsOnlyOnATerminalAndNotWithNoColor) {
    put_map({"trigger_hurt"});
    const auto on_terminal = [](const std::string& variables) {
        return shell("env -u NO_COLOR TERM=xterm " + variables +
                     " script -qec \"'" MAPLINT_PROGRAM "' check maps\" /dev/null </dev/null")
            .out;
    };
    EXPECT_THAT(on_terminal(""), AllOf(HasSubstr("\x1B[1;33mwarning"), HasSubstr("Checking 1/")));
    EXPECT_THAT(on_terminal("NO_COLOR=1"), AllOf(HasSubstr("warning"), Not(HasSubstr("\x1B"))));
    EXPECT_THAT(shell("'" MAPLINT_PROGRAM "' check maps").out,
                AllOf(Not(HasSubstr("\x1B")), Not(HasSubstr("Checking"))));
}

TEST_F(MapTest, ABrushEntityIsFoundAtItsBrushes) {
    BspPlan plan;
    plan.models.push_back({{{{-4000, 0, 0}, {-3900, 100, 100}}}});
    plan.models.push_back({{{{-8, -8, 0}, {8, 8, 100}}}});
    put_map({"func_button model=*1 origin=100_0_0 master=a", "func_button model=*2 origin=100_0_0 master=b"},
            plan);
    EXPECT_THAT(run({"check", "maps", "--notes"}).out,
                AllOf(HasSubstr("func_button at -3850 50 50"), HasSubstr("func_button at 100 0 0")));
}

TEST_F(MapTest, EverySarifResultHasARegionInCharacters) {
    put_map({"{\"classname\" \"func_tracktrain\" \"message\" \"\xD1\x8F\" \"target\" \"gone\"}",
             "ambient_generic message=a.wav", "path_track targetname=Gone"});
    put("sound/a.wav");
    const nlohmann::json sarif =
        nlohmann::json::parse(run({"check", "maps", "--format", "sarif", "--ignore", "brush-missing"}).out)
            .at("runs")
            .at(0);
    EXPECT_EQ(sarif.at("columnKind"), "unicodeCodePoints");
    std::vector<int> columns;
    for (const nlohmann::json& result : sarif.at("results")) {
        const nlohmann::json& region = result.at("locations").at(0).at("physicalLocation").at("region");
        EXPECT_GE(region.at("startLine").get<int>(), 1);
        columns.push_back(region.at("startColumn"));
    }
    EXPECT_THAT(columns, UnorderedElementsAre(1, 46));
}

TEST_F(MapTest, AHugeTraceIsCutShortAndSaysSo) {
    Strings managers;
    for (int number = 0; number < 400; ++number) {
        managers.push_back("multi_manager targetname=m" + std::to_string(number));
        for (int other = 0; other < 60; ++other) {
            managers.back() +=
                " m" + std::to_string((number + (other * other)) % 400) + "#" + std::to_string(other) + "=1";
        }
    }
    put_map(managers);
    const Ran ran = run({"trace", "maps/m.bsp", "multi_manager"});
    EXPECT_THAT(ran.out, testing::EndsWith("a trace shows at most 20000 lines\n"));
    EXPECT_LT(lines(ran.out).size(), 20'200);
    EXPECT_THAT(run({"trace", "maps/m.bsp", "m1", "--format", "dot"}).err,
                HasSubstr("at most 20000 are drawn"));
}

TEST_F(MapTest, EachRuleInSarifHasAFullDescriptionThatGitHubTakes) {
    put_map({});
    const nlohmann::json top = nlohmann::json::parse(run({"check", "maps", "--format", "sarif"}).out);
    for (const nlohmann::json& rule : top.at("runs").at(0).at("tool").at("driver").at("rules")) {
        EXPECT_THAT(rule.at("fullDescription").at("text").get<std::string>(),
                    testing::SizeIs(AllOf(testing::Gt(20), testing::Le(1024))))
            << rule.at("id");
    }
}

} // namespace
} // namespace maplint::test
