#include "libgame/games.h"
#include "tests/support/corpus.h"
#include "tests/support/half_life_folder.h"

namespace maplint::test {
namespace {

/// A map in Counter-Strike's own folder, which needs a WAD of its own.
class StockEvidence : public HalfLifeFolder {
public:
    StockEvidence() {
        put("hl/cstrike/models/v_ak47.mdl");
        run({"stock", "hl/cstrike", "-o", "clean.txt"});
        put("hl/cstrike/own.wad", build_wad({"own"}));
        put(map, build_bsp({.entities = entities_of({"worldspawn wad=cstrike.wad;own.wad",
                                                     "info_player_start origin=0_0_40",
                                                     "info_player_deathmatch origin=200_0_40"}),
                            .wad_textures = {"brick", "own"}}));
    }

    static std::string list_of(const std::string& game) {
        const auto known = game == default_game_name ? default_game() : make_game({game, game});
        std::string text;
        for (const std::string_view mark : known.install.stock_marks) {
            text.append(mark).append("\n");
        }
        return text;
    }

    void expect_nothing_written(const std::string& list, const std::string& words) const {
        for (const Strings& command : {Strings{"sync", map},
                                       {"pack", map, "--sync", "--force", "-o", "m.zip"},
                                       {"deps", map, "--format", "list"}}) {
            Strings arguments = command;
            arguments.insert(arguments.end(), {"--stock", list});
            const Ran ran = run(arguments);
            EXPECT_NE(ran.status, 0) << list;
            EXPECT_THAT(ran.out + ran.err, HasSubstr(words)) << command.front();
        }
        EXPECT_FALSE(fs::exists("m.zip") || fs::exists("hl/cstrike/maps/m.res")) << list;
    }

