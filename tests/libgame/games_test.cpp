#include "libgame/goldsrc/tables.h"
#include "tests/support/half_life_folder.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

TEST_F(HalfLifeFolder, TheFoldersTellTheGame) {
    EXPECT_EQ(game_of_map({"hl/valve/maps/m.bsp"}), "valve");
    EXPECT_EQ(game_of_map({"hl/cstrike/sources/old/m.bsp"}), "cstrike");
    EXPECT_EQ(game_of_map({"hl/mine_downloads/maps/m.bsp"}), "mine");
    EXPECT_EQ(game_of_map({"mirror/dod/maps/m.bsp"}), "dod");
    put("server/liblist.gam", "\xEF\xBB\xBFgame \"Counter-Strike\"\n");
    EXPECT_EQ(game_of_map({"server/maps/m.bsp"}), "cstrike");
    put("server/liblist.gam", "game \"Sven Co-op\"\n");
    EXPECT_EQ(game_of_map({"server/maps/m.bsp"}), "svencoop");
}

TEST_F(HalfLifeFolder, FlagsAndSettingsNameTheGame) {
    EXPECT_EQ(game_of_map({"work/m.bsp", "--game", "hl"}), "cstrike");
    EXPECT_EQ(game_of_map({"work/m.bsp", "--game", "hl/valve"}), "valve");
    EXPECT_EQ(game_of_map({"work/m.bsp", "--game", "hl/cstrike"}), "cstrike");
    EXPECT_EQ(game_of_map({"hl/cstrike/maps/m.bsp", "--game", "hl"}), "cstrike");
    EXPECT_EQ(game_of_map({"hl/mine/maps/m.bsp", "--mod", "CStrike"}), "cstrike");
    EXPECT_EQ(game_of_map({"hl/cstrike/maps/m.bsp", "--mod", "svencoop"}), "svencoop");
    EXPECT_THAT(game_of_map({"work/m.bsp", "--game", "hl", "--mod", "tfc"}), HasSubstr("it has no tfc"));
    EXPECT_THAT(game_of_map({"work/m.bsp", "--mod", "hl/cstrike"}), HasSubstr("give a path to --game"));
    put("work/maplint.toml", "mod = 'gearbox'\n");
    EXPECT_EQ(game_of_map({"work/m.bsp"}), "gearbox");
    EXPECT_EQ(game_of_map({"work/m.bsp", "--mod", "dod"}), "dod");
    put("work/maplint.toml", "mod = '../x'\n");
    EXPECT_THAT(game_of_map({"work/m.bsp"}), HasSubstr("maplint.toml:1"));
}

TEST_F(HalfLifeFolder, SteamHasTheFolderOfTheNamedGame) {
    EXPECT_EQ(game_of_map({"work/m.bsp"}, {"hl"}), "cstrike");
    EXPECT_THAT(run({"deps", "work/m.bsp", "--mod", "mine", "--format", "json"}, {"hl"}).out,
                Not(HasSubstr("unknown")));
}

TEST_F(HalfLifeFolder, AModHasItsOwnFgd) {
    put("hl/mine/mine.fgd",
        "@SolidClass = func_door []\n@SolidClass = func_wall []\n@PointClass = monster_own []\n");
    put("hl/valve/other.fgd", "@PointClass = monster_onw []\n");
    put_match("hl/mine/maps/m.bsp", "monster_own");
    EXPECT_THAT(check({"hl/mine/maps/m.bsp", "--select", "class-unknown"}), IsEmpty());
    put_match("hl/mine/maps/m.bsp", "monster_onw");
    EXPECT_THAT(kinds(check({"hl/mine/maps/m.bsp", "--select", "class-unknown"})),
                ElementsAre("warning class-unknown"));
}

