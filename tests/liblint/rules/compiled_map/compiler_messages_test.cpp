#include "tests/support/rule_case.h"
#include "tests/support/source_room.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

std::string stage_log(const std::string& program, const std::string& text = "",
                      const std::string& arguments = "") {
    return fmt::format("-----  BEGIN  {0} -----\nCommand line: {0} m {2}\n{1}\n-----   END   {0} -----\n",
                       program, text, arguments);
}

constexpr const char* leak_error = "hlbsp: Error: \n  A LEAK was found.\n";

/// A source in src/, which is compiled there or in the game's maps/. Each file is written ten seconds after
/// the last.
class Compiles : public MapTest {
public:
    Compiles() {
        EditorPlan plan = source_room();
        plan.world.brushes.push_back(crate_of());
        source = build_map(plan);
        put("m.wad", build_wad({"wall"}));
        write("src/m.map", source);
    }

    void write(const std::string& path, const std::string& bytes) {
        put(path, bytes);
        fs::last_write_time(path, time += std::chrono::seconds(10));
    }

    void wait_an_hour() { time += std::chrono::hours(1); }
    static std::string unlit() { return build_bsp({.entities = entities_of({}), .lighting_size = 0}); }
    static std::string lit() { return build_bsp({entities_of({})}); }
    static std::vector<Found> found(const std::string& path) { return check({path, "--root", "."}); }

    std::string source;
    fs::file_time_type time = fs::file_time_type::clock::now() - std::chrono::hours(24);
};

TEST_F(Compiles, AFailedCsgShowsWhicheverFormIsNamed) {
    write("maps/m.map", source);
    write("maps/m.err", "hlcsg: Error: Entity 0, Brush 6: outside world(+/-4096)\n\nhlcsg: Error: second\n");
    for (const char* path : {"maps/m", "maps/m.map", "maps/m.bsp", "src/m", "src/m.map", "maps"}) {
        const std::vector<Found> findings = found(path);
        ASSERT_THAT(kinds(findings), ElementsAre("error compile-failed")) << path;
        EXPECT_THAT(findings[0].text,
                    AllOf(HasSubstr("hlcsg said \"Entity 0, Brush 6: outside world(+/-4096)\""),
                          HasSubstr("the brush is at 132 132 32"), HasSubstr("draw it again")));
        EXPECT_EQ(findings[0].line, 53);
        EXPECT_EQ(run({"sync", path, "--root", "."}).status, 1) << path;
        EXPECT_THAT(run({"pack", path, "--root", ".", "--force", "-o", "m.zip"}).err,
                    HasSubstr("the compile failed"))
            << path;
    }
    EXPECT_FALSE(fs::exists("m.zip"));
}

TEST_F(Compiles, AnOldMapInTheGameDoesNotHideAFailure) {
    write("maps/m.bsp", lit());
    write("src/m.map", source);
    write("src/m.err", "hlcsg: Error: Could not open wad file a.wad\n");
    EXPECT_THAT(kinds(found("src/m")), ElementsAre("error compile-failed"));
    EXPECT_EQ(run({"pack", "src/m.map", "--root", ".", "-o", "m.zip"}).status, 1);
}

TEST_F(Compiles, SavingTheSourceEndsAFailureButNotItsHalfMadeMap) {
    write("src/m.bsp", unlit());
    write("src/m.err", "hlrad: Error: Exceeded MAX_PATCHES\nDescription: more words\n");
    write("maps/m.bsp", unlit());
    wait_an_hour();
    write("src/m.map", source);
    EXPECT_THAT(found("src/m.map"), IsEmpty());
    EXPECT_THAT(texts(found("src/m.bsp")), HasSubstr("-sparse"));
    EXPECT_EQ(run({"pack", "src/m.map", "--root", ".", "-o", "m.zip"}).status, 1);
    fs::remove("src/m.bsp");
    EXPECT_EQ(run({"check", "src/m.bsp", "--root", "."}).status, 2);
}

TEST_F(Compiles, ALaterWholeCompileEndsAFailure) {
    write("src/m.err", "hlcsg: Error: wrong\n");
    write("maps/m.bsp", lit());
    EXPECT_THAT(found("src/m"), IsEmpty());
    write("maps/m.log", stage_log("hlcsg"));
    EXPECT_THAT(found("src/m.map"), IsEmpty());
}

