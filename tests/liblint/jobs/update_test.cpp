#include "tests/support/program.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

/// The map m was released as v1.zip, and that is unpacked in server/.
class Update : public MapTest {
public:
    Update() {
        put("maplint.toml", "version = 1\nstock = \"resguy_default_content.txt\"\n");
        for (const char* path : {"sound/a.wav", "sound/b.wav", "sound/c.wav", "models/a.mdl"}) {
            put(path);
        }
        put_version({"a.wav", "b.wav"});
        EXPECT_EQ(run({"pack", "maps/m.bsp", "-o", "v1.zip"}).status, 0);
        EXPECT_EQ(shell("unzip -q v1.zip -d server").status, 0);
    }

    static void put_version(const Strings& sounds, const BspPlan& plan = {}) {
        Strings entities{"item_generic model=models/a.mdl"};
        for (const std::string& sound : sounds) {
            entities.push_back("ambient_generic message=" + sound);
        }
        put_map(entities, plan);
        sync_map({"--prune"});
    }

    /// Of --against, in the JSON.
    static std::string changes(const std::string& input, const std::string& against,
                               const Strings& more = {}) {
        Strings arguments{"check", input, "--against", against, "--format", "json"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        const nlohmann::json all = nlohmann::json::parse(run(arguments).out).at("against");
        return all.at("new").dump() + all.at("changed").dump() + all.at("no_longer_needed").dump();
    }

    static Strings only_updates(const std::string& input, const std::string& against) {
        return kinds(check({input, "--against", against, "--select", "map-changed,file-changed"}));
    }

    const Strings earlier_forms{"v1.zip", "server"};
    const std::string other_sound = build_wave(0, 401);
};

TEST_F(Update, AnEditOfEntitiesIsSafe) {
    put_version({"b.wav", "a.wav", "a.wav"});
    for (const std::string& earlier : earlier_forms) {
        EXPECT_THAT(only_updates("maps/m.bsp", earlier), IsEmpty());
        EXPECT_EQ(changes("maps/m.bsp", earlier), R"([]["maps/m.bsp"][])");
    }
}

TEST_F(Update, AnotherCompileUnderTheOldNameIsAnError) {
    put_version({"a.wav", "b.wav"}, {.lighting_size = 6});
    ASSERT_EQ(run({"pack", "maps/m.bsp", "-o", "v2.7z"}).status, 0);
    for (const std::string& earlier : earlier_forms) {
        for (const char* input : {"maps/m.bsp", "v2.7z"}) {
            EXPECT_THAT(only_updates(input, earlier), ElementsAre("error map-changed"));
        }
        EXPECT_EQ(run({"pack", "maps/m.bsp", "-o", "v2.zip", "--against", earlier}).status, 1);
        EXPECT_FALSE(fs::exists("v2.zip"));
    }
}

TEST_F(Update, AnotherCompileInALaterRootIsAWarning) {
    const Strings roots{"--root", ".", "--root", "server", "--select", "map-changed"};
    put_version({"a.wav"});
    EXPECT_THAT(kinds(check_map(roots)), IsEmpty());
    put_version({"a.wav"}, {.lighting_size = 6});
    EXPECT_THAT(kinds(check_map(roots)), ElementsAre("warning map-changed"));
    EXPECT_THAT(kinds(check({"maps/m.bsp", "--root", "server", "--select", "map-changed"})), IsEmpty())
        << "the copy in its own root is its last compile";
}

TEST_F(Update, OnlyAChangedDownloadIsReported) {
    put("scripts/maps/fall_catch.as", contents("scripts/maps/fall_catch.as") + "\n");
    std::string same_size = contents("sound/a.wav");
    same_size[60] ^= 1;
    put("sound/a.wav", same_size);
    for (const std::string& earlier : earlier_forms) {
        const std::vector<Found> found = check_map({"--against", earlier, "--select", "file-changed"});
        EXPECT_THAT(kinds(found), ElementsAre("warning file-changed"));
        EXPECT_THAT(texts(found), HasSubstr("sound/a.wav differs from the one in " + earlier));
        EXPECT_EQ(changes("maps/m.bsp", earlier), R"([]["scripts/maps/fall_catch.as","sound/a.wav"][])");
    }
}

TEST_F(Update, AgainstAServerItsOtherMapsAreNamedAndKeepTheirFiles) {
    put("server/maps/other.bsp",
        build_bsp({entities_of({"ambient_generic message=a.wav", "ambient_generic message=b.wav"})}));
    put("server/maps/broken.bsp", "junk");
    put("server/sound/unrelated.wav");
    put("sound/a.wav", other_sound);
    put_version({"a.wav"});
    const std::vector<Found> found = check_map({"--against", "server", "--select", "file-changed"});
    EXPECT_THAT(texts(found), HasSubstr("it is also needed there by other\n"));
    EXPECT_THAT(changes("maps/m.bsp", "server"), testing::EndsWith("[]"));

    fs::create_directory("game");
    fs::rename("server", "game/svencoop_addon");
    EXPECT_THAT(only_updates("maps/m.bsp", "game"), ElementsAre("warning file-changed"));
}

TEST_F(Update, AScriptThatBreaksAnotherMapOfTheServerIsAnError) {
    const std::string plain = contents("scripts/maps/fall_catch.as");
    put("server/maps/other.bsp", build_bsp({entities_of({"item_generic model=models/absent_before.mdl"})}));
    put("server/maps/other.cfg", "map_script fall_catch\nmap_script own\n");
    put("server/scripts/maps/own.as", "void MapStart() {}");
    const auto runs = [] {
        run({"pack", "maps/m.bsp", "-o", "v2.zip"});
        return std::vector{run({"check", "v2.zip", "--against", "server"}),
                           run({"check", "maps/m.bsp", "--against", "server"}),
                           run({"pack", "maps/m.bsp", "-o", "patch.zip", "--against", "server", "--patch"})};
    };
    put("scripts/maps/fall_catch.as", plain + "void Harmless() {}");
    for (const Ran& ran : runs()) {
        EXPECT_EQ(ran.status, 0) << ran.out;
    }
    put("scripts/maps/fall_catch.as", plain + "void MapStart() {}");
    for (const Ran& ran : runs()) {
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.out, AllOf(HasSubstr("with the new scripts/maps/fall_catch.as, this breaks other on "
                                             "the server: MapStart is defined"),
                                   Not(HasSubstr("absent_before"))));
    }
    write_raw_archive("fix.zip", {{"scripts/maps/fall_catch.as", contents("scripts/maps/fall_catch.as")}});
    EXPECT_THAT(kinds(check({"fix.zip", "--against", "server", "--patch"})),
                Contains("error script-conflict"));
}