TEST_F(HalfLifeFolder, StockIsNeverGuessed) {
    // This list is another game's.
    put("hl/valve/resguy_default_content.txt", "[DEFAULT FILES]\nsound/life.wav\n");
    put("sven/svencoop/halflife.wad");
    for (const std::string folder : {"hl/cstrike", "hl/cstrike_downloads", "sven/svencoop"}) {
        const std::string map = folder + "/maps/m.bsp";
        put_match(map);
        const Ran synced = run({"sync", map});
        EXPECT_EQ(synced.status, 1);
        EXPECT_THAT(synced.out + synced.err, HasSubstr("--stock"));
        EXPECT_THAT(run({"pack", map, "-o", "m.zip", "--force"}).err, HasSubstr("--stock"));
        EXPECT_FALSE(fs::exists(folder + "/maps/m.res") || fs::exists("m.zip")) << folder;
    }
}

TEST_F(HalfLifeFolder, ListsAreFoundWhereOtherToolsKeepThem) {
    put_match("hl/cstrike/maps/m.bsp");
    for (const char* path :
         {"hl/cstrike/resguy_default_content.txt", "hl/cstrike/res_cstrike.rfa", "hl/rfa/res_cstrike.rfa"}) {
        put(path, "// Default resources\r\ncstrike.wad\r\nsound\\life.wav\r\n");
        EXPECT_EQ(run({"sync", "hl/cstrike/maps/m.bsp"}).status, 0) << path;
        EXPECT_EQ(contents("hl/cstrike/maps/m.res"), "sound/strike.wav\n");
        fs::remove(path);
        fs::remove("hl/cstrike/maps/m.res");
    }
}

TEST_F(HalfLifeFolder, AMapGoesFromInitToAnArchiveThatPasses) {
    ASSERT_EQ(run({"stock", "hl/cstrike", "-o", "stock.txt"}).status, 0);
    const Ran started = run({"init", "--game", "hl/cstrike", "--stock", "stock.txt"});
    EXPECT_THAT(started.out, AllOf(HasSubstr("J.A.C.K."), Not(HasSubstr("fgd"))));
    EXPECT_THAT(contents("maplint.toml"), HasSubstr("\nmod = 'cstrike'"));
    put_match("hl/cstrike/maps/m.bsp", "cycler model=models/m/a.mdl");
    put("hl/cstrike/models/m/a.mdl", build_model());
    for (const char* path : {"maps/m.txt", "maps/m.nav", "maps/m.cfg", "sound/old.wav"}) {
        put(std::string("hl/cstrike/") + path);
    }
    const Ran packed = run({"pack", "hl/cstrike/maps/m.bsp", "--sync", "-o", "m.zip"});
    ASSERT_EQ(packed.status, 0) << packed.out << packed.err;
    EXPECT_EQ(contents("hl/cstrike/maps/m.res"), "maps/m.txt\nmodels/m/a.mdl\n");
    EXPECT_THAT(lines(shell("unzip -Z1 m.zip").out),
                ElementsAre("maps/m.bsp", "maps/m.nav", "maps/m.res", "maps/m.txt", "models/m/a.mdl"));
    EXPECT_THAT(check({"m.zip"}), IsEmpty());
    EXPECT_THAT(lines(run({"deps", "hl/cstrike", "--format", "list"}).out),
                ElementsAre("maps/m.bsp", "maps/m.txt", "models/m/a.mdl"));
    const nlohmann::json doubtful =
        nlohmann::json::parse(run({"audit", "hl", "--format", "json"}).out).at("doubtful");
    ASSERT_EQ(doubtful.size(), 1);
    EXPECT_EQ(doubtful.at(0).at("path"), "sound/old.wav");
}

TEST_F(HalfLifeFolder, SyncWritesNoCfgAndNoScript) {
    put("stock.txt", "cstrike.wad\n");
    put_match("hl/cstrike/maps/m.bsp", "trigger_fall_catch");
    EXPECT_EQ(run({"sync", "hl/cstrike/maps/m.bsp", "--stock", "stock.txt", "--install-script"}).status, 1);
    EXPECT_FALSE(fs::exists("hl/cstrike/maps/m.cfg") || fs::exists("hl/cstrike/scripts"));
}

