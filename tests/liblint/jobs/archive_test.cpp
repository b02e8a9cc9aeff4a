#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class Release : public MapTest {
public:
    Release() {
        BspPlan plan = room_with_pit();
        plan.wad_textures = {"mine", "stockwall"};
        put_map({"worldspawn wad=halflife.wad;mine.wad", "info_player_start origin=0_0_40",
                 a_catch("sound=a.wav"), "item_generic model=models/a.mdl",
                 "monster_barney soundlist=l.gsr model=models/barney.mdl"},
                plan);
        put("mine.wad", build_wad({"mine"}));
        put("models/a.mdl", build_model({.textures = 0, .events = {{5004, "event.wav"}}}));
        put("models/aT.mdl", build_model());
        put("sound/m/l.gsr", "stock.wav other.wav");
        for (const char* sound :
             {"sound/a.wav", "sound/event.wav", "sound/other.wav", "sound/unneeded.wav"}) {
            put(sound);
        }
        sync_map();
    }

    static std::vector<Found> check_archive(const std::string& name) {
        return check({name, "--stock", "resguy_default_content.txt", "--notes"});
    }

    const Strings needed{"maps/m.bsp",
                         "maps/m.cfg",
                         "maps/m.res",
                         "mine.wad",
                         "models/a.mdl",
                         "models/aT.mdl",
                         "scripts/maps/fall_catch.as",
                         "sound/a.wav",
                         "sound/event.wav",
                         "sound/m/l.gsr",
                         "sound/other.wav"};

    Keys needed_under(const std::string& folder) const {
        Keys files;
        for (const std::string& path : needed) {
            files.emplace_back(folder + path, contents(path));
        }
        return files;
    }
};

TEST_F(Release, PackHoldsWhatIsNeeded) {
    for (const std::string name : {"m.zip", "m.7z"}) {
        ASSERT_EQ(run({"pack", "maps", "-o", name}).status, 0);
        EXPECT_EQ(shell("7z t " + name).status, 0);
        EXPECT_THAT(kinds(check_archive(name)), IsEmpty());
    }
    EXPECT_EQ(shell("unzip -t m.zip").status, 0);
    const std::string listing = shell("unzip -Z1 m.zip").out;
    EXPECT_THAT(lines(listing), testing::ElementsAreArray(needed));
}

TEST_F(Release, FilesKeepTheirTimes) {
    shell("touch -d '2021-03-04 05:06:08' sound/a.wav");
    for (const std::string name : {"m.zip", "m.7z"}) {
        ASSERT_EQ(shell("SOURCE_DATE_EPOCH= '" MAPLINT_PROGRAM "' pack maps -o " + name).status, 0);
        EXPECT_THAT(shell("rm -rf out && 7z x -oout " + name + " && date -r out/sound/a.wav '+%F %T'").out,
                    HasSubstr("2021-03-04 05:06:08"));
    }
}

TEST_F(Release, SourceDateEpochGivesTheSameBytesEverywhere) {
    const std::string pack = "SOURCE_DATE_EPOCH=1700000000 '" MAPLINT_PROGRAM "' pack maps -o ";
    for (const std::string name : {"m.zip", "m.7z"}) {
        ASSERT_EQ(shell(pack + name).status, 0);
        fs::last_write_time("sound/a.wav", fs::last_write_time("sound/a.wav") - std::chrono::hours(30));
        ASSERT_EQ(shell(std::string("TZ=JST-9 LC_ALL=C ").append(pack).append("again-").append(name)).status,
                  0);
        EXPECT_TRUE(contents("again-" + name) == contents(name));
    }
    EXPECT_EQ(shell("SOURCE_DATE_EPOCH=now '" MAPLINT_PROGRAM "' pack maps -o m.zip").status, 2);
}

TEST_F(Release, WithAnErrorPackWritesNothingUnlessForced) {
    fs::remove("sound/a.wav");
    EXPECT_EQ(run({"pack", "maps/m.bsp", "-o", "m.zip"}).status, 1);
    EXPECT_FALSE(fs::exists("m.zip"));
    run({"pack", "maps/m.bsp", "-o", "m.zip", "--force"});
    EXPECT_TRUE(fs::exists("m.zip"));
    EXPECT_EQ(run({"pack", "maps/m.bsp", "-o", "m.rar"}).status, 2);
}