TEST_F(Update, TheSummarySaysWhatIsNewChangedAndNoLongerNeeded) {
    put_version({"a.wav", "c.wav"});
    for (const std::string& earlier : earlier_forms) {
        EXPECT_THAT(run({"check", "maps/m.bsp", "--against", earlier}).out,
                    HasSubstr("Files since " + earlier +
                              ": 1 new, 2 changed, 1 no longer needed, 4 the same.\n"
                              "  new: sound/c.wav\n"
                              "  changed: maps/m.bsp and maps/m.res\n"
                              "  no longer needed: sound/b.wav\n"));
    }
}

TEST_F(Update, AFileThatIsAbsentNowIsStillNeeded) {
    fs::remove("sound/b.wav");
    EXPECT_EQ(changes("maps/m.bsp", "v1.zip"), "[][][]");
}

TEST_F(Update, ASourceSaysThatItsChecksumIsNotCompared) {
    put("maps/m.ent", entities_of({}));
    EXPECT_EQ(changes("maps/m.ent", "v1.zip"), "[][]null");
    EXPECT_THAT(run({"check", "maps/m.ent", "--against", "v1.zip"}).err, HasSubstr("is not compiled"));
}

TEST_F(Update, APatchOverTheFirstReleaseEqualsTheSecond) {
    put("sound/a.wav", other_sound);
    put_version({"a.wav", "b.wav", "c.wav"});
    ASSERT_EQ(run({"pack", "maps/m.bsp", "-o", "v2.zip"}).status, 0);
    for (const std::string& earlier : earlier_forms) {
        ASSERT_EQ(run({"pack", "maps/m.bsp", "-o", "patch.zip", "--against", earlier, "--patch"}).status, 0);
        EXPECT_EQ(shell("unzip -Z1 patch.zip").out, "maps/m.bsp\nmaps/m.res\nsound/a.wav\nsound/c.wav\n");
        EXPECT_EQ(run({"check", "patch.zip", "--against", earlier, "--patch"}).status, 0);
        EXPECT_EQ(run({"check", "patch.zip", "--against", earlier}).status, 1);
    }
    EXPECT_EQ(
        shell("unzip -qo patch.zip -d server && unzip -q v2.zip -d second && diff -r server second").status,
        0);
}

