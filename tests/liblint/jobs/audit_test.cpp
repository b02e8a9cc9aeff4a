#include "tests/support/corpus.h"
#include "tests/support/program.h"
#include "tests/support/server.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

nlohmann::json json_from(const std::string& command, Strings arguments) {
    arguments.insert(arguments.begin(), {command, "--format", "json"});
    return nlohmann::json::parse(run(arguments).out);
}

Strings fields_of(const nlohmann::json& list, const char* field) {
    Strings values;
    for (const nlohmann::json& item : list) {
        values.push_back(item.at(field));
    }
    return values;
}

std::multiset<std::string> findings_of_check(const Strings& arguments) {
    std::multiset<std::string> all;
    for (const Found& found : check(arguments)) {
        all.insert(found.map + " " + found.kind + " " + std::string(before(found.text, "\n")));
    }
    return all;
}

void expect_agreement(const nlohmann::json& audit, const Strings& arguments) {
    const std::vector<Found> findings = check(arguments);
    EXPECT_EQ(fields_of(audit.at("maps"), "path"),
              fields_of(json_from("check", arguments).at("maps"), "path"));
    for (const nlohmann::json& map : audit.at("maps")) {
        for (const std::string severity : {"error", "warning"}) {
            EXPECT_EQ(map.at(severity + "s"), std::ranges::count_if(findings, [&](const Found& found) {
                          return found.map == map.at("path").get<std::string>() &&
                                 found.kind.starts_with(severity);
                      }));
        }
    }
    std::map<std::string, Strings> by_deps;
    const nlohmann::json deps = json_from("deps", arguments);
    for (const nlohmann::json& map : deps.at("maps")) {
        for (const nlohmann::json& file : map.at("files")) {
            if (file.at("status") == "missing") {
                by_deps[lower(file.at("path").get<std::string>())].push_back(map.at("path"));
            }
        }
    }
    std::map<std::string, Strings> by_audit;
    for (const nlohmann::json& file : audit.at("missing")) {
        by_audit[lower(file.at("path").get<std::string>())] = file.at("maps");
    }
    EXPECT_THAT(by_deps, Not(IsEmpty()));
    EXPECT_EQ(by_audit, by_deps);
    EXPECT_TRUE(
        std::is_sorted(audit.at("missing").begin(), audit.at("missing").end(),
                       [](const auto& a, const auto& b) { return a["maps"].size() > b["maps"].size(); }));
}

/// The first argument is the content folder.
void expect_true_audit(const Strings& arguments) {
    const Strings orphans{"models/orphan.mdl", "sound/orphan.wav", "sprites/orphan.spr", "orphan.wad",
                          "scripts/maps/orphan.as"};
    for (const std::string& orphan : orphans) {
        put(arguments.front() + "/" + orphan);
    }
    const nlohmann::json audit = json_from("audit", arguments);
    expect_agreement(audit, arguments);
    EXPECT_THAT(fields_of(audit.at("unused"), "path"), testing::IsSupersetOf(orphans));
    EXPECT_TRUE(std::is_sorted(audit.at("unused").begin(), audit.at("unused").end(),
                               [](const auto& a, const auto& b) { return a["bytes"] > b["bytes"]; }));

    const std::multiset<std::string> with_them = findings_of_check(arguments);
    for (const std::string& file : fields_of(audit.at("unused"), "file")) {
        EXPECT_TRUE(fs::remove(file)) << file;
    }
    EXPECT_EQ(findings_of_check(arguments), with_them);
    EXPECT_THAT(json_from("audit", arguments).at("unused"), IsEmpty());
}

TEST(AuditOfAServer, AgreesWithCheckAndDepsAndWhatItCallsUnusedCanGo) {
    const Scratch scratch;
    write_server(17);
    expect_true_audit({"svencoop_addon"});
}

TEST(AuditOfAServer, IsTrueOfRealMaps) {
    if (!has_corpus()) {
        GTEST_SKIP() << "the corpus is absent";
    }
    const Scratch scratch;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(corpus_path("games/residualpoint"))) {
        if (entry.is_regular_file()) {
            put("real/" + to_utf8(entry.path().lexically_relative(corpus_path("games/residualpoint"))),
                contents(entry.path()));
        }
    }
    expect_true_audit({"real", "--stock", corpus_path("stock-5.25.txt")});
}