TEST_F(HalfLifeFolder, AnAuditCallsNothingInAGamesFolderUnused) {
    put("hl/rfa/res_cstrike.rfa", "cstrike.wad\n");
    put("hl/mine/resguy_default_content.txt", "cstrike.wad\n");
    put("hl/valve/resguy_default_content.txt", "sound/life.wav\n");
    put("mirror/cstrike/resguy_default_content.txt", "cstrike.wad\n");
    put("sven/svencoop/resguy_default_content.txt", "halflife.wad\n");
    for (const char* path : {"resguy_default_content.txt", "halflife.wad", "models/barney.mdl"}) {
        put(std::string("sven_copy/") + path, "halflife.wad\nmodels/barney.mdl\n");
    }
    put("sven_copy/maps/m.cfg", "nomedkit\n");
    put("sven_mirror/resguy_default_content.txt", "halflife.wad\n");
    put("sven_mirror/sven-coop.fgd", "");
    put("sven_mirror/maps/m.res", "");
    for (const std::string folder : {"hl/cstrike", "hl/mine", "hl/valve", "mirror/cstrike", "sven/svencoop",
                                     "sven_copy", "sven_mirror"}) {
        put_match(folder + "/maps/m.bsp");
        put(folder + "/sprites/new.spr");
        const nlohmann::json audit = nlohmann::json::parse(run({"audit", folder, "--format", "json"}).out);
        EXPECT_TRUE(audit.at("unused").empty()) << folder;
        EXPECT_EQ(audit.at("doubtful").size(), 1) << folder;
    }
    EXPECT_THAT(run({"audit", "hl"}).err, HasSubstr("pass --mod"));
}

TEST_F(HalfLifeFolder, AnArchiveMayHaveTheGamesFolderAtItsTop) {
    put_match("m.bsp");
    for (const auto& [top, count] : {std::pair("cstrike", 0), {"m_v1", 1}}) {
        write_raw_archive("m.zip", {{std::string(top) + "/maps/m.bsp", contents("m.bsp")}});
        EXPECT_THAT(check({"m.zip", "--mod", "cstrike", "--select", "package-layout"}),
                    testing::SizeIs(count));
    }
}

TEST(KnownMods, HaveTheClassesThatTheirTablesName) {
    for (const Mod& mod : known_mods()) {
        const Game game = game_of(mod);
        for (const Objective& objective : mod.match.objectives) {
            EXPECT_LT(objective.team, mod.match.teams.size());
            for (const std::string_view list : {objective.classes, objective.partner}) {
                EXPECT_TRUE(std::ranges::all_of(words(list), [&](std::string_view name) {
                    return game.classes.is_stock(name);
                })) << list;
            }
        }
        for (const std::string_view load : words(mod.class_loads)) {
            EXPECT_TRUE(game.classes.is_stock(before(load, ":"))) << load;
        }
    }
}

TEST_F(HalfLifeFolder, FallbacksAreFollowedToTheEnd) {
    put("hl/newer/liblist.gam", "game \"Newer\"\nfallback_dir \"mine\"\n");
    put("hl/cstrike/liblist.gam", "game \"Counter-Strike\"\nfallback_dir \"newer\"\n");
    run({"stock", "hl/newer", "-o", "stock.txt"});
    put_match("hl/newer/maps/m.bsp");
    EXPECT_THAT(check({"hl/newer/maps/m.bsp", "--stock", "stock.txt", "--select", "file-missing"}),
                IsEmpty());
}

TEST_F(HalfLifeFolder, AModHasTheTeamsOfItsFallback) {
    put("hl/mine/maps/m.bsp", build_bsp({.entities = entities_of({"func_buyzone"})}));
    EXPECT_THAT(texts(check({"hl/mine/maps/m.bsp"})),
                HasSubstr("the counter-terrorists have no spawn point"));
}

TEST_F(HalfLifeFolder, AModHasItsOwnDecalsAndHalfLifes) {
    put("hl/valve/decals.wad", build_wad({"{blood"}));
    put("hl/mine/decals.wad", build_wad({"{logo"}));
    run({"stock", "hl/mine", "-o", "stock.txt"});
    for (const auto& [decal, count] : {std::pair("{blood", 0), {"{logo", 0}, {"{other", 1}}) {
        for (const char* map : {"hl/mine/maps/m.bsp", "elsewhere/maps/m.bsp"}) {
            put_match(map, std::string("infodecal texture=") + decal);
            const Strings place = *map == 'h' ? Strings{} : Strings{"--mod", "mine", "--stock", "stock.txt"};
            Strings arguments{map, "--select", "texture-invalid"};
            arguments.insert(arguments.end(), place.begin(), place.end());
            EXPECT_THAT(check(arguments), testing::SizeIs(count)) << map << decal;
        }
    }
}