TEST_F(Compiles, AStrayErrBesideAWholeMapIsNone) {
    write("maps/m.bsp", lit());
    write("maps/m.err", "hlcsg: Error: wrong\n");
    EXPECT_THAT(found("maps/m.bsp"), IsEmpty());
}

TEST_F(Compiles, TrenchBroomsCopyCounts) {
    write("src/m-compile.map", source);
    write("src/m-compile.err", "hlvis: Error: Exceeded MAX_PORTALS_ON_LEAF\n");
    EXPECT_THAT(kinds(found("src/m")), ElementsAre("error compile-failed"));
}

TEST_F(Compiles, AStageWithoutAnEndFailed) {
    write("src/m.bsp", unlit());
    write("src/m.log", stage_log("hlcsg") + stage_log("hlbsp") + "-----  BEGIN  hlrad -----\n");
    EXPECT_THAT(texts(found("src/m")), HasSubstr("hlrad crashed, was stopped, or still runs"));
    write("src/m.log", contents("src/m.log") + stage_log("hlrad"));
    EXPECT_THAT(found("src/m"), IsEmpty());
}

TEST_F(Compiles, RadsErrorStandsOnTheBrushThatCsgWarnedOf) {
    write("src/m.bsp", unlit());
    write("src/m.err", "hlrad: Error: Malformed face normal\n");
    write("src/m.log",
          stage_log("hlcsg", "Warning: Entity 0, Brush 6: Malformed texture alignment (texture WALL)") +
              stage_log("hlrad"));
    EXPECT_THAT(texts(found("src/m")), HasSubstr("the brush is at 132 132 32"));
}

TEST_F(Compiles, AnErrOfAnyFormFails) {
    for (const std::string& text : {std::string(), std::string("\xFF\xFEh\0l\0", 6),
                                    std::string("hlcsg: Error: Entity 9, Brush 99999999999: x")}) {
        write("src/m.err", text);
        EXPECT_THAT(kinds(found("src/m")), ElementsAre("error compile-failed"));
    }
}

TEST_F(Compiles, OnlyWarningsOfTheLastRunCountHoweverItsLinesEnd) {
    write("src/m.bsp", lit());
    const std::string log =
        stage_log("hlcsg", "Warning: Illegal Brush: Entity 0, Brush 5") +
        stage_log("hlvis", "Warning: Leaf portals saw into leaf") +
        stage_log("SC-CSG",
                  "Warning: Illegal Brush: Entity 0, Brush 6\nWarning: odd 'a' 1\nWarning: odd 'b' 2") +
        stage_log("SC-RAD", "10%...Warning: Too many direct light styles on a face(1.0,2.0,3.0)\nWarning: "
                            "Too many direct light styles on a face(?,?,?)") +
        stage_log("SC-CSG", "", "-onlyents");
    for (const char* ending : {"\n", "\r\n", "\r\r\n"}) {
        write("src/m.log", replace_all(log, "\n", ending));
        const std::vector<Found> findings =
            check({"src/m.bsp", "--root", ".", "--notes", "--select", "compile-warning"});
        ASSERT_THAT(kinds(findings), ElementsAre("warning compile-warning", "warning compile-warning",
                                                 "note compile-warning"));
        EXPECT_EQ(findings[0].line, 53);
        EXPECT_THAT(findings[1].text,
                    HasSubstr("(1.0,2.0,3.0)\", so some lights will be missing there (and in 1 more place)"));
    }
    wait_an_hour();
    write("src/m.bsp", lit());
    EXPECT_THAT(found("src/m.bsp"), IsEmpty());
}

TEST_F(Compiles, ALogInUtf16SaysSo) {
    write("src/m.log", std::string("\xFF\xFEh\0l\0", 6));
    EXPECT_THAT(texts(found("src/m")), HasSubstr("UTF-16"));
}

TEST_F(Compiles, ALeakOfAPlayersHullShowsOnlyInTheErr) {
    write("src/m.bsp", unlit());
    write("src/m.err", replace_all(leak_error, "\n", "\r\n"));
    for (const char* path : {"src/m", "src/m.map"}) {
        EXPECT_THAT(kinds(found(path)), ElementsAre("error map-leaked")) << path;
    }
    EXPECT_THAT(run({"sync", "src/m", "--root", "."}).out, HasSubstr("the map has a leak"));
}

