#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class Game : public testing::Test {
public:
    Game() {
        put("Game/svencoop/sound/stock.wav");
        put("Game/svencoop_downloads/sound/fetched.wav");
        put("Game/svencoop_addon/scripts/maps/fall_catch.as", registering_script("trigger_fall_catch"));
        put("work/maps/m.map", source);
    }

    Scratch scratch;
    const std::string source = entities_of({a_catch("sound=fetched.wav"), "ambient_generic message=stock.wav",
                                            "ambient_generic message=gone.wav"});
};

TEST_F(Game, ASourceOutsideItSyncsIntoTheAddonFolder) {
    for (const char* game : {"Game", "Game/svencoop", "Game/svencoop_addon/"}) {
        fs::remove_all("Game/svencoop_addon/maps");
        EXPECT_EQ(run({"sync", "work/maps/m", "--game", game}).status, 0);
        EXPECT_EQ(contents("Game/svencoop_addon/maps/m.res"), "sound/fetched.wav\n");
        EXPECT_THAT(names_in("work/maps"), ElementsAre("m.map"));
        EXPECT_THAT(kinds(check({"work/maps/m.map", "--game", game})), ElementsAre("error file-missing"));
    }
    EXPECT_THAT(run({"check", "work", "--game", "work"}).err, HasSubstr("not the game's folder"));
}

TEST_F(Game, ItIsFoundAboveTheMapOrWhereSteamPutsIt) {
    put("Game/mapsrc/m.map", source);
    const std::string told = "using the game in " + to_utf8(fs::current_path() / "Game");
    EXPECT_THAT(run({"check", "Game/mapsrc/m.map"}).err, HasSubstr(told));
    EXPECT_THAT(run({"check", "work/maps/m.map"}, {"Nowhere", "Game"}).err, HasSubstr(told));
    fs::current_path("Game/mapsrc");
    EXPECT_THAT(kinds(check({"m.map"})), Contains("error file-missing"));
}

TEST_F(Game, AMapInItsOwnFolderLeavesStockUnknown) {
    put("Game/svencoop/maps/m.map", source);
    const Ran ran = run({"check", "Game/svencoop/maps/m.map"});
    EXPECT_THAT(ran.err, HasSubstr("pass --stock"));
    EXPECT_THAT(ran.out, HasSubstr("warning: sound/gone.wav was not found"));
}

TEST_F(Game, ALoneFileHasOnlyWarningsForWhatIsAbsent) {
    put("lone/m.map", source);
    EXPECT_EQ(run({"check", "lone/m.map"}).status, 0);
    EXPECT_THAT(run({"sync", "lone/m.map"}).out, HasSubstr("they belong in svencoop_addon/maps/"));
    EXPECT_THAT(names_in("lone"), ElementsAre("m.cfg", "m.map"));
}

TEST_F(Game, SyncSaysWhenASideFileIsNotWhereTheGameReadsIt) {
    EXPECT_THAT(run({"sync", "work/maps/m.map"}).out, HasSubstr("they belong in svencoop_addon/maps/"));
    EXPECT_THAT(
        run({"sync", "work/maps/m.map", "--game", "Game"}).out,
        HasSubstr("work/maps/m.cfg where it is; to play the map, move it to Game/svencoop_addon/maps"));
}

TEST_F(Game, TheFirstRootWinsInAnyCase) {
    put("a/Maps/M.CFG", "map_script first");
    put("b/maps/m.cfg", "map_script second");
    EXPECT_THAT(texts(check({"work/maps/m.map", "--root", "a", "--root", "b"})),
                AllOf(HasSubstr("first.as"), Not(HasSubstr("second"))));
    EXPECT_EQ(run({"check", "work/maps/m.map", "--root", "gone"}).status, 2);
}