TEST_F(Release, PackWritesNoArchiveWithoutItsMap) {
    fs::create_symlink(MAPLINT_SCENES "/maps/clean.bsp", "maps/linked.bsp");
    EXPECT_THAT(run({"pack", "maps/linked.bsp", "-o", "m.zip", "--force"}).out, HasSubstr("--follow-links"));
    EXPECT_FALSE(fs::exists("m.zip"));
}

TEST_F(Release, GivenASourcePackTakesItsCompiledMap) {
    put("src/m.map", entities_of({}));
    EXPECT_EQ(run({"pack", "src/m.map", "-o", "m.zip"}).status, 0);
    EXPECT_THAT(kinds(check_archive("m.zip")), IsEmpty());
}

TEST_F(Release, AnyFileThatAnArchiveLacksIsNamed) {
    for (const std::string& path : needed) {
        Keys files = needed_under("");
        std::erase_if(files, [&](const auto& file) { return file.first == path; });
        write_raw_archive("m.zip", files);
        // The root around the archive has the file, and a fresh server does not.
        EXPECT_THAT(texts(check({"m.zip", "--root", "."})), HasSubstr(path));
    }
}

TEST_F(Release, AWrappedArchiveIsStillChecked) {
    Keys files = needed_under("v1/svencoop_addon/");
    files.pop_back();
    write_raw_archive("m.7z", files);
    EXPECT_THAT(kinds(check_archive("m.7z")), ElementsAre("error package-layout", "warning file-missing"));
}

TEST_F(Release, StrayEntriesAreReportedAndNothingIsUnpacked) {
    const std::vector<std::array<std::string, 2>> rows{{"../evil.wav", "error package-layout"},
                                                       {"C:/evil.wav", "error package-layout"},
                                                       {"sound/stock.wav", "warning stock-overwritten"},
                                                       {"readme.txt", "note package-extra"}};
    for (const auto& [path, kind] : rows) {
        Keys files = needed_under("");
        files.emplace_back(path, "x");
        write_raw_archive("m.zip", files);
        const Strings before = names_in(".");
        EXPECT_THAT(kinds(check_archive("m.zip")), ElementsAre(kind));
        EXPECT_EQ(names_in("."), before);
    }
    write_raw_archive("m.zip", {{"maps/m.cfg", "x"}});
    EXPECT_THAT(texts(check_archive("m.zip")), HasSubstr("has no maps/m.bsp"));
    write_raw_archive("m.zip", {{"m.bsp", contents("maps/m.bsp")}});
    EXPECT_THAT(texts(check_archive("m.zip")), HasSubstr("looks only in maps/ for m.bsp"));
}

TEST_F(Release, AnEntryWhoseNameIsNotUtf8IsJudgedLikeAnyOther) {
    const Keys rows{{"../../xQQ", "error package-layout"}, {"readmeQQ.txt", "note package-extra"}};
    for (const bool claims_utf8 : {false, true}) {
        for (const auto& [path, kind] : rows) {
            Keys files = needed_under("");
            files.emplace(files.begin() + 1, path, "x");
            write_raw_archive("m.zip", files);
            std::string zip = contents("m.zip");
            // The second byte of the flags, in the entry's own header and in the directory.
            constexpr char utf8_flag = 0x08;
            if (claims_utf8) {
                zip[zip.find(path) - 23] = utf8_flag;
                zip[zip.rfind(path) - 37] = utf8_flag;
            }
            put("m.zip", replace_all(zip, path, replace_all(path, "QQ", "\xE9\xFF")));
            const std::vector<Found> found = check_archive("m.zip");
            EXPECT_THAT(kinds(found), ElementsAre(kind)) << claims_utf8;
            EXPECT_THAT(texts(found), HasSubstr(std::string(before(path, "QQ"))));
        }
    }
}