TEST_F(Update, APatchWithNoMapIsJudgedByTheMapsUnderIt) {
    put("server/maps/unrelated.bsp", build_bsp({entities_of({"ambient_generic message=absent.wav"})}));
    write_raw_archive("sound.zip", {{"sound/a.wav", other_sound}});
    write_raw_archive("model.zip", {{"models/a.mdl", build_model({.textures = 0})}});
    write_raw_archive("wrapped.zip", {{"fix/sound/a.wav", other_sound}});
    for (const std::string& earlier : earlier_forms) {
        const auto judged = [&](const char* patch) {
            return kinds(check({patch, "--against", earlier, "--patch", "--select",
                                "file-changed,file-missing,package-layout"}));
        };
        EXPECT_THAT(judged("sound.zip"), ElementsAre("warning file-changed"));
        EXPECT_THAT(judged("model.zip"), ElementsAre("error file-missing", "warning file-changed"));
        EXPECT_THAT(judged("wrapped.zip"), Contains("error package-layout"));
        EXPECT_EQ(changes("sound.zip", earlier, {"--patch"}), R"([]["sound/a.wav"][])");
    }
}

TEST_F(Update, UnderAPatchTheEarlierFilesCountAsPresent) {
    fs::remove("models/a.mdl");
    put("sound/a.wav", other_sound);
    for (const std::string& earlier : earlier_forms) {
        EXPECT_EQ(run({"pack", "maps/m", "-o", "patch.zip", "--against", earlier}).status, 1);
        EXPECT_EQ(run({"pack", "maps/m", "-o", "patch.zip", "--against", earlier, "--patch"}).status, 0);
        EXPECT_EQ(shell("unzip -Z1 patch.zip").out, "sound/a.wav\n");
    }
}

TEST_F(Update, AnEmptyPatchIsNotWritten) {
    const Ran ran = run({"pack", "maps/m.bsp", "-o", "patch.zip", "--against", "v1.zip", "--patch"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("Nothing is new or changed"));
    EXPECT_FALSE(fs::exists("patch.zip"));
}

TEST_F(Update, AnEarlierReleaseThatCannotBeReadIsExit2) {
    const std::string whole = contents("v1.zip");
    put("cut.zip", whole.substr(0, whole.size() / 2));
    put("flipped.zip", std::string(whole).replace(200, 4, "flip"));
    put("empty/readme.txt", "");
    write_raw_archive("other.zip", {{"readme.txt", "a"}});
    write_raw_archive("bad_map.zip", {{"maps/m.bsp", contents("maps/m.bsp").substr(0, 300)}});
    for (const char* earlier : {"absent.zip", "absent", "", "cut.zip", "flipped.zip", "empty", "other.zip",
                                "bad_map.zip", "maps/m.bsp"}) {
        for (const Ran& ran :
             {run({"check", "maps/m.bsp", "--against", earlier}),
              run({"pack", "maps/m.bsp", "-o", "v2.zip", "--force", "--against", earlier})}) {
            EXPECT_EQ(ran.status, 2) << earlier;
            EXPECT_THAT(ran.out, Not(HasSubstr("Files since"))) << earlier;
        }
    }
    EXPECT_FALSE(fs::exists("v2.zip"));
    EXPECT_EQ(run({"check", "maps/m.bsp", "--patch"}).status, 2);
}

TEST_F(Update, TheEarlierReleaseIsNeverReplaced) {
    const std::string first = contents("v1.zip");
    put("sound/a.wav", other_sound);
    EXPECT_EQ(run({"pack", "maps/m.bsp", "-o", "v1.zip", "--against", "v1.zip", "--patch"}).status, 2);
    EXPECT_EQ(contents("v1.zip"), first);
}

TEST_F(Update, AMapThatIsComparedWithItselfSaysSo) {
    EXPECT_THAT(run({"check", "maps/m.bsp", "--against", "."}).err, HasSubstr("compared with itself"));
    EXPECT_EQ(run({"check", "maps/m.bsp", "--against", "server"}).err, "");
}

} // namespace
} // namespace maplint::test
