#include "fgd/builtin.h"
#include "tests/support/corpus.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class Install : public MapTest {
public:
    Install() {
        fs::remove("scripts/maps/fall_catch.as");
        put("maps/m.cfg", "weapon_crowbar\r\n");
        put_map({a_catch()}, room_with_pit());
    }

    static Ran install() { return sync_map({"--install-script"}); }

    const std::string path = "scripts/maps/maplint/fall_catch.as";
};

TEST_F(Install, IsTheAdviceAndWorksOnce) {
    EXPECT_THAT(texts(check_map()), HasSubstr("maplint sync --install-script"));
    EXPECT_EQ(sync_map({"--install-script", "--check"}).status, 1);
    EXPECT_FALSE(fs::exists(path));
    EXPECT_EQ(install().status, 0);
    EXPECT_EQ(contents(path), contents(MAPLINT_SOURCE "/fgd/fall_catch.as"));
    EXPECT_EQ(contents("maps/m.cfg"), "weapon_crowbar\r\nmap_script maplint/fall_catch\r\n");
    EXPECT_THAT(check_map(), IsEmpty());
    EXPECT_EQ(install().out, "Nothing to change.\n");
}

TEST_F(Install, ChangesNoOtherScriptAndCuresTheClash) {
    const std::string own = "void MapInit() {}";
    put("scripts/maps/own.as", own);
    put("scripts/maps/fall_catch.as", registering_script("trigger_fall_catch"));
    put("maps/m.cfg", "map_script own\nmap_script fall_catch\n");
    EXPECT_THAT(texts(check_map({"--select", "script-conflict"})), HasSubstr("--install-script"));
    put("maps/m.cfg", "map_script own\n");
    EXPECT_THAT(texts(check_map()), HasSubstr("--install-script"));
    EXPECT_THAT(sync_map().out, HasSubstr("--install-script"));
    EXPECT_EQ(install().status, 0);
    EXPECT_EQ(contents("scripts/maps/own.as"), own);
    EXPECT_THAT(check_map(), IsEmpty());
    // Once it is there, a plain sync takes it.
    put("maps/m.cfg", "map_script own\n");
    EXPECT_EQ(sync_map().status, 0);
    EXPECT_EQ(contents("maps/m.cfg"), "map_script own\nmap_script maplint/fall_catch\n");
}

TEST_F(Install, DoesNothingWhereItIsNotNeeded) {
    put("scripts/maps/own.as", registering_script("trigger_fall_catch"));
    put("maps/m.cfg", "map_script own\n");
    EXPECT_EQ(install().out, "Nothing to change.\n");
    put("maps/m.cfg", "");
    put_map({});
    EXPECT_THAT(install().out, HasSubstr("has no trigger_fall_catch"));
    EXPECT_FALSE(fs::exists(path));
}

TEST_F(Install, KeepsAnEditedCopy) {
    const std::string edited = std::string(fgd::fall_catch::script()) + "// Mine.\n";
    put(path, edited);
    EXPECT_THAT(install().out,
                AllOf(HasSubstr("has been edited"), HasSubstr("+map_script maplint/fall_catch")));
    EXPECT_EQ(contents(path), edited);

    put(path, "// Nothing is left.\n");
    put("maps/m.cfg", "weapon_crowbar\n");
    EXPECT_EQ(install().status, 1);
    EXPECT_EQ(contents(path), "// Nothing is left.\n");
    EXPECT_EQ(contents("maps/m.cfg"), "weapon_crowbar\n");
}

TEST_F(Install, MendsALineWhoseScriptIsAbsent) {
    for (const std::string value : {"fall_catch", "maplint/fall_catch"}) {
        fs::remove(path);
        put("maps/m.cfg", "map_script \"" + value + "\" // The pit\n");
        EXPECT_EQ(install().status, 0);
        EXPECT_EQ(contents("maps/m.cfg"), "map_script \"maplint/fall_catch\" // The pit\n");
        EXPECT_THAT(check_map(), IsEmpty());
    }
}

TEST_F(Install, WritesOneCopyForManyMapsIntoTheFolderAsItIsSpelt) {
    fs::rename("scripts", "Scripts");
    put("maps/n.bsp", contents("maps/m.bsp"));
    EXPECT_THAT(run({"sync", "maps", "--install-script", "--check"}).out, HasSubstr("Would write 3 files."));
    EXPECT_THAT(run({"sync", "maps", "--install-script"}).out, HasSubstr("Wrote 3 files."));
    EXPECT_TRUE(fs::exists("Scripts/maps/maplint/fall_catch.as"));
}

TEST(InstallInScenes, MakesThemPassWithEachApiFile) {
    if (!has_corpus()) {
        GTEST_SKIP() << "the game's API files are not at hand";
    }
    const Scratch scratch;
    fs::copy(MAPLINT_SCENES, ".", fs::copy_options::recursive);
    fs::remove("scripts/maps/fall_catch.as");
    for (const std::string map : {"maps/no_cfg.bsp", "maps/script_would_clash.bsp"}) {
        EXPECT_EQ(run({"sync", map, "--install-script", "--stock", "stock.txt"}).status, 0);
        for (const std::string& api : corpus_files("script-api", ".txt")) {
            EXPECT_EQ(run({"check", map, "--strict", "--ignore", rules_of_whole_maps, "--stock", "stock.txt",
                           "--script-api", api})
                          .status,
                      0);
            EXPECT_EQ(texts(check({map, "--notes", "--select", "script-error,check-incomplete",
                                   "--script-api", api})),
                      "");
        }
    }
}

TEST_F(MapTest, InstallingSaysWhatIsStillWrong) {
    put_map({"trigger_fall_catch origin=0_0_-100 spawnflags=1"});
    put("scripts/maps/own.as", "void MapInit() {}");
    put("maps/m.cfg", "map_script fall_catch\nmap_script own\n");
    const Ran clashing = sync_map({"--install-script"});
    EXPECT_EQ(clashing.status, 1);
    EXPECT_THAT(clashing.out, AllOf(HasSubstr("scripts/maps/own.as both have a MapInit"),
                                    Not(HasSubstr("Nothing to change"))));
    EXPECT_THAT(sync_map().out, HasSubstr("both have a MapInit"));

    put("scripts/maps/fall_catch.as", registering_script("trigger_fall_catch", "Register"));
    const Ran uncalled = sync_map({"--install-script"});
    EXPECT_EQ(uncalled.status, 1);
    EXPECT_THAT(uncalled.out, HasSubstr("no MapInit reaches"));
}

} // namespace
} // namespace maplint::test
