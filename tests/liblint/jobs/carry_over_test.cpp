#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

/// The map m was released as v1.zip, and has been compiled again as m_v2, without one sound.
class NewName : public MapTest {
public:
    NewName() {
        Strings entities{"worldspawn globalsoundlist=all.gsr", "info_player_start origin=0_0_40",
                         "monster_barney soundlist=b.gsr", a_catch()};
        put_map(entities, room_with_pit());
        fs::rename("maps/m.bsp", "maps/m_v2.bsp");
        entities.emplace_back("ambient_generic message=dropped.wav");
        put_map(entities, room_with_pit());
        for (const auto& [path, text] : old_files) {
            put(path, text);
        }
        for (const char* path :
             {"overviews/m.tga", "sound/dropped.wav", "sound/by_hand.wav", "sound/new.wav", "maps/m.save"}) {
            put(path);
        }
        put("maps/m.res", "sound/by_hand.wav\n");
        EXPECT_EQ(run({"pack", "maps/m.bsp", "--sync", "-o", "v1.zip"}).status, 0);
    }

    static Ran sync_new(const Strings& more = {"--from", "m"}) {
        Strings arguments{"sync", "maps/m_v2.bsp"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run(arguments);
    }

    const Keys old_files{{"maps/m.cfg", "weapon_357\r\nglobalmodellist l.gmr\r\nmap_script fall_catch\r\n"},
                         {"maps/m_skl.cfg", "sk_barney_health 5\n"},
                         {"maps/m_motd.txt", "Hello"},
                         {"maps/m_detail.txt", "// None yet\n"},
                         {"overviews/m.txt", "layer { IMAGE \"overviews/m.tga\" }"},
                         {"models/m/l.gmr", "// None yet\n"},
                         {"sound/m/all.gsr", "stock.wav new.wav\n"},
                         {"sound/m/b.gsr", "// None yet\n"}};
};

TEST_F(NewName, KeepsAllThatTheOldOneHad) {
    EXPECT_EQ(sync_new({"--from", "m", "--check"}).status, 1);
    EXPECT_FALSE(fs::exists("maps/m_v2.cfg"));

    const Ran ran = sync_new();
    EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
    EXPECT_THAT(ran.out, HasSubstr("+++ maps/m_v2.cfg (new): a copy of maps/m.cfg\n"));
    for (const auto& [path, text] : old_files) {
        const std::size_t name = path.find("/m") + 2;
        EXPECT_EQ(contents(std::string(path).insert(name, "_v2")), replace_all(text, "/m.tga", "/m_v2.tga"))
            << path;
        EXPECT_EQ(contents(path), text);
    }
    EXPECT_THAT(split(contents("maps/m_v2.res"), '\n'),
                UnorderedElementsAre("sound/by_hand.wav", "sound/new.wav", "overviews/m_v2.tga",
                                     "overviews/m_v2.txt", "maps/m_v2_detail.txt"));
    EXPECT_FALSE(fs::exists("maps/m_v2.save"));
    EXPECT_EQ(texts(check({"maps/m_v2.bsp", "--against", "v1.zip"})), "");
    EXPECT_EQ(sync_new({"--from", "maps/m.bsp"}).out, "Nothing to change.\n");
}

TEST_F(NewName, ReplacesNothing) {
    put("maps/m_v2.cfg", "weapon_uzi\nmap_script fall_catch\n");
    put("maps/m_v2.res", "// Mine\n");
    EXPECT_THAT(sync_new().out, HasSubstr("maps/m_v2.cfg exists, and was left as it is"));
    EXPECT_EQ(contents("maps/m_v2.cfg"), "weapon_uzi\nmap_script fall_catch\n");
    EXPECT_THAT(contents("maps/m_v2.res"), testing::StartsWith("// Mine\nsound/by_hand.wav\n"));
}

TEST_F(NewName, KeepsThePathsThatAScriptBuildsFromIt) {
    put("scripts/maps/fall_catch.as",
        R"(void MapInit() { g_Game.PrecacheModel("models/" + g_Engine.mapname + ".mdl");
        g_SoundSystem.PrecacheSound("vo/" + g_Engine.mapname + "/" + Any()); })");
    put("models/m.mdl", build_model({.textures = 0}));
    for (const char* path : {"models/mt.mdl", "sound/vo/m/1.wav", "sound/vo/m/notes.docx"}) {
        put(path);
    }
    sync_new();
    EXPECT_THAT(names_in("models"), testing::IsSupersetOf({"m_v2.mdl", "m_v2t.mdl"}));
    EXPECT_THAT(names_in("sound/vo/m_v2"), ElementsAre("1.wav"));
}