    std::string map = "hl/cstrike/maps/m.bsp";
};

TEST_F(StockEvidence, AListThatIsNotTheGamesIsNotUsed) {
    put("life.txt", list_of("valve"));
    expect_nothing_written("life.txt", "it is the list of Half-Life, and the game is Counter-Strike");
    put("sven.txt", list_of("svencoop"));
    expect_nothing_written("sven.txt", "it is the list of Sven Co-op");
    put("empty.txt", "");
    expect_nothing_written("empty.txt", "it is empty");
    put("other.res", "own.wad\n");
    expect_nothing_written("other.res", "it is a map's .res");
    put("earlier.txt", "maps/first_try.log\nown.wad\n" + contents("clean.txt"));
    expect_nothing_written("earlier.txt", "maps/first_try.log, which a compiler has left");
    put("short.txt", "cstrike.wad\n");
    expect_nothing_written("short.txt", "it lacks models/v_ak47.mdl, which ships with Counter-Strike");

    ASSERT_EQ(run({"pack", map, "--sync", "--stock", "clean.txt", "-o", "m.zip"}).status, 0);
    EXPECT_THAT(lines(shell("unzip -Z1 m.zip").out), ElementsAre("maps/m.bsp", "maps/m.res", "own.wad"));
}

TEST_F(StockEvidence, AModsListHasItsOwnCode) {
    map = "hl/mine/maps/m.bsp";
    put(map, contents("hl/cstrike/maps/m.bsp"));
    put("hl/mine/dlls/mine.dll", "code");
    put("life.txt", "dlls/hl.dll\n" + contents("clean.txt"));
    expect_nothing_written("life.txt", "it lacks dlls/mine.dll");
}

TEST_F(StockEvidence, AListOfAUsedInstallWritesNothing) {
    ASSERT_EQ(run({"stock", "hl/cstrike", "-o", "used.txt"}).status, 0);
    expect_nothing_written("used.txt", "used.txt has this very map");
    EXPECT_THAT(run({"check", map, "--stock", "used.txt"}).out,
                HasSubstr("pass the list of a clean install"));
}

TEST_F(StockEvidence, AListOfAUsedInstallIsNotTrustedForACopyOfTheMap) {
    run({"stock", "hl/cstrike", "-o", "used.txt"});
    put("hl/cstrike_addon/maps/m.bsp", contents(map));
    put("hl/cstrike_addon/maps/m.res", "own.wad\n");
    const Ran packed = run({"pack", "hl/cstrike_addon/maps/m.bsp", "--stock", "used.txt", "-o", "m.zip"});
    EXPECT_THAT(packed.out, HasSubstr("error: the stock list has this very map"));
    EXPECT_FALSE(fs::exists("m.zip"));
    run({"sync", "hl/cstrike_addon/maps/m.bsp", "--stock", "used.txt", "--prune"});
    EXPECT_EQ(contents("hl/cstrike_addon/maps/m.res"), "own.wad\n");
}

TEST_F(StockEvidence, TheGamesOwnMapsAreLeftOutOfAFolder) {
    put_match("hl/cstrike/maps/de_stock.bsp");
    put("clean.txt", "maps/de_stock.bsp\n" + contents("clean.txt"));
    const Ran synced = run({"sync", "hl/cstrike", "--stock", "clean.txt"});
    EXPECT_EQ(synced.status, 0);
    EXPECT_THAT(synced.err, HasSubstr("the stock list has them: de_stock"));
    EXPECT_EQ(contents("hl/cstrike/maps/m.res"), "own.wad\n");
}

TEST_F(StockEvidence, ACopyOfTheGamesFolderNeedsAListToo) {
    fs::copy("hl/cstrike", "copy", fs::copy_options::recursive);
    fs::remove("copy/liblist.gam");
    EXPECT_THAT(run({"pack", "copy/maps/m.bsp", "--mod", "cstrike", "--force", "-o", "m.zip"}).err,
                HasSubstr("--stock"));
    EXPECT_FALSE(fs::exists("m.zip"));
}

TEST(RealStockLists, HaveEveryMarkOfTheirGame) {
    if (!has_corpus()) {
        GTEST_SKIP() << "the corpus is absent";
    }
    for (const auto& [path, name] : Keys{{"stock-5.25.txt", "svencoop"},
                                         {"stock/resguy_default_content_hl.txt", "valve"},
                                         {"stock/res_valve.rfa", "valve"},
                                         {"stock/res_cstrike.rfa", "cstrike"},
                                         {"stock/res_gearbox.rfa", "gearbox"},
                                         {"stock/res_dod.rfa", "dod"},
                                         {"stock/res_tfc.rfa", "tfc"}}) {
        const StockList list(Source(path, contents(corpus_path(path))));
        EXPECT_EQ(game_listed_by(list), name);
        const std::string marks = StockEvidence::list_of(name);
        for (const std::string_view mark : words(marks)) {
            EXPECT_TRUE(list.has_file(mark)) << path << " " << mark;
        }
    }
}

TEST_F(StockEvidence, AMirrorsListNeedsAStockList) {
    const Ran refused = run({"deps", "hl/cstrike", "--format", "list"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, HasSubstr("--stock"));
    EXPECT_EQ(run({"deps", "hl/cstrike", "--format", "list", "--stock", "clean.txt"}).out,
              "maps/m.bsp\nown.wad\n");
}

TEST(UsedSvenCoop, WithoutAListItsFilesAreNotTakenForStock) {
    for (const char* own : {"maps/m.bsp", "m.wad", "sound/m/a.wav"}) {
        const Scratch scratch;
        put("game/svencoop/halflife.wad");
        put("game/svencoop_addon/maps/m.bsp", build_bsp({entities_of({})}));
        const Strings pack{"pack", "game/svencoop_addon/maps/m.bsp", "-o", "m.zip"};
        ASSERT_EQ(run(pack).status, 0);
        fs::remove("m.zip");
        put(std::string("game/svencoop/") + own);
        EXPECT_THAT(run(pack).err, HasSubstr("your own files may lie among the stock ones")) << own;
        EXPECT_FALSE(fs::exists("m.zip"));
    }
}

} // namespace
} // namespace maplint::test
