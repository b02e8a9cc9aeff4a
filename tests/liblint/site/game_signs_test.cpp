#include "tests/support/corpus.h"
#include "tests/support/program.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

/// A map in a folder whose name says nothing.
class GameSigns : public testing::Test {
public:
    static void put_release(const Strings& entities, const std::string& wads = "idle.wad;own.wad",
                            const std::string& name = "m") {
        Strings all{"worldspawn wad=" + wads, "info_player_start origin=0_0_40",
                    "info_player_deathmatch origin=200_0_40"};
        all.insert(all.end(), entities.begin(), entities.end());
        // After an entity that is written out, no game_end is added.
        all.push_back(entity("info_null"));
        put("release/maps/" + name + ".bsp",
            build_bsp({.entities = entities_of(all), .wad_textures = {"own"}}));
        put("release/own.wad", build_wad({"own"}));
        put("release/idle.wad", build_wad({"idle"}));
    }

    static std::string game_of(Strings arguments = {"release/maps/m.bsp"}) {
        arguments.insert(arguments.begin(), {"check", "--format", "json"});
        return nlohmann::json::parse(run(arguments).out).at("maps").at(0).at("game");
    }

    static Strings packed(const Strings& more = {}, const std::vector<fs::path>& steam = {}) {
        Strings arguments{"pack", "release/maps/m.bsp", "-o", "m.zip"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        const Ran ran = run(arguments, steam);
        EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
        const std::string names = shell("unzip -Z1 m.zip").out;
        return collect(lines(names), [](std::string_view name) { return std::string(name); });
    }

    Scratch scratch;
};

TEST_F(GameSigns, ClassesThatOnlyOneGameHasComeFirst) {
    for (const auto& [classes, game] : Keys{{"func_buyzone", "cstrike"},
                                            {"info_player_axis", "dod"},
                                            {"info_player_teamspawn", "tfc"},
                                            {"info_ctfdetect", "gearbox"},
                                            {"func_buyzone,hostage_entity,squadmaker", "svencoop"},
                                            {"weapon_ak47,trigger_fall_catch", "svencoop"}}) {
        put_release(collect(split(classes, ','), [](std::string_view name) { return std::string(name); }),
                    "\\hl\\valve\\own.wad");
        EXPECT_EQ(game_of(), game) << classes;
    }
}

TEST_F(GameSigns, ThenTheFoldersOfTheWads) {
    for (const auto& [wads, game] : Keys{{R"(\hl\valve\a.wad;\HL\CSTRIKE\b.wad)", "cstrike"},
                                         {"/hl/dod_downloads/a.wad", "dod"},
                                         {R"(\hl\valve\a.wad)", "valve"},
                                         {R"(\hl\valve\a.wad;\sven\svencoop\b.wad)", "svencoop"},
                                         {R"(\hl\cstrike\a.wad;\hl\tfc\b.wad)", "svencoop"},
                                         {"cstrike.wad", "svencoop"}}) {
        put_release({}, wads);
        EXPECT_EQ(game_of(), game) << wads;
    }
    put_release({"monster_zombie"}, R"(\hl\valve\a.wad)");
    EXPECT_EQ(game_of(), "svencoop") << "an old co-op map";
    put("release/maps/m.bsp", build_bsp({R"({"classname" "worldspawn" "wad" "/Sven Co-op/valve/a.wad"})"}));
    EXPECT_EQ(game_of(), "svencoop");
}

TEST_F(GameSigns, ACfgWithSvenCoopsSettingsMarksAPort) {
    put_release({"func_buyzone"});
    put("release/maps/m.cfg", "mp_timelimit 20\n");
    EXPECT_EQ(game_of(), "cstrike");
    put("release/maps/m.cfg", "weapon_shotgun\n");
    EXPECT_EQ(game_of(), "svencoop");
}

TEST_F(GameSigns, OnlySvenCoopHasAFolderOfMapScripts) {
    put_release({"func_buyzone"});
    put("release/scripts/maps/other.as", "");
    EXPECT_EQ(game_of(), "svencoop");
}

TEST_F(GameSigns, AMapWithNoSignGoesWithItsNeighbours) {
    put_release({});
    put_release({"func_buyzone"}, "own.wad", "n");
    EXPECT_EQ(game_of(), "svencoop");
    put_release({"func_bomb_target"}, "own.wad", "o");
    EXPECT_EQ(game_of(), "cstrike");
}

TEST_F(GameSigns, TheGameAndTheReasonAreSaid) {
    put_release({"func_buyzone"});
    EXPECT_THAT(run({"check", "release"}).err,
                HasSubstr("Counter-Strike (cstrike), since m.bsp has func_buyzone"));
    put_release({});
    EXPECT_THAT(run({"check", "release"}).err, HasSubstr("Sven Co-op (svencoop), since nothing tells it"));
    EXPECT_THAT(run({"check", "release", "--mod", "svencoop"}).err, Not(HasSubstr("the game is")));
}

TEST_F(GameSigns, AReleaseKeepsWhatAnyGameWouldNeed) {
    put("steam/svencoop/halflife.wad");
    fs::create_directories("steam/svencoop_addon");
    put("release/maps/m.txt", "Plant the bomb.\n");
    put("release/sound/old.wav");
    for (const char* sign : {"func_buyzone", "info_target"}) {
        put_release({sign});
        put("release/maps/m.res", "idle.wad\nmaps/m.txt\nown.wad\nsound/old.wav\n");
        EXPECT_EQ(run({"sync", "release/maps/m.bsp", "--prune"}, {"steam"}).status, 0);
        EXPECT_EQ(contents("release/maps/m.res"), "idle.wad\nmaps/m.txt\nown.wad\n") << sign;
        fs::remove("release/maps/m.res");
        EXPECT_THAT(packed({"--sync"}, {"steam"}),
                    ElementsAre("idle.wad", "maps/m.bsp", "maps/m.res", "maps/m.txt", "own.wad"));
        EXPECT_THAT(kinds(check({"m.zip"})), Not(Contains(testing::StartsWith("error"))));
    }
    fs::remove("release/maps/m.res");
    EXPECT_THAT(packed({"--sync", "--mod", "svencoop"}), Not(Contains("idle.wad")));
}

TEST_F(GameSigns, NothingIsWrittenIntoAnotherGamesFolder) {
    put("steam/svencoop/halflife.wad");
    put_release({"func_buyzone"});
    const Ran synced = run({"sync", "release/maps/m.bsp"}, {"steam"});
    EXPECT_THAT(synced.err, Not(HasSubstr("using the game in")));
    EXPECT_EQ(contents("release/maps/m.res"), "idle.wad\nown.wad\n");
    EXPECT_THAT(names_in("steam"), ElementsAre("svencoop"));
}

TEST_F(GameSigns, AGameThatWasNamedIsHeldAgainstTheMap) {
    put("steam/svencoop/halflife.wad");
    put("maplint.toml", "game = 'steam'\n");
    put_release({"func_buyzone"});
    put("release/sound/old.wav");
    EXPECT_THAT(run({"check", "release"}).err,
                HasSubstr("but m.bsp has func_buyzone, as a map for Counter-Strike does"));
    EXPECT_THAT(packed({"--sync"}), Contains("idle.wad"));
}

TEST_F(GameSigns, AnArchiveShowsItsGameToo) {
    put_release({"func_buyzone"});
    packed({"--sync"});
    EXPECT_EQ(game_of({"m.zip"}), "cstrike");
    put_release({});
    write_raw_archive("m.zip", {{"dod/maps/m.bsp", contents("release/maps/m.bsp")}});
    EXPECT_EQ(game_of({"m.zip"}), "dod");
}

TEST_F(GameSigns, NoRealSvenCoopMapChangesItsGameWhenItIsAlone) {
    if (!has_corpus()) {
        GTEST_SKIP() << "the corpus is absent";
    }
    for (const std::string& path : corpus_files("games", ".bsp")) {
        put("alone/m.bsp", contents(path));
        EXPECT_EQ(game_of({"alone/m.bsp", "--select", "syntax"}), "svencoop") << path;
    }
}

} // namespace
} // namespace maplint::test