TEST_F(NewName, IsPointedToWithoutTheFlag) {
    EXPECT_THAT(sync_new({}).out, AllOf(HasSubstr("maps/m_motd.txt"),
                                        HasSubstr("delete m_v2.cfg and run `maplint sync --from m`")));
    const Strings compare{"maps/m_v2.bsp", "--against", "v1.zip", "--select", "map-renamed"};
    EXPECT_THAT(texts(check(compare)), AllOf(HasSubstr("v1.zip has maps/m.cfg"), HasSubstr("--from m`")));
    fs::remove("maps/m_v2.cfg");
    EXPECT_THAT(sync_new().out, Not(HasSubstr("--from")));
    EXPECT_THAT(check(compare), IsEmpty());
}

TEST_F(NewName, NeedsOneMapAndANameThatHasFiles) {
    for (const Strings& wrong :
         std::vector<Strings>{{"--from", "nope"}, {"--from", "M_V2"}, {"--from", "m", "maps/m.bsp"}}) {
        EXPECT_EQ(sync_new(wrong).status, 2);
        EXPECT_FALSE(fs::exists("maps/m_v2.cfg"));
    }
}

TEST_F(MapTest, NothingIsCarriedOverAfterAFailedCompile) {
    put_map({});
    put("maps/m_motd.txt", "Welcome");
    put("maps/m_v2.bsp", build_bsp({.entities = entities_of({}), .lighting_size = 0}));
    put("maps/m_v2.err", "hlrad: Error: Exceeded MAX_PATCHES\n");
    const Strings before = names_in("maps");
    const Ran ran = run({"sync", "maps/m_v2.bsp", "--from", "m"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("nothing was written"));
    EXPECT_EQ(names_in("maps"), before);
}

TEST_F(MapTest, ANewVersionIsAdvisedToTakeItsCfgAlong) {
    put_map({"trigger_fall_catch origin=0_0_-100 spawnflags=1 sound=a.wav"});
    put("sound/a.wav");
    put("maps/m.cfg", "map_script fall_catch\nweapon_shotgun\n");
    put("maps/m_v2.bsp", contents("maps/m.bsp"));
    const Strings arguments{"maps/m_v2.bsp", "--select", "res-entry-missing,script-not-loaded"};
    const auto advises_it = testing::Field(
        &Found::text, HasSubstr("\nif this is a new version of m, run `maplint sync --from m`"));
    EXPECT_THAT(check(arguments), ElementsAre(advises_it, advises_it));
    run({"sync", "maps/m_v2.bsp", "--from", "m"});
    EXPECT_THAT(check(arguments), IsEmpty());
}

TEST_F(MapTest, ASequelIsNoNewVersion) {
    put("sound/a.wav");
    put("maps/m2.bsp", build_bsp({entities_of({"ambient_generic message=a.wav health=5"})}));
    const auto advice = [] {
        return run({"check", "maps/m2.bsp"}).out + run({"sync", "maps/m2.bsp", "--check"}).out;
    };
    put_map({});
    put("maps/m.cfg", "weapon_shotgun\n");
    EXPECT_THAT(advice(), HasSubstr("--from m"));
    put("maps/m.cfg", "weapon_shotgun\nnextmap m2\n");
    EXPECT_THAT(advice(), Not(HasSubstr("--from")));
    put("maps/m.cfg", "weapon_shotgun\n");
    put_map({"trigger_changelevel model=*1 map=m2"});
    EXPECT_THAT(advice(), Not(HasSubstr("--from")));
}

} // namespace
} // namespace maplint::test