class Audited : public MapTest {
public:
    Audited() { put_map({}); }

    static Strings unused(const Strings& arguments = {"."}) {
        return fields_of(json_from("audit", arguments).at("unused"), "path");
    }
    /// Each as "path: why".
    static Strings doubtful() {
        Strings files;
        for (const nlohmann::json audit = json_from("audit", {"."});
             const nlohmann::json& file : audit.at("doubtful")) {
            files.push_back(file.at("path").get<std::string>() + ": " + file.at("why").get<std::string>());
        }
        return files;
    }
    static Strings rules(const Strings& arguments = {"."}) {
        return fields_of(json_from("audit", arguments).at("findings"), "rule");
    }
    static void put_all(const Strings& paths) {
        std::ranges::for_each(paths, [](const std::string& path) { put(path); });
    }
};

TEST_F(Audited, KeepsWhatAPluginMayNeed) {
    put("scripts/plugins/Chat.as", R"(#include "../maps/shared"
        #include "chat/part"
        const string DIR = "chat/";
        void PluginInit() {}
        void MapInit() { g_SoundSystem.PrecacheSound("intro/" + g_Engine.mapname + ".wav"); Load(); })");
    put("scripts/plugins/chat/part.as", R"(void Load() { g_SoundSystem.PrecacheSound(DIR + "on.wav"); })");
    put("scripts/plugins/cfg/Chat.txt", "hello chat/hello.wav\nhat models/hat.mdl\n");
    put("models/hat.mdl", build_model({.textures = 0}));
    put_all({"scripts/maps/shared.as", "sound/intro/m.wav", "sound/chat/on.wav", "sound/chat/hello.wav",
             "models/hatT.mdl", "sound/chat/old.wav"});
    EXPECT_THAT(unused(), ElementsAre("sound/chat/old.wav"));
    EXPECT_THAT(json_from("audit", {"."}).at("blind_scripts"), IsEmpty());
}

TEST_F(Audited, KeepsWhatAStockMapOrAMapOfAnotherFolderMayNeed) {
    put("maps/stadium4.cfg", "map_script extra\n");
    put("default_map_settings.cfg", "map_script everywhere\n");
    put("other/maps/n.bsp", build_bsp({entities_of({"ambient_generic message=n.wav"})}));
    put_all({"scripts/maps/extra.as", "scripts/maps/everywhere.as", "sound/stock.wav", "sound/n.wav"});
    put("maps/gone.cfg", "");
    EXPECT_THAT(unused(), ElementsAre("sound/n.wav", "maps/gone.cfg"));
    EXPECT_THAT(unused({"maps", "--root", ".", "--root", "other"}), ElementsAre("maps/gone.cfg"));
}

TEST_F(Audited, APatternKeepsItsFilesAndAPathWithNoFolderPutsItsKindInDoubt) {
    put("scripts/maps/fall_catch.as", "void Play(string name) {\n"
                                      "g_SoundSystem.PrecacheSound(\"songs/\" + name);\n"
                                      "g_Game.PrecacheModel(name + g_Engine.time); }");
    put("models/any.mdl", build_model({.events = {{5004, "step.wav"}}}));
    put_all({"sound/songs/a.wav", "sound/step.wav", "sound/old.wav"});
    EXPECT_THAT(unused(), ElementsAre("sound/old.wav"));
    const std::string why = ": scripts/maps/fall_catch.as:3 builds a path that may mean them";
    EXPECT_THAT(doubtful(), UnorderedElementsAre("models/any.mdl" + why, "sound/step.wav" + why));
    EXPECT_THAT(run({"audit", "."}).out, AllOf(HasSubstr(why + "\n"), HasSubstr("2 in doubt")));
    EXPECT_EQ(json_from("audit", {"."}).at("blind_scripts").dump(),
              R"([{"file":"scripts/maps/fall_catch.as","lines":[3]}])");
}

TEST_F(Audited, WhatAFileOfEntitiesInDoubtNamesIsInDoubt) {
    put("scripts/maps/fall_catch.as", "void MapInit() { g_EntityLoader.LoadFromFile(Any()); }");
    put("scripts/maps/a.ent", entity("trigger_changesky skyname=red"));
    put_all({"gfx/env/redup.tga", "gfx/env/oldup.tga"});
    EXPECT_THAT(unused(), ElementsAre("gfx/env/oldup.tga"));
    EXPECT_THAT(doubtful(), testing::SizeIs(2));
}