TEST_F(Compiles, ALeaksLineLeadsToTheHole) {
    // The room's ceiling has a hole of 32 by 32 at x 400.
    BspPlan plan{.entities = entities_of({}), .lighting_size = 0, .leaks = true};
    plan.models[0].pop_back();
    for (const Bounds& part :
         {Bounds{{-528, -528, 256}, {384, 528, 272}}, Bounds{{416, -528, 256}, {528, 528, 272}},
          Bounds{{384, -528, 256}, {416, -16, 272}}, Bounds{{384, 16, 256}, {416, 528, 272}}}) {
        plan.models[0].push_back({part});
    }
    write("src/m.bsp", build_bsp(plan));
    write("src/m.pts", "0 0 40\r\n400.0 0 40\r\nnot a point\r\n400 0 600\r\n");
    const auto is_at_the_hole = testing::ContainsRegex("leaves the walls near 400 0 2[5-7][0-9]");
    EXPECT_THAT(texts(found("src/m")), is_at_the_hole);
    write("src/m.lin", "0 0 40 - 400 0 40\n400 0 40 - 400 0 600\n");
    EXPECT_THAT(texts(found("src/m")), AllOf(is_at_the_hole, HasSubstr("load src/m.lin")));

    run({"report", "src/m.bsp", "-o", "m.html"});
    EXPECT_THAT(
        contents("m.html"),
        testing::ContainsRegex(
            R"("kind":"leak","shape":"arrow","points":\[\[0,0,40],\[400,0,40],\[400,0,[34][0-9]{2}]])"));
    EXPECT_THAT(run({"check", "src/m.bsp", "--pointfile", "src/m.lin"}).err, HasSubstr("was not written"));
    EXPECT_THAT(contents("src/m.lin"), testing::StartsWith("0 0 40"));

    write("src/m.log", stage_log("hlbsp", "", "-nofill"));
    EXPECT_THAT(found("src/m"), IsEmpty());
}

TEST_F(MapTest, TheNearlyEqualTimesOfACheckoutProveNoFailure) {
    put_map({});
    put("maps/m.map", entities_of({}));
    put("maps/m.err", "hlcsg: Error: Exceeded MAX_MAP_BRUSHES\n");
    const auto now = fs::file_time_type::clock::now();
    const auto failures_in = [](const char* form) {
        return check({form, "--select", "compile-failed"}).size();
    };
    Strings order{"maps/m.bsp", "maps/m.err", "maps/m.map"};
    for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(order).found) {
        for (const int gap : {0, 4, 900}) {
            for (int at = 0; at < 3; ++at) {
                fs::last_write_time(order[static_cast<std::size_t>(at)],
                                    now + std::chrono::milliseconds(gap * at));
            }
            EXPECT_EQ(failures_in("maps/m.bsp") + failures_in("maps/m.map"), 0)
                << order[0] << order[1] << gap;
            EXPECT_THAT(run({"check", "maps/m", "--format", "json"}).out,
                        HasSubstr(R"("path":"maps/m.bsp")"));
        }
    }
    // An editor exports the source, and the compile fails at once.
    fs::last_write_time("maps/m.bsp", now - std::chrono::seconds(20));
    fs::last_write_time("maps/m.map", now);
    fs::last_write_time("maps/m.err", now + std::chrono::milliseconds(50));
    EXPECT_EQ(failures_in("maps/m.bsp") + failures_in("maps/m.map"), 2);
}

TEST_F(Compiles, EachLimitHasItsOwnCure) {
    for (const auto& [said, cure] :
         Keys{{"Exceeded MAX_MAP_LIGHTING", "-lightdata"},
              {"Exceeded MAX_MAP_ENTITIES", "fewer entities"},
              {"Exceeded MAX_ENGINE_ENTITIES", "fewer entities"},
              {"Exceeded MAX_MAP_TEXTURES", "fewer different textures"},
              {"Exceeded MAX_MAP_MIPTEX", "-texdata"},
              {"Exceeded MAX_TEXLIGHTS", "fewer textures that give light"},
              {"Exceeded MAX_INTERNAL_MAP_PLANES", "fewer brushes"},
              {"Too many wad files (129/128)", "does not use off the editor's list"},
              {"Exceeded MAX_TEXFILES", "does not use off the editor's list"},
              {"Exceeded MAX_MAP_LEAFS", "small brushes func_detail"}}) {
        write("src/m.err", "hlcsg: Error: " + said + "\n");
        EXPECT_THAT(texts(found("src/m.map")), HasSubstr(cure)) << said;
    }
}

} // namespace
} // namespace maplint::test