TEST_F(HalfLifeFolder, AModsCodeMayHaveAClassThatItsFgdLacks) {
    put("hl/mine/mine.fgd", "@SolidClass = func_door []\n@SolidClass = func_wall []\n");
    put_match("hl/mine/maps/m.bsp", "env_particle_emitter");
    const std::vector<Found> findings = check({"hl/mine/maps/m.bsp", "--notes", "--select", "class-unknown"});
    EXPECT_THAT(kinds(findings), ElementsAre("note class-unknown"));
    EXPECT_THAT(texts(findings), HasSubstr("no FGD of this mod has the class"));
}

TEST_F(HalfLifeFolder, AWrongKeyOfEquipmentIsNoReasonToRemoveTheEntity) {
    for (const char* key : {"weapon_crowbar", "weapon_laser_cannon"}) {
        put_match("hl/cstrike/maps/m.bsp", std::string("game_player_equip ") + key + "=1");
        EXPECT_THAT(texts(check({"hl/cstrike/maps/m.bsp", "--notes", "--select", "class-unknown"})),
                    AllOf(HasSubstr("fix or remove this key"), Not(HasSubstr("remove the entities"))));
    }
}

TEST_F(HalfLifeFolder, AModForOnePlayerNeedsNoRes) {
    put("stock.txt", "sound/life.wav\nsound/strike.wav\n");
    put("hl/solo/cstrike.wad", build_wad({"brick"}));
    put_match("hl/solo/maps/m.bsp");
    const Strings arguments{"hl/solo/maps/m.bsp", "--stock", "stock.txt", "--select", "res-entry-missing"};
    put("hl/solo/liblist.gam", "game \"Solo\"\n");
    EXPECT_THAT(kinds(check(arguments)), ElementsAre("error res-entry-missing"));
    put("hl/solo/liblist.gam", "game \"Solo\"\ntype \"singleplayer_only\"\n");
    EXPECT_THAT(check(arguments), IsEmpty());
    EXPECT_EQ(run({"pack", "hl/solo/maps/m.bsp", "--stock", "stock.txt", "--sync", "-o", "m.zip"}).status, 0);
    EXPECT_EQ(shell("unzip -Z1 m.zip").out, "cstrike.wad\nmaps/m.bsp\n");
}

TEST_F(HalfLifeFolder, InitWritesEachFlagOrRefusesIt) {
    run({"stock", "hl/cstrike", "-o", "stock.txt"});
    put("own.fgd", "@PointClass = own []\n");
    put("empty.txt", "");
    ASSERT_THAT(run({"init"}).out, HasSubstr("The game was not found"));
    const std::string starter = contents("maplint.toml");
    EXPECT_THAT(run({"init", "--game", "hl/cstrike", "--stock", "empty.txt"}).err, HasSubstr("it is empty"));
    EXPECT_EQ(contents("maplint.toml"), starter);

    EXPECT_EQ(run({"init", "--game", "hl/cstrike", "--stock", "stock.txt", "--follow-links"}).status, 0);
    EXPECT_EQ(run({"init", "--fgd", "own.fgd"}).status, 0);
    const std::string filled = contents("maplint.toml");
    EXPECT_THAT(lines(filled), testing::IsSupersetOf({"game = 'hl'", "mod = 'cstrike'", "stock = 'stock.txt'",
                                                      "follow_links = true", "fgds = ['own.fgd']"}));

    fs::copy("stock.txt", "other.txt");
    const Ran refused = run({"init", "--stock", "other.txt", "--root", "hl/cstrike"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("write there: stock = 'other.txt'"));
    EXPECT_EQ(contents("maplint.toml"), filled);
}

} // namespace
} // namespace maplint::test