TEST_F(Release, SettingsInAnArchiveAreAWarning) {
    Keys files = needed_under("");
    files.emplace_back("maps/maplint.toml", "[files]\n'*' = ['admins.txt']\n");
    write_raw_archive("m.zip", files);
    EXPECT_THAT(kinds(check_archive("m.zip")), ElementsAre("warning package-layout", "note package-extra"));
}

TEST_F(Release, ARarIsRead) {
    const auto crc = [](std::string_view bytes) {
        std::uint32_t sum = ~0U;
        for (const char c : bytes) {
            sum ^= static_cast<unsigned char>(c);
            for (int bit = 0; bit < 8; ++bit) {
                sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
            }
        }
        return ~sum;
    };
    const auto block = [&](char type, int flags, const std::string& body) {
        const std::string header = Packer().put(type).i16(flags).i16(7 + body.size()).bytes + body;
        return Packer().i16(crc(header)).bytes + header;
    };
    // RAR 4, with each file stored.
    std::string rar = std::string("Rar!\x1A\x07\0", 7) + block('\x73', 0, std::string(6, '\0'));
    for (const auto& [path, bytes] : needed_under("")) {
        Packer body;
        body.i32(bytes.size())
            .i32(bytes.size())
            .put('\2')
            .i32(crc(bytes))
            .i32(0)
            .put('\x14')
            .put('\x30')
            .i16(path.size())
            .i32(32);
        rar += block('\x74', 0x8000, body.bytes + replace_all(path, "/", "\\")) + bytes;
    }
    put("m.rar", rar + block('\x7B', 0x4000, ""));
    EXPECT_EQ(run({"check", "m.rar", "--stock", "resguy_default_content.txt"}).out,
              "No problems in 1 map.\n"
              "Not checked: scripts (pass --script-api); classes (pass --fgd with sven-coop.fgd).\n");
}

TEST_F(MapTest, CheckAndPackAgreeOnANameThatIsNotUtf8) {
    put("sound/caf\xE9.wav");
    put("scripts/maps/caf\xE9.as", "");
    for (const Keys& naming : std::vector<Keys>{
             {{"maps/m.res", "sound/caf\xE9.wav"}},
             {{"maps/m.res", ""}, {"maps/m.cfg", "map_script caf\xE9"}},
             {{"maps/m.cfg", ""},
              {"maps/m.bsp", build_bsp({entities_of({"ambient_generic message=caf\xE9.wav"})})}}}) {
        put_map({});
        for (const auto& [path, bytes] : naming) {
            put(path, bytes);
        }
        EXPECT_THAT(kinds(check_map({"--select", "path-malformed"})), ElementsAre("error path-malformed"));
        EXPECT_EQ(run({"pack", "maps", "-o", "m.zip"}).status, 1);
    }
}

TEST_F(MapTest, PackTakesEveryFileThatFitsAComputedPath) {
    put_map({});
    for (const char* path : {"sound/vo/line1.wav", "sound/vo/line_b/2.wav", "sound/vo/other.wav",
                             "sound/top.wav", "scripts/maps/store/save.txt", "server.cfg"}) {
        put(path);
    }
    put("scripts/maps/fall_catch.as",
        R"(void MapInit() { g_Game.PrecacheGeneric("sound/vo/line" + Pick() + ".wav");
        g_SoundSystem.PrecacheSound(Pick() + ".wav");
        g_FileSystem.OpenFile("scripts/maps/store/save.txt", OpenFile::READ);
        g_FileSystem.OpenFile("server.cfg", OpenFile::READ); })");
    const Ran ran = run({"pack", "maps", "-o", "m.zip"});
    EXPECT_THAT(ran.out, AllOf(HasSubstr("fall_catch.as:2: note: this path has no fixed folder"),
                               Not(HasSubstr("as:1:"))));
    EXPECT_EQ(
        shell("unzip -Z1 m.zip").out,
        "maps/m.bsp\nmaps/m.cfg\nscripts/maps/fall_catch.as\nsound/vo/line1.wav\nsound/vo/line_b/2.wav\n");

    fs::create_symlink(MAPLINT_SCENES "/sound/scenes/whoosh.wav", "sound/vo/line2.wav");
    EXPECT_THAT(kinds(check_map()), ElementsAre("error link-not-followed"));
}

} // namespace
} // namespace maplint::test
