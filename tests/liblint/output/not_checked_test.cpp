#include "liblint/analysis/play/play.h"
#include "liblint/jobs/session.h"
#include "tests/support/rule_case.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

/// A map with a script, and with all that a full check needs.
class LeftOut : public MapTest {
public:
    LeftOut() {
        put(game_fgd().first, game_fgd().second);
        put("outputdocs.txt", small_api());
        put("scripts/maps/fall_catch.as", "void MapInit() {}");
        put_map({});
    }

    static nlohmann::json json_of(Strings arguments) {
        arguments.insert(arguments.begin(), {"check", "--format", "json"});
        return nlohmann::json::parse(run(arguments).out);
    }

    static Strings parts_of(const std::string& map) {
        Strings parts;
        const nlohmann::json top = json_of({map});
        for (const nlohmann::json& gap : top.at("maps").at(0).at("not_checked")) {
            parts.push_back(gap.at("what"));
            EXPECT_NE(gap.at("why"), "");
        }
        return parts;
    }

    static std::string last_line(const Strings& arguments) {
        return std::string(lines(run(arguments).out).back());
    }
};

TEST_F(LeftOut, NothingIsSaidAfterAFullCheck) {
    EXPECT_EQ(run({"check", "maps/m.bsp"}).out, "No problems in 1 map.\n");
    EXPECT_THAT(parts_of("maps/m.bsp"), IsEmpty());
    EXPECT_EQ(json_of({"maps/m.bsp"}).at("hidden"), 0);
}

TEST_F(LeftOut, EachPartComesWithItsStep) {
    put("maps/m.map", entities_of({}));
    for (const char* file : {"outputdocs.txt", "sven-coop.fgd", "resguy_default_content.txt"}) {
        fs::remove(file);
    }
    EXPECT_THAT(parts_of("maps/m.map"), ElementsAre("geometry", "play", "scripts", "classes", "stock"));
    const std::string line = "Not checked: geometry (check the .bsp); play (check the .bsp); scripts (pass "
                             "--script-api); classes (pass "
                             "--fgd with sven-coop.fgd); stock files (pass --game or --stock).";
    EXPECT_EQ(last_line({"check", "maps/m.map"}), line);
    EXPECT_EQ(last_line({"check", "maps/m.map", "--format", "github"}), line);
    EXPECT_THAT(run({"check", "maps/m.map", "--format", "sarif"}).out, HasSubstr(line));
    EXPECT_THAT(last_line({"audit", "."}), testing::StartsWith("Not checked: scripts"));
}

TEST_F(LeftOut, ScriptsCountOnlyWhereTheMapHasSome) {
    put("maps/m.cfg", "map_script HLSP");
    EXPECT_EQ(last_line({"check", "maps"}), "Not checked: scripts (pass --game).");
    put("maps/m.cfg", "map_script gone");
    EXPECT_EQ(last_line({"check", "maps", "--notes"}),
              "Not checked: play (look for pits yourself, since a script was "
              "not read); scripts (add the missing script).");
    put("maps/m.cfg", "");
    fs::remove("outputdocs.txt");
    EXPECT_THAT(parts_of("maps/m.bsp"), IsEmpty());
}

TEST_F(LeftOut, ACatchWhoseLineIsNotKnownIsNamed) {
    put_map({"monster_barney targetname=guard origin=200_0_0",
             "trigger_fall_catch watch=guard target=guard offset=-64"});
    EXPECT_THAT(last_line({"check", "maps"}), HasSubstr("play (try the catch in the game)"));
}

TEST_F(LeftOut, ItSaysHowManyOfTheMaps) {
    put("maps/source.map", entities_of({}));
    EXPECT_EQ(last_line({"check", "maps"}),
              "Not checked: geometry of 1 map (check the .bsp); play of 1 map (check the .bsp).");
}

TEST_F(LeftOut, AFindingIsHiddenOnlyWithAllItsOccurrences) {
    const Strings two_findings{"worldspawn skyname=gone", "info_player_deathmatch origin=0_0_40",
                               "trigger_teleport model=*1 targetname=a target=gone",
                               "trigger_teleport model=*1 targetname=b target=gone"};
    put_map(two_findings);
    ASSERT_THAT(kinds(check_map()), ElementsAre("error file-missing", "warning target-missing"));
    EXPECT_EQ(json_of({"maps", "--ignore", "file-missing"}).at("hidden"), 1);
    EXPECT_EQ(json_of({"maps", "--select", "file-missing"}).at("hidden"), 0);

    put("maplint.toml", "[[ignore]]\nentities = ['a']");
    EXPECT_EQ(json_of({"maps"}).at("hidden"), 0);
    put("maplint.toml", "[[ignore]]\nentities = ['a', 'b']");
    EXPECT_EQ(json_of({"maps"}).at("hidden"), 1);
    put("maplint.toml", "[severity]\ntarget-missing = 'off'");
    EXPECT_EQ(json_of({"maps"}).at("hidden"), 0);
    fs::remove("maplint.toml");

    run({"check", "maps", "--notes", "--write-baseline", "b.json"});
    EXPECT_EQ(run({"check", "maps", "--notes", "--baseline", "b.json"}).out,
              "No problems in 1 map.\nNot checked: 2 findings hidden by ignores or the baseline.\n");
}

TEST_F(LeftOut, TheReportSaysWhichRulesRan) {
    run({"report", "maps/m.bsp", "--select", "key-unknown", "-o", "m.html"});
    EXPECT_THAT(contents("m.html"), HasSubstr("Checked: only the rule key-unknown."));
    put("maplint.toml", "[severity]\ntarget-missing = 'off'\n");
    run({"report", "maps/m.bsp", "-o", "m.html"});
    EXPECT_THAT(contents("m.html"), HasSubstr("; without the rule target-missing."));
}

TEST_F(LeftOut, PlayIsLeftOutOfEverySource) {
    put("maps/m.map", entity("worldspawn") + entity("info_player_deathmatch"));
    EXPECT_THAT(last_line({"check", "maps/m.map"}), HasSubstr("play (check the .bsp)"));
}

TEST_F(LeftOut, PitsThatWereNotLookedForAreSaid) {
    put("maps/m.cfg", "map_script fall_catch\nweapon_gauss\n");
    // The map ends by itself, so a pit in it would be a note.
    EXPECT_THAT(parts_of("maps/m.bsp"), IsEmpty());
    EXPECT_THAT(last_line({"check", "maps/m.bsp", "--notes"}), HasSubstr("play (look for pits yourself"));
}

TEST(SkippedWork, ASearchPastItsLimitIsNoted) {
    const Scratch scratch;
    put("m.bsp", build_bsp({entities_of({})}));
    const Request request{.paths = {"m.bsp"}};
    const auto quiet = [](std::string_view) {};
    Session session(request, {quiet, quiet});
    const MapTask task = session.only_task();
    const MapFile file = read_map_of(task);
    const MapFacts facts(task.site, file);
    within_limits(facts.play(), [](const Search&) -> int { throw TooLarge(limits::play_steps.excess()); });
    EXPECT_THAT(collect(find_not_checked(facts), &NotChecked::step),
                Contains(HasSubstr("stopped at its limit")));
}

} // namespace
} // namespace maplint::test