TEST_F(Audited, KeepsWhatAKeptFileNeedsWhateverKeepsIt) {
    put("resguy_default_content.txt", "[DEFAULT "
                                      "FILES]\nmodels/zombie.mdl\nsprites/weapon_uzi.txt\nsound/"
                                      "default_sentences.txt\nscripts/maps/hlsp.as\n");
    put("models/zombie.mdl",
        build_model({.textures = 0, .sequence_groups = 2, .events = {{5005, "flash.txt"}}}));
    put("events/flash.txt", "spritename sprites/flash.spr\n");
    put("models/player/me/me.mdl", build_model({.events = {{5004, "me.wav"}}}));
    put("sprites/weapon_uzi.txt", "1\nweapon 640 hud/uzi 0 0 1 1\n");
    put("sound/default_sentences.txt", "HELLO voice/hi\n");
    put("scripts/maps/HLSP.as", R"(#include "extra"
        void MapInit() { g_EntityLoader.LoadFromFile("more.ent"); })");
    put("scripts/maps/more.ent", entity("trigger_changesky skyname=red"));
    put("maps/m.gmr", "models/barney.mdl models/mine.mdl\n");
    put("maps/sub/o.bsp", build_bsp({entities_of({"ambient_generic message=o.wav"})}));
    put("default_map_settings.cfg", "globalsoundlist all.gsr\n");
    put("sound/m/all.gsr", "a.wav all.wav\n");
    put("server.cfg", "motdfile maps/welcome.txt\n");
    put("scripts/maps/extra.as", "");
    put_all({"models/zombiet.mdl", "models/zombie01.mdl", "sprites/flash.spr", "sound/me.wav",
             "sprites/hud/uzi.spr", "sound/voice/hi.wav", "gfx/env/redup.tga", "models/mine.mdl",
             "sound/o.wav", "sound/all.wav", "maps/welcome.txt", "sound/old.wav"});
    EXPECT_THAT(unused(), ElementsAre("sound/old.wav"));
    EXPECT_THAT(doubtful(), IsEmpty());
}

TEST_F(Audited, FollowsAPluginThatLiesAmongTheMapsScripts) {
    put("default_plugins.txt", R"("plugins" { "plugin" { "name" "P" "script" "../maps/plug" } })");
    put("scripts/maps/plug.as", R"(void MapInit() { g_SoundSystem.PrecacheSound("plug/" + "a.wav"); })");
    put_all({"sound/plug/a.wav", "sound/old.wav"});
    EXPECT_THAT(unused(), ElementsAre("sound/old.wav"));
}

TEST_F(Audited, KeepsAListOfMapsThatTheSettingsName) {
    put("server.cfg", "mapcyclefile maps/winter.txt\n");
    put("maps/winter.txt", "snow\n");
    put("maps/snow.res", "sound/snow.wav\n");
    put_all({"sound/snow.wav", "sound/old.wav"});
    EXPECT_THAT(unused(), ElementsAre("sound/old.wav"));
}

TEST_F(Audited, WhatCannotBeFollowedPutsFilesInDoubtAndIsNamed) {
    const std::string utf16("\xFF\xFEx\0", 4);
    put("sound/a.wav");
    for (const auto& [path, bytes] : Keys{{"addons/amxmodx/plugins/hats.amxx", "XXMA"},
                                          {"maps/m.cfg", utf16},
                                          {"maps/m.res", utf16},
                                          {"server.cfg", utf16},
                                          {"default_plugins.txt", utf16},
                                          {"default_map_settings.cfg", utf16},
                                          {"scripts/plugins/a.as", utf16},
                                          {"maps/m.gsr", utf16},
                                          {"maps/bad.bsp", "junk"}}) {
        put(path, bytes);
        EXPECT_THAT(unused(), Not(Contains("sound/a.wav"))) << path;
        EXPECT_THAT(doubtful(), Contains(AllOf(testing::StartsWith("sound/a.wav: "), HasSubstr(path))));
        fs::remove(path);
    }
    EXPECT_THAT(unused(), Contains("sound/a.wav"));
    fs::create_directory_symlink(MAPLINT_SOURCE "/examples/scripts", "scripts/plugins/outside");
    EXPECT_THAT(doubtful(), Contains(HasSubstr("sound/a.wav: scripts/plugins/outside is a link")));
    fs::remove("scripts/plugins/outside");
    fs::remove("resguy_default_content.txt");
    EXPECT_THAT(unused(), IsEmpty());
    EXPECT_THAT(doubtful(), Contains(HasSubstr("sound/a.wav: nothing says which files ship")));
}

