#include "libmap/base/staged_file.h"
#include "tests/support/rule_case.h"

#include <csignal>

namespace maplint::test {
namespace {

struct NeedCase {
    std::string name;
    Strings entities;
    Keys files;
    std::string res;      ///< Its entries, with spaces between.
    std::string packaged; ///< A file that is packed and not listed.
};

std::vector<NeedCase> need_cases() {
    const auto script = [](const std::string& body, const std::string& top = "") {
        return Keys::value_type{"scripts/maps/fall_catch.as", top + "void MapInit() {" + body + "}"};
    };
    const auto cfg = [](const std::string& text) { return Keys::value_type{"maps/m.cfg", text}; };
    const auto file = [](const std::string& path) { return Keys::value_type{path, build_file(path)}; };
    const Keys::value_type sentences = cfg("sentence_file sound/m/s.txt");
    return {
        {"constant_string",
         {},
         {script("g_Game.PrecacheModel(\"sprites/m/\" + NAME + \".spr\");", "const string NAME = \"a\";"),
          file("sprites/m/a.spr")},
         "",
         "sprites/m/a.spr"},
        {"weapon_hud",
         {},
         {script("g_ItemRegistry.RegisterWeapon(\n\"weapon_x\",\n\"m\");"),
          {"sprites/m/weapon_x.txt", "1\nweapon 640 m/hud 0 0 1 1\n"},
          file("sprites/m/hud.spr")},
         "sprites/m/hud.spr sprites/m/weapon_x.txt"},
        {"custom_sprite_dir",
         {"weapon_357 CustomSpriteDir=mm"},
         {{"sprites/mm/weapon_357.txt", "0"}},
         "sprites/mm/weapon_357.txt"},
        {"item_icon",
         {"item_inventory item_icon=m/key.spr"},
         {file("sprites/m/key.spr")},
         "sprites/m/key.spr"},
        {"several_sounds",
         {"weapon_custom_bullet sounds=m/a.wav;m/b.wav"},
         {file("sound/m/a.wav"), file("sound/m/b.wav")},
         "sound/m/a.wav sound/m/b.wav"},
        {"entity_and_script",
         {"ambient_generic message=*m/a.wav"},
         {script("g_SoundSystem.PrecacheSound(\"m/a.wav\");"), file("sound/m/a.wav")},
         "sound/m/a.wav"},
        {"script_model_companions",
         {},
         {script("g_Game.PrecacheModel(\"models/a.mdl\");"),
          {"models/a.mdl", build_model({0, 1, 2, {{5005, "f.txt"}}})},
          {"models/at.mdl", build_model()},
          file("models/a01.mdl"),
          {"events/f.txt", "spritename sprites/f.spr"},
          file("sprites/f.spr")},
         "events/f.txt models/a01.mdl models/at.mdl sprites/f.spr",
         "models/a.mdl"},
        {"mention",
         {},
         {script("p.spritename = \"m/icon.spr\";"), file("sprites/m/icon.spr")},
         "",
         "sprites/m/icon.spr"},
        {"sentence_words",
         {},
         {sentences,
          {"sound/m/s.txt", "HG_1 m/clik(p120) (t30) go!, clik"},
          file("sound/m/clik.wav"),
          file("sound/m/go!.ogg"),
          file("sound/m/_comma.wav")},
         "sound/m/_comma.wav sound/m/clik.wav sound/m/go!.ogg",
         "sound/m/s.txt"},
        {"stock_wav_wins",
         {},
         {sentences, {"sound/m/s.txt", "SC_A scientist/hi"}, file("sound/scientist/hi.mp3")},
         ""},
        {"spelt_as_on_disk",
         {"item_generic model=models/M/Crate.mdl"},
         {{"models/m/crate.mdl", build_model()}},
         "models/m/crate.mdl"},
        {"outside_sound",
         {"ambient_music message=../media/theme.mp3"},
         {file("media/theme.mp3")},
         "media/theme.mp3"},
        {"materials",
         {},
         {cfg("materials_file \"../../sound/m/mat.txt\""), file("sound/m/mat.txt")},
         "sound/m/mat.txt"},
        {"replacements",
         {"monster_barney soundlist=../x/l.gsr"},
         {{"sound/x/l.gsr", "\"stock.wav\" \"m/a.wav\n"}, file("sound/m/a.wav")},
         "sound/m/a.wav",
         "sound/x/l.gsr"},
        {"detail_textures",
         {},
         {{"maps/m_detail.txt", "{a[1] detail/g 10 10"}, file("gfx/detail/g.tga")},
         "gfx/detail/g.tga maps/m_detail.txt"},
        {"overview",
         {},
         {file("overviews/m.txt"), file("overviews/m.tga"), file("maps/m_motd.txt")},
         "overviews/m.tga overviews/m.txt",
         "maps/m_motd.txt"},
        {"created_entity",
         {"trigger_createentity m_iszCrtEntChildClass=item_inventory -item_icon=k.spr"},
         {file("sprites/k.spr")},
         "sprites/k.spr"},
        {"declared",
         {},
         {{"maplint.toml", "[files]\n\"m*\" = [\"sound/m/v*.wav\"]\nother = \"gone.wav\""},
          file("sound/m/v1.wav"),
          file("sound/m/w.wav")},
         "sound/m/v1.wav"},
    };
}

class Needs : public MapTest, public testing::WithParamInterface<NeedCase> {};

TEST_P(Needs, AreListedAndPacked) {
    put_map(GetParam().entities);
    put("maps/m.res", "");
    for (const auto& [path, bytes] : GetParam().files) {
        put(path, bytes);
    }
    sync_map();
    EXPECT_EQ(trim(replace_all(contents("maps/m.res"), "\n", " ")), GetParam().res);
    EXPECT_THAT(kinds(check_map({"--ignore", "file-case"})), IsEmpty());
    ASSERT_EQ(run({"pack", "maps/m.bsp", "-o", "m.zip"}).status, 0);
    EXPECT_THAT(shell("unzip -Z1 m.zip").out,
                HasSubstr(GetParam().packaged.empty() ? "maps/m.bsp" : GetParam().packaged));
}

INSTANTIATE_TEST_SUITE_P(All, Needs, testing::ValuesIn(need_cases()),
                         [](const auto& need) { return need.param.name; });

TEST_F(MapTest, SyncListsOnlyTheWadsThatSupplyATexture) {
    put_map({"worldspawn wad=a;b.wad", "info_player_start origin=0_0_40"}, {.wad_textures = {"Wall"}});
    put("a.wad", build_wad({"WALL"}));
    put("b.wad", build_wad({"wall"}));
    sync_map();
    EXPECT_EQ(contents("maps/m.res"), "a.wad\n");
    EXPECT_THAT(check_map(), IsEmpty());

    put("maps/m.map", entities_of({}));
    run({"sync", "--prune", "maps/m.map"});
    EXPECT_EQ(contents("maps/m.res"), "a.wad\n");
}

TEST_F(MapTest, SyncPrunesAndListsAbsentFilesOnlyWhenAsked) {
    put_map({"ambient_generic message=a.wav", "ambient_generic message=gone.wav"});
    put("sound/a.wav");
    put("sound/mine.wav");
    put("maps/m.res",
        "// top\r\nsound/mine.wav\r\nsound/A.wav // why\r\nsound/stock.wav // stock\r\nsound/a.wav");
    sync_map({"--prune"});
    EXPECT_EQ(contents("maps/m.res"), "// top\r\nsound/a.wav // why\r\n // stock\r\n");
    sync_map({"--include-missing"});
    EXPECT_THAT(contents("maps/m.res"), testing::EndsWith("\r\nsound/gone.wav\r\n"));
}

TEST_F(MapTest, SyncShowsItsChangesWithContext) {
    put_map({"ambient_generic message=a.wav"});
    put("sound/a.wav");
    put("maps/m.res", "//1\ngone.wav\n//2\n//3\n//4\n//5\n//6\n//7\n//8\n");
    EXPECT_THAT(sync_map({"--prune"}).out, HasSubstr("@@ -1,5 +1,4 @@\n //1\n-gone.wav\n //2\n //3\n //4\n@@ "
                                                     "-7,3 +6,4 @@\n //6\n //7\n //8\n+sound/a.wav\n"));
}

TEST_F(MapTest, NoValueAddsALineToASideFile) {
    put_map({"{\"classname\" \"ambient_generic\" \"message\" \"a\nquit.wav\"}",
             R"({"classname" "ambient_generic" "message" "my song.wav"})", "thing"});
    put("scripts/maps/a\nquit.as", registering_script("thing"));
    put("maps/m.cfg", "");
    EXPECT_EQ(sync_map({"--include-missing"}).status, 1);
    EXPECT_EQ(contents("maps/m.res"), "\"sound/my song.wav\"\n");
    EXPECT_EQ(contents("maps/m.cfg"), "");
}

TEST_F(MapTest, SyncWritesThroughNoLinkOutOfTheRoot) {
    put("elsewhere.txt", "mine");
    put("root/sound/a.wav");
    put("root/maps/m.map", entities_of({"ambient_generic message=a.wav"}));
    fs::create_symlink("../../elsewhere.txt", "root/maps/m.res");
    EXPECT_EQ(run({"sync", "root"}).status, 1);
    EXPECT_TRUE(fs::is_symlink("root/maps/m.res"));
    EXPECT_EQ(contents("elsewhere.txt"), "mine");
}

TEST_F(MapTest, SyncChoosesAmongScripts) {
    put_map({a_catch()}, room_with_pit());
    const auto chosen = [](const Strings& flags = {}) {
        put("maps/m.cfg", "weapon_crowbar");
        const Ran ran = sync_map(flags);
        return ran.status == 0 ? contents("maps/m.cfg").substr(14) : ran.out;
    };
    put("scripts/maps/other.as", registering_script("trigger_fall_catch"));
    EXPECT_EQ(chosen(), "\nmap_script fall_catch\n");
    put("scripts/maps/v2/fall_catch.as", registering_script("trigger_fall_catch"));
    EXPECT_THAT(chosen(), HasSubstr("fall_catch and v2/fall_catch; choose one with --script"));
    EXPECT_EQ(chosen({"--script", "v2/fall_catch"}), "\nmap_script v2/fall_catch\n");
    EXPECT_THAT(chosen({"--script", "gone"}), HasSubstr("no such script"));
    fs::remove_all("scripts");
    put("scripts/maps/fall_catch.as", registering_script("trigger_fall_catch", "Register"));
    EXPECT_THAT(chosen(), HasSubstr("call: Register();"));
}

TEST_F(MapTest, WithoutAScriptSyncUsesTheDocumentedOne) {
    put_map({a_catch()}, room_with_pit());
    fs::remove_all("scripts");
    fs::remove("maps/m.cfg");
    EXPECT_THAT(sync_map().out, HasSubstr("--install-script"));
    EXPECT_EQ(contents("maps/m.cfg"), "weapon_crowbar\nweapon_9mmhandgun\nmap_script fall_catch\n");
    EXPECT_EQ(sync_map({"--check"}).status, 0);
    EXPECT_THAT(kinds(check_map()), ElementsAre("error script-missing"));
}

TEST_F(MapTest, TheFirstCommandOfACfgKeepsTheDefaultWeapons) {
    put_map({a_catch()}, room_with_pit());
    const Keys rows{{"", "weapon_crowbar\nweapon_9mmhandgun\n"},
                    {"// Mine\r\n", "// Mine\r\nweapon_crowbar\r\nweapon_9mmhandgun\r\n"},
                    {"nomedkit\n", "nomedkit\n"}};
    for (const Strings& flags : {Strings{}, Strings{"--install-script"}}) {
        for (const auto& [cfg, start] : rows) {
            put("maps/m.cfg", cfg);
            sync_map(flags);
            EXPECT_THAT(contents("maps/m.cfg"), testing::StartsWith(start + "map_script "));
        }
    }
}

TEST_F(MapTest, SyncLeavesAloneWhatItCannotRead) {
    put_map({a_catch()}, room_with_pit());
    for (const std::string& cfg : {std::string("map_script HLSP\n"), std::string("\xFF\xFEx\0", 4)}) {
        put("maps/m.cfg", cfg);
        EXPECT_EQ(sync_map().status, 1);
        EXPECT_EQ(contents("maps/m.cfg"), cfg);
    }
}

TEST_F(MapTest, AFailedWriteLeavesBothOldFilesWhole) {
    put_map({a_catch("sound=a.wav")}, room_with_pit());
    put("sound/a.wav");
    put("maps/m.cfg", "weapon_crowbar\n");
    const std::string res = repeated("// a long comment\n", 200);
    put("maps/m.res", res);
    // The cfg fits under the limit on a file's size, and the .res does not.
    const Ran ran = shell("ulimit -f 1; '" MAPLINT_PROGRAM "' sync maps/m.bsp");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("maps/m.res"));
    EXPECT_EQ(contents("maps/m.cfg"), "weapon_crowbar\n");
    EXPECT_EQ(contents("maps/m.res"), res);
    EXPECT_THAT(names_in("maps"), ElementsAre("m.bsp", "m.cfg", "m.res"));
}

TEST_F(MapTest, AReadOnlyFolderIsReported) {
    put_map({"ambient_generic message=a.wav"});
    put("sound/a.wav");
    fs::permissions("maps", fs::perms::owner_read | fs::perms::owner_exec);
    const Ran ran = run_unprivileged("sync maps/m.bsp");
    fs::permissions("maps", fs::perms::owner_all);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("Permission denied"));
    EXPECT_THAT(names_in("maps"), ElementsAre("m.bsp", "m.cfg"));
}

