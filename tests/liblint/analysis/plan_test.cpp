#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

TEST_F(MapTest, SyncRespellsAnEntryThatWasAddedByHand) {
    put_map({});
    put("sound/mine.wav");
    put("maps/m.res", "sound/MINE.wav\n");
    EXPECT_THAT(texts(check_map({"--select", "file-case"})), HasSubstr("run `maplint sync`"));
    sync_map();
    EXPECT_EQ(contents("maps/m.res"), "sound/mine.wav\n");
    EXPECT_THAT(check_map({"--select", "file-case"}), IsEmpty());
}

TEST_F(MapTest, CheckNamesAnEntryForTheServerThatPruningRemoves) {
    put_map({});
    put("maps/m_motd.txt");
    put("maps/m.res", "maps/m_motd.txt\n");
    EXPECT_THAT(texts(check_map({"--select", "res-entry-unused"})),
                AllOf(HasSubstr("m_motd.txt"), HasSubstr("run `maplint sync --prune`")));
    sync_map({"--prune"});
    EXPECT_EQ(contents("maps/m.res"), "");
}

struct LoadingCase {
    std::string name;
    Strings entities;
    Keys files;
    std::string advice;
};

std::vector<LoadingCase> loading_cases() {
    const Keys::value_type thing{"scripts/maps/thing.as", registering_script("thing")};
    const Keys::value_type own{"scripts/maps/own.as", "void MapInit() {}"};
    const Keys::value_type no_catch_script{"scripts/maps/fall_catch.as", ""};
    const auto cfg = [](const std::string& text) { return Keys::value_type{"maps/m.cfg", text}; };
    return {
        {"plain", {"thing"}, {thing, cfg("")}, "run `maplint sync`"},
        {"unreadable_script",
         {"thing"},
         {thing, cfg("map_script own"), {own.first, "\xFF\xFE"}},
         "load that script"},
        {"absent_script", {"thing"}, {thing, cfg("map_script gone")}, "gone.as could not be read"},
        {"absent_catch_script",
         {a_catch(), "thing"},
         {thing, no_catch_script},
         "fall_catch.as could not be read"},
        {"absent_catch_script_would_clash",
         {a_catch()},
         {own, cfg("map_script own"), no_catch_script},
         "--install-script"},
        {"wrong_catch_script",
         {a_catch()},
         {cfg(""), {no_catch_script.first, "void f() {}"}},
         "--install-script"},
        {"tie", {"thing"}, {thing, {"scripts/maps/b/thing.as", thing.second}, cfg("")}, "--script NAME"},
        {"odd_name", {"thing"}, {{"scripts/maps/#.as", thing.second}, cfg("")}, "rename the script"},
        {"unreadable_cfg", {a_catch()}, {cfg("\xFF\xFE")}, "save m.cfg as plain text"},
        {"damaged_map", {a_catch(), "{\"classname\" }"}, {cfg("")}, "fix the syntax error; then"},
    };
}

class Loading : public MapTest, public testing::WithParamInterface<LoadingCase> {};

TEST_P(Loading, CheckPromisesALineOnlyWhereSyncWritesOne) {
    put_map(GetParam().entities, room_with_pit());
    for (const auto& [path, bytes] : GetParam().files) {
        put(path, bytes);
    }
    if (contents("scripts/maps/fall_catch.as").empty()) {
        fs::remove("scripts/maps/fall_catch.as");
    }
    const std::string said = texts(check_map({"--select", "script-not-loaded"}));
    EXPECT_THAT(said, HasSubstr(GetParam().advice));
    const std::string before = contents("maps/m.cfg");
    sync_map();
    EXPECT_EQ(contains(said, "\nrun `maplint sync`"), contents("maps/m.cfg") != before) << said;
}

INSTANTIATE_TEST_SUITE_P(All, Loading, testing::ValuesIn(loading_cases()),
                         [](const auto& tried) { return tried.param.name; });

} // namespace
} // namespace maplint::test