TEST_F(Audited, KeepsWhatIsNotAMapsToNeed) {
    put_all({"server.cfg", "logs/a.log", "tempdecal.wad", "models/player/me/me.mdl", "maps/graphs/m.nod",
             "maps/m.rmf", "scripts/maps/store/score.txt", "maps/graphs/gone.nod"});
    EXPECT_THAT(unused(), ElementsAre("maps/graphs/gone.nod"));
}

TEST_F(Audited, KeepsWhatABrokenMapNeedsOnceItIsMended) {
    put("maps/m.cfg", "");
    put("maps/m.res", "sound/by_hand.wav\n");
    put_map({"worldspawn wad=C:/idle.wad skyname=old", "trigger_fall_catch origin=0_0_-128",
             "ambient_generic message=wrong/folder.wav"});
    put_all({"sound/by_hand.wav", "idle.wad", "gfx/env/oldup.bmp", "sound/right/folder.wav"});
    EXPECT_THAT(unused(), IsEmpty());
}

TEST_F(Audited, KeepsAFileThatALinkLeadsTo) {
    put_map({"ambient_generic message=alias/a.wav"});
    put("sound/real/a.wav");
    fs::create_directory_symlink("real", "sound/alias");
    EXPECT_THAT(unused(), IsEmpty());
}

TEST_F(Audited, AMapThatCannotBeReadIsBrokenAndKeepsWhatItsResLists) {
    put("maps/bad.bsp", "junk");
    put("maps/bad.res", "sound/a.wav\n");
    put("sound/a.wav");
    const Ran ran = run({"audit", "."});
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.out,
                AllOf(HasSubstr("bad (1 error): "), HasSubstr("bad could not be read, and may need")));
    EXPECT_THAT(unused(), IsEmpty());
}

TEST_F(Audited, ReportsDifferentFilesForOnePath) {
    put_all({"sound/same.wav", "other/sound/same.wav", "sound/Same.wav", "sound/a.wav", "sound/b.wav"});
    const Strings roots{".", "--root", ".", "--root", "other"};
    EXPECT_THAT(rules(roots), IsEmpty());
    put("other/sound/A.wav", build_wave(1));
    put("sound/B.wav", build_wave(1));
    EXPECT_THAT(rules(roots), ElementsAre("file-shadowed", "file-shadowed"));
    EXPECT_THAT(rules({".", "--ignore", "file-shadowed"}), IsEmpty());
    EXPECT_THAT(kinds(check({".", "--select", "file-shadowed"})), IsEmpty());
}

TEST_F(Audited, ReportsListedMapsThatAreAbsentOrBroken) {
    put("maps/broken.bsp", build_bsp({entities_of({"item_generic model=models/absent.mdl"})}));
    put("mapcycle.txt", "// Ours\r\nM\r\nstadium4\r\n\r\ngone \"\\minplayers\\2\"\r\nbroken\r\n");
    put("mapvote.cfg", "echo hello\naddvotemap \"m\"\nAddVoteMap m.bsp\n//addvotemap old\n");
    EXPECT_THAT(fields_of(json_from("audit", {"."}).at("findings"), "help"),
                ElementsAre("add the map, or remove the line", "did you mean \"m\"?"));
    const Ran ran = run({"audit", "."});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("mapcycle.txt:5: maps/gone.bsp does not exist"),
                               HasSubstr("broken is broken, and is in mapcycle.txt\n")));
    put("mapcycle.txt", std::string("\xFF\xFEm\0", 4));
    EXPECT_THAT(rules(), ElementsAre("syntax", "listed-map-missing"));
}