TEST_F(Game, AStockListStandsInForIt) {
    put("Game/svencoop/a.wad", build_wad({"Wall"}));
    EXPECT_EQ(run({"stock", "Game"}).out,
              "[DEFAULT FILES]\na.wad\nsound/stock.wav\n[DEFAULT TEXTURES]\n[a.wad]\nwall\n");
    run({"stock", "Game/svencoop", "-o", "stock.txt"});
    put("work/maps/n.bsp",
        build_bsp({.entities = entities_of({"worldspawn wad=a.wad", "info_player_start origin=0_0_40"}),
                   .wad_textures = {"WALL"}}));
    EXPECT_THAT(check({"work/maps/n.bsp", "--stock", "stock.txt"}), IsEmpty());
}

TEST_F(MapTest, APathMayBeAFolderAStemOrAWildcard) {
    put_map({});
    put("maps/m.map", entities_of({}));
    put("maps/v1.2.map", entities_of({}));
    const auto checked = [](const std::string& path) { return run({"check", path, "--format", "json"}).out; };
    for (const char* folder : {".", "maps", "maps/"}) {
        EXPECT_THAT(checked(folder),
                    AllOf(HasSubstr("maps/m.bsp"), HasSubstr("maps/v1.2.map"), Not(HasSubstr("maps/m.map"))));
    }
    EXPECT_THAT(checked("maps/v1.2"), HasSubstr("maps/v1.2.map"));
    EXPECT_THAT(checked("m*/?.MAP"), HasSubstr("maps/m.map"));
    for (const char* newer : {"maps/m.map", "maps/m.bsp"}) {
        fs::last_write_time(newer,
                            std::max(fs::last_write_time("maps/m.map"), fs::last_write_time("maps/m.bsp")) +
                                std::chrono::seconds(5));
        EXPECT_THAT(checked("maps/m"), HasSubstr(newer));
    }
    for (const char* wrong : {"scripts", "maps/gone", "maps/x*", ""}) {
        EXPECT_EQ(run({"check", wrong}).status, 2) << wrong;
    }
}

TEST_F(Game, EveryLibraryOfSteamIsSearched) {
    put("home/.steam/steam/steamapps/libraryfolders.vdf",
        "\"libraryfolders\"\r\n{\r\n\t\"1\"\r\n\t{\r\n\t\t\"path\"\t\t\"" + to_utf8(scratch.path()) +
            "/My Games\"\r\n}}");
    fs::create_directories("My Games/steamapps/common");
    fs::rename("Game", "My Games/steamapps/common/Sven Co-op Dedicated Server");
    EXPECT_THAT(shell("HOME=$PWD/home '" MAPLINT_PROGRAM "' check work").out,
                HasSubstr("using the game in " + to_utf8(scratch.path()) + "/My Games"));
}

TEST_F(Game, TheWorkingFolderCountsForAMapOrArchiveElsewhere) {
    write_raw_archive("m.zip",
                      {{"maps/m.bsp", build_bsp({entities_of({"ambient_generic message=gone.wav"})})}});
    put("project/maplint.toml", "game = '../Game'");
    for (const char* folder : {"Game/svencoop_addon", "project"}) {
        fs::current_path(scratch.path() / folder);
        for (const char* input : {"m.zip", "work/maps/m.map"}) {
            EXPECT_THAT(kinds(check({to_utf8(scratch.path() / input)})), Contains("error file-missing"))
                << folder << input;
        }
    }
}

TEST_F(Game, BorrowedRootsDoNotHideAMapsOwn) {
    put("other/maps/m.map", entities_of({"ambient_generic message=own.wav"}));
    put("other/sound/own.wav");
    put("project/content/sound/x.wav");
    put("project/maplint.toml", "roots = ['content']");
    fs::current_path("project");
    EXPECT_THAT(run({"sync", "../other"}).err, HasSubstr("using the settings in"));
    EXPECT_EQ(contents("../other/maps/m.res"), "sound/own.wav\n");
}

} // namespace
} // namespace maplint::test