TEST_F(MapTest, AKillInMidWriteLeavesNothingBehind) {
    const auto die_while_writing = [] {
        StagedFile file("maps/m.cfg");
        file.write("half");
        file.flush();
        static_cast<void>(std::raise(SIGKILL));
    };
    EXPECT_EXIT(die_while_writing(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_THAT(names_in("maps"), ElementsAre("m.cfg"));
    EXPECT_EQ(contents("maps/m.cfg"), "map_script fall_catch\n");
}

TEST_F(MapTest, SyncDoesNotLoadAnotherMapsOwnScript) {
    put_map({a_catch(), "thing"}, room_with_pit());
    fs::remove_all("scripts");
    put("maps/m.cfg", "");
    put("maps/other.cfg", "map_script story");
    put("scripts/maps/story.as",
        R"(void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("C", "trigger_fall_catch");
        g_CustomEntityFuncs.RegisterCustomEntity("T", "thing"); g_SurvivalMode.EnableMapSupport(); })");
    sync_map();
    EXPECT_THAT(contents("maps/m.cfg"), testing::EndsWith("\nmap_script fall_catch\n"));

    put_map({"thing"});
    put("maps/m.cfg", "");
    EXPECT_THAT(sync_map().out, HasSubstr("belongs to the map other and does more"));
    EXPECT_THAT(texts(check_map()), HasSubstr("sync --script story"));
    EXPECT_EQ(sync_map({"--script", "story"}).status, 0);
    EXPECT_THAT(contents("maps/m.cfg"), testing::EndsWith("\nmap_script story\n"));
}

TEST_F(MapTest, SyncAndPackAgreeOnTheCaseOfATopFolder) {
    put_map({"ambient_generic message=a.wav", "ambient_generic message=b.wav"});
    put("Sound/a.wav");
    put("Sound/b.wav");
    put("maps/m.res", "Sound/b.wav\n");
    sync_map();
    EXPECT_EQ(contents("maps/m.res"), "sound/b.wav\nsound/a.wav\n");
    EXPECT_EQ(sync_map({"--check"}).status, 0);
    ASSERT_EQ(run({"pack", "maps", "-o", "m.zip"}).status, 0);
    EXPECT_THAT(kinds(check({"m.zip", "--stock", "resguy_default_content.txt"})), IsEmpty());
}

TEST_F(MapTest, TheSearchForAScriptSaysWhenItIsCutShort) {
    put_map({"thing"});
    put("scripts/maps/library.as", registering_script("thing", "Register"));
    for (int number = 0; number < 300; ++number) {
        put("scripts/maps/s" + std::to_string(number) + ".as", "#include \"library\"\n");
    }
    EXPECT_THAT(sync_map().out, HasSubstr("only the first 256 scripts"));
    EXPECT_THAT(texts(check_map({"--notes"})), HasSubstr("only the first 256 scripts"));
}

TEST_F(MapTest, TheScriptThatHasATriggerScriptsFunctionIsNamedAndLoaded) {
    const auto advice = [] { return texts(check_map({"--select", "script-function-missing"})); };
    put_map({"trigger_script m_iszScriptFunctionName=Tick", "trigger_script m_iszScriptFunctionName=Tock"});
    put("maps/m.cfg", "nomedkit\n");
    put("scripts/maps/clock.as", "void Tick(CBaseEntity@ self) {}");
    EXPECT_THAT(advice(), HasSubstr("it is in scripts/maps/clock.as"));
    EXPECT_EQ(sync_map({"--check"}).status, 0);

    put("scripts/maps/m.as", "#include \"clock\"\nvoid Tock(CBaseEntity@ self) {}\nvoid MapInit() {}");
    EXPECT_THAT(advice(), HasSubstr("scripts/maps/m.as has it; run `maplint sync`"));
    sync_map();
    EXPECT_EQ(contents("maps/m.cfg"), "nomedkit\nmap_script m\n");
    EXPECT_EQ(advice(), "");

    put("maps/m.cfg", "map_script fall_catch\n");
    EXPECT_THAT(advice(), HasSubstr("both have a MapInit"));
    sync_map();
    EXPECT_EQ(contents("maps/m.cfg"), "map_script fall_catch\n");
}

} // namespace
} // namespace maplint::test