TEST_F(Audited, ReadsTheListsOfMapsAsTheGameDoes) {
    const auto absent_maps = [] {
        Strings names;
        for (const std::string& message : fields_of(json_from("audit", {"."}).at("findings"), "message")) {
            names.emplace_back(before(message, " "));
        }
        return names;
    };
    put("mapcycle.txt", "m rules third \"more rules\" // fifth\n");
    put("mapvote.cfg",
        "addvotemap m; addvotemap m;addvotemap second\necho \"a; addvotemap quoted\"\nexec more.cfg\n");
    put("more.cfg", "addvotemap deeper\nexec more.cfg\n");
    EXPECT_THAT(absent_maps(), ElementsAre("maps/third.bsp", "maps/second.bsp", "maps/deeper.bsp"));

    put("server.cfg", "mapvotecfgfile none.cfg; exec lists.cfg\n");
    put("lists.cfg", "mapcyclefile \"maps/winter.txt\"\n");
    put("maps/winter.txt", "m\nsnow\n");
    put("maps/snow.cfg", "");
    EXPECT_THAT(absent_maps(), ElementsAre("maps/snow.bsp"));
    EXPECT_THAT(fields_of(json_from("audit", {"."}).at("maps"), "path"), ElementsAre("maps/m.bsp"));
    EXPECT_EQ(json_from("audit", {"."}).at("maps").at(0).at("listed_in"), Strings{"maps/winter.txt"});
}

TEST_F(Audited, JoinsTheServersScriptToEachMaps) {
    put("default_map_settings.cfg", "map_script everywhere\n");
    put("scripts/maps/everywhere.as", "void MapInit() {}");
    EXPECT_THAT(run({"audit", "."}).out,
                HasSubstr("m (1 error): MapInit is defined in scripts/maps/everywhere.as and again in"));
    EXPECT_THAT(check_map(), IsEmpty()) << "a fresh server has no such script";
}

TEST_F(Audited, CountsWhatPlayersDownload) {
    put_map({"ambient_generic message=a.wav", "ambient_generic message=stock.wav"});
    put_all({"sound/a.wav", "sound/stock.wav"});
    EXPECT_EQ(json_from("audit", {"."}).at("maps").at(0).at("download_bytes"),
              fs::file_size("maps/m.bsp") + fs::file_size("sound/a.wav"));
}

TEST(AuditOfAServer, TakesAGameFolderAndLeavesTheGamesFilesAlone) {
    const Scratch scratch;
    const std::string map = build_bsp({entities_of({})});
    for (const char* path : {"svencoop_addon/maps/a.bsp", "svencoop_downloads/maps/a.bsp",
                             "svencoop_downloads/maps/b.bsp", "svencoop/maps/stock.bsp"}) {
        put(path, map);
    }
    put("svencoop/models/barney.mdl");
    put("svencoop_hd/models/barney.mdl", build_model({.textures = 2}));
    put("svencoop_downloads/sound/old.wav");
    const nlohmann::json audit = json_from("audit", {"."});
    EXPECT_THAT(fields_of(audit.at("maps"), "path"),
                ElementsAre("svencoop_addon/maps/a.bsp", "svencoop_downloads/maps/b.bsp"));
    EXPECT_THAT(fields_of(audit.at("unused"), "file"), ElementsAre("svencoop_downloads/sound/old.wav"));
    EXPECT_THAT(audit.at("findings"), IsEmpty());
    EXPECT_THAT(json_from("audit", {"svencoop"}).at("unused"), IsEmpty());
    EXPECT_EQ(run({"audit", "svencoop_addon/maps/a.bsp"}).status, 2);
}

TEST_F(Audited, TheTextHasAtMost150Lines) {
    std::string cycle;
    std::string fgd;
    for (int number = 0; number < 160; ++number) {
        put(fmt::format("maps/m{}.bsp", number),
            build_bsp({entities_of({fmt::format("item_generic model=models/absent{}.mdl", number)})}));
        put(fmt::format("maps/m{}.cfg", number), fmt::format("map_script s{}\n", number));
        put(fmt::format("scripts/maps/s{}.as", number),
            "void F(string a) { g_Game.PrecacheModel(a + G()); }");
        put(fmt::format("sound/u{}.wav", number), "one");
        put(fmt::format("sound/U{}.wav", number), "two");
        cycle += fmt::format("gone{}\n", number);
        fgd += fmt::format("@PointClass = c{} [ {}( ]\n", number, number);
    }
    put("mapcycle.txt", cycle);
    put("sven-coop.fgd", fgd);
    const std::string text = run({"audit", "."}).out;
    EXPECT_LE(lines(text).size(), 150);
    EXPECT_GE(lines(text).size(), 120) << text;
}

} // namespace
} // namespace maplint::test
