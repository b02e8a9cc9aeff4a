#include "tests/support/program.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

class Campaign : public MapTest {
public:
    static void put_level(const std::string& path, const Strings& next_maps, const Strings& more = {}) {
        Strings entities = more;
        for (const std::string& next : next_maps) {
            entities.push_back(fmt::format("trigger_changelevel model=*1 targetname=to_{0} map={0}", next));
        }
        put_map(entities);
        put(path, contents("maps/m.bsp"));
    }

    static Ran pack(const Strings& more) {
        Strings arguments{"pack", "-o", "all.zip"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run(arguments);
    }

    static std::string packed() { return shell("unzip -Z1 all.zip").out; }
};

TEST_F(Campaign, TakesEachMapThatAnExitReachesAndSaysWhy) {
    put_level("maps/a.bsp", {"B", "stadium4", "gone"});
    put_level("maps/b.bsp", {"a", "replaced"});
    put("maps/b.cfg", "nextmap c\n");
    for (const char* path : {"maps/c.bsp", "maps/replaced.bsp", "maps/stadium4.bsp", "maps/other.bsp"}) {
        put_level(path, {"c"});
    }
    const Ran ran = pack({"maps/a.bsp", "--campaign"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(
        ran.out,
        testing::StartsWith(
            "Took a\n"
            "Took b (from a, by trigger_changelevel \"to_B\")\n"
            "Left out stadium4 (from a, by trigger_changelevel \"to_stadium4\"): it ships with the game\n"
            "Left out gone (from a, by trigger_changelevel \"to_gone\"): it was not found\n"
            "Took c (from b, by nextmap in its cfg)\n\n"));
    EXPECT_EQ(packed(), "maps/a.bsp\nmaps/b.bsp\nmaps/b.cfg\nmaps/c.bsp\n");
}

TEST_F(Campaign, FindsMapsThatLieSideBySideOutsideTheRoot) {
    put_level("work/a.bsp", {"b"});
    put_level("work/b.bsp", {});
    EXPECT_EQ(pack({"work/a.bsp", "--campaign", "--root", "."}).status, 0);
    EXPECT_EQ(packed(), "maps/a.bsp\nmaps/b.bsp\n");
}

TEST_F(Campaign, ANextMapThatCannotBeReadStopsTheRelease) {
    put_level("maps/a.bsp", {"b", "c"});
    put("maps/b.bsp", "junk");
    EXPECT_EQ(pack({"maps/a.bsp", "--campaign", "--force"}).status, 2);
    put_level("maps/b.bsp", {});
    fs::create_symlink(MAPLINT_SCENES "/maps/activator_lost.bsp", "maps/c.bsp");
    EXPECT_THAT(pack({"maps/a.bsp", "--campaign", "--force"}).err, HasSubstr("c cannot be looked for"));
    EXPECT_FALSE(fs::exists("all.zip"));
}

TEST_F(Campaign, OneCommandSyncsEachMapAndAddsTheReadme) {
    put_level("maps/a.bsp", {"b"});
    put_level("maps/b.bsp", {}, {"trigger_fall_catch origin=0_0_-128 sound=a.wav"});
    put("sound/a.wav");
    put("Maps/notes.txt", "In a root.");
    const Scratch outside;
    put("readme.txt", "Outside.");
    fs::current_path(scratch.path());

    const Strings arguments{"maps/a.bsp",     "--campaign", "--add",
                            "Maps/notes.txt", "--add",      to_utf8(outside.path() / "readme.txt")};
    EXPECT_EQ(pack(arguments).status, 1);
    Strings with_sync = arguments;
    with_sync.emplace_back("--sync");
    EXPECT_EQ(pack(with_sync).status, 0);
    EXPECT_EQ(packed(), "maps/a.bsp\nmaps/b.bsp\nmaps/b.cfg\nmaps/b.res\nmaps/notes.txt\nreadme.txt\n"
                        "scripts/maps/fall_catch.as\nsound/a.wav\n");
    EXPECT_EQ(run({"check", "all.zip", "--stock", "resguy_default_content.txt"}).status, 0);
}

TEST_F(Campaign, AnAddedFileMustExistAndNotBeTheArchive) {
    put_map({});
    ASSERT_EQ(pack({"maps/m.bsp"}).status, 0);
    for (const char* added : {"absent.txt", "maps", "all.zip"}) {
        EXPECT_EQ(pack({"maps/m.bsp", "--add", added}).status, 2) << added;
    }
    EXPECT_EQ(pack({"maps/m.bsp", "--add", "maps/m.cfg"}).status, 0) << "it is packed anyway";
}

TEST_F(Campaign, APatchHoldsAnAddedFileOnlyWhenItHasChanged) {
    put_map({});
    put("readme.txt", "One.");
    put("credits.txt", "Me.");
    ASSERT_EQ(pack({"maps/m.bsp", "--add", "readme.txt", "--add", "credits.txt"}).status, 0);
    fs::rename("all.zip", "v1.zip");
    put("readme.txt", "Two.");
    EXPECT_EQ(
        pack({"maps/m.bsp", "--add", "readme.txt", "--add", "credits.txt", "--against", "v1.zip", "--patch"})
            .status,
        0);
    EXPECT_EQ(packed(), "readme.txt\n");
}

TEST_F(Campaign, AnAddedFileThatIsDamagedOrOutOfPlaceIsRefused) {
    put_map({});
    const std::vector<std::array<std::string, 3>> rows{
        {"models/a.mdl", "<html>", "cannot use it"},
        {"a.wad", "junk", "cannot use it"},
        {"maps/n.bsp", "junk", "cannot use it"},
        {"a.wav", build_wave(), "top of the archive"},
        {"n.bsp", contents("maps/m.bsp"), "top of the archive"}};
    for (const auto& [path, bytes, words] : rows) {
        put(path, bytes);
        const Ran ran = pack({"maps/m.bsp", "--add", path});
        EXPECT_EQ(ran.status, 2) << path;
        EXPECT_THAT(ran.err, AllOf(HasSubstr(path + ": "), HasSubstr(words)));
        EXPECT_FALSE(fs::exists("all.zip"));
    }
    pack({"maps/m.bsp", "--add", "a.wav", "--force"});
    EXPECT_THAT(packed(), HasSubstr("a.wav\n"));
}

TEST_F(Campaign, ANextMapInAFolderIsAFindingAndIsNotMoved) {
    put_level("maps/sub/o.bsp", {});
    put("maps/m.cfg", "nextmap sub/o\n");
    EXPECT_THAT(kinds(check_map()), ElementsAre("warning next-map-missing"));
    EXPECT_THAT(pack({"maps/m.bsp", "--campaign"}).out, HasSubstr("Left out sub/o"));
    EXPECT_EQ(packed(), "maps/m.bsp\nmaps/m.cfg\n");
}

TEST_F(Campaign, TheListForAMirrorHasEachDownloadOnceAsSpeltOnDisk) {
    put_level("maps/a.bsp", {}, {"ambient_generic message=big.wav", "ambient_generic message=absent.wav"});
    put_map({"ambient_generic message=BIG.wav", "ambient_generic message=stock.wav",
             "monster_barney soundlist=l.gsr"});
    put("maps/m.res", "gfx/by_hand.tga\nmaps/m.cfg\n\"#odd.wad\"\n");
    put("sound/m/l.gsr", "");
    put("#odd.wad", "");
    for (const char* path : {"Sound/Big.wav", "sound/stock.wav", "gfx/by_hand.tga"}) {
        put(path);
    }
    EXPECT_EQ(run({"deps", ".", "--format", "list"}).out,
              "./#odd.wad\nSound/Big.wav\ngfx/by_hand.tga\nmaps/a.bsp\nmaps/m.bsp\nmaps/m.res\n");
}

TEST_F(MapTest, PackSaysThatTheNextMapIsLeftOut) {
    put_map({});
    put("maps/second.bsp", contents("maps/m.bsp"));
    put_map({"trigger_changelevel model=*1 map=second"});
    const Ran alone = run({"pack", "maps/m.bsp", "-o", "m.zip"});
    EXPECT_THAT(alone.out, AllOf(HasSubstr("maps/second.bsp is not packed"), HasSubstr("--campaign")));
    EXPECT_THAT(kinds(check({"m.zip", "--stock", "resguy_default_content.txt"})),
                ElementsAre("warning next-map-missing"));
    for (const char* more : {"--campaign", "maps/second.bsp"}) {
        EXPECT_THAT(run({"pack", "maps/m.bsp", more, "-o", "m.zip"}).out, HasSubstr("No problems")) << more;
    }
}

} // namespace
} // namespace maplint::test
