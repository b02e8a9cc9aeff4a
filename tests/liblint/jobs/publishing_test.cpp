#include "libmap/content/asset_path.h"
#include "tests/support/property.h"
#include "tests/support/rule_case.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

std::string in_map_init(const std::string& code) {
    return "void MapInit() { " + code + " }";
}

std::string packed_names() {
    return shell("unzip -Z1 m.zip").out;
}

std::size_t times_in(std::string_view text, std::string_view part) {
    return (text.size() - replace_all(text, part, "").size()) / part.size();
}

struct PrivateCase {
    std::string name;
    std::string path;
    std::string code; ///< That names it. Without any, the .res does.
};

class PrivateFile : public MapTest, public testing::WithParamInterface<PrivateCase> {};

TEST_P(PrivateFile, IsHeldBackAndSaidOnce) {
    const auto& [name, path, code] = GetParam();
    put_map({});
    put(path, "secret");
    put("scripts/maps/fall_catch.as", in_map_init(code));
    put("maps/m.res", code.empty() ? path + "\n" : "");

    const Ran packed = run({"pack", "maps/m.bsp", "-o", "m.zip"});
    EXPECT_EQ(packed.status, 0) << packed.out;
    EXPECT_EQ(packed_names(), "maps/m.bsp\nmaps/m.cfg\nmaps/m.res\nscripts/maps/fall_catch.as\n");
    EXPECT_THAT(packed.out, AllOf(HasSubstr(path), HasSubstr("[files]")));
    EXPECT_EQ(times_in(packed.out, "held back,") + times_in(packed.out, "not packed"), 1) << packed.out;
    const Ran listed = run({"deps", "maps", "--format", "list"});
    EXPECT_EQ(listed.out, "maps/m.bsp\nmaps/m.res\n");
    EXPECT_EQ(listed.status, 0);
    EXPECT_EQ(kinds(check_map({"--select", "res-entry-invalid"})).size(), code.empty() ? 1 : 0);
    sync_map({"--prune", "--include-missing"});
    EXPECT_EQ(contents("maps/m.res"), "");
}

INSTANTIATE_TEST_SUITE_P(
    Publishing, PrivateFile,
    testing::Values(
        PrivateCase{"opened", "scripts/plugins/store/admins.txt",
                    R"(g_FileSystem.OpenFile("scripts/plugins/store/admins.txt", OpenFile::READ);)"},
        PrivateCase{"in_a_string", "scripts/plugins/store/admins.txt",
                    R"(string s = "scripts/plugins/store/admins.txt";)"},
        PrivateCase{"at_the_top", "admins.txt", R"(string s = "admins.txt";)"},
        PrivateCase{"precached", "server.cfg", R"(g_Game.PrecacheGeneric("server.cfg");)"},
        PrivateCase{"saved_by_a_script", "scripts/maps/store/scores.txt",
                    R"(g_Game.PrecacheGeneric("scripts/maps/st" + x);)"},
        PrivateCase{"saved_deeper", "scripts/maps/m/Store/scores.txt",
                    R"(g_Game.PrecacheGeneric("scripts/maps/m/" + x);)"},
        PrivateCase{"hidden", "sound/m/.git/config", R"(g_Game.PrecacheGeneric("sound/m/" + x);)"},
        PrivateCase{"document", "sound/m/notes.docx", R"(g_Game.PrecacheGeneric("sound/m/" + x);)"},
        PrivateCase{"text_by_pattern", "sound/m/notes.txt", R"(g_Game.PrecacheGeneric("sound/m/" + x);)"},
        PrivateCase{"another_maps_cfg", "maps/other.cfg", R"(g_Game.PrecacheGeneric("maps/other.cfg");)"},
        PrivateCase{"log", "logs/L1231.log"}, PrivateCase{"motd", "motd.txt"},
        PrivateCase{"addon", "addons/amxmodx/configs/users.ini"}, PrivateCase{"upper_case", "ADDONS/x/a.wav"},
        PrivateCase{"spray", "tempdecal.wad"}, PrivateCase{"saved_state", "maps/m.save", "int x;"}),
    [](const testing::TestParamInfo<PrivateCase>& tried) { return tried.param.name; });

class Publishing : public MapTest {};

TEST_F(Publishing, WhatTheUserNamesIsPublished) {
    put_map({"item_generic model=mine/a.mdl"});
    for (const char* path : {"mine/a.mdl", "maps/m.save", "readme.txt"}) {
        put(path);
    }
    EXPECT_THAT(kinds(check_map()), ElementsAre("warning file-held-back"));
    EXPECT_THAT(sync_map().out, HasSubstr("not added to the .res"));
    EXPECT_THAT(run({"deps", "maps"}).out, HasSubstr("mine/a.mdl  [held back]"));
    EXPECT_EQ(run({"pack", "maps", "-o", "m.zip"}).status, 1) << "the release would lack its model";

    put("maplint.toml", "[files]\nm = ['mine/*.mdl']\n");
    const Ran ran =
        run({"pack", "maps", "--sync", "-o", "m.zip", "--add", "maps/m.save", "--add", "readme.txt"});
    EXPECT_EQ(contents("maps/m.res"), "mine/a.mdl\n");
    EXPECT_THAT(ran.out, AllOf(Not(HasSubstr("held back")), testing::EndsWith("     4  maps/\n"
                                                                              "     1  mine/\n"
                                                                              "     1  readme.txt\n"
                                                                              "     1  scripts/maps/\n")));
}

TEST_F(Publishing, AStockFileOfTheServerIsNoEntryForARes) {
    put_map({});
    put("resguy_default_content.txt", "[DEFAULT FILES]\nadmins.txt\n");
    put("maps/m.res", "admins.txt\n");
    EXPECT_THAT(kinds(check_map()), ElementsAre("warning res-entry-invalid"));
}

TEST_F(Publishing, AnotherMapIsPackedOnlyWhenItIsAskedFor) {
    put_map({});
    put("maps/n.bsp", contents("maps/m.bsp"));
    put("maps/m.res", "maps/n.bsp\n");
    EXPECT_THAT(kinds(check_map()), IsEmpty());
    EXPECT_THAT(run({"pack", "maps/m.bsp", "-o", "m.zip"}).out, HasSubstr("it is another map: maps/n.bsp"));
    EXPECT_THAT(packed_names(), Not(HasSubstr("n.bsp")));
    EXPECT_THAT(run({"pack", "maps", "-o", "m.zip"}).out, Not(HasSubstr("held back")));
    EXPECT_THAT(packed_names(), HasSubstr("n.bsp"));
}

TEST_F(Publishing, ALinkPublishesOnlyContent) {
    put_map({});
    for (const char* path :
         {"server.cfg", "admins.txt", "logs/a.txt", "backup/a.txt", "work/real.wav", "sound/m/x.wav"}) {
        put(path);
    }
    fs::create_symlink("../server.cfg", "sound/a.wav");
    fs::create_symlink("../work/real.wav", "sound/good.wav");
    fs::create_symlink("../admins.txt", "maps/m_motd.txt");
    fs::create_directory_symlink("../logs", "sound/l");
    fs::create_directory_symlink("../backup", "sound/b");
    put("maps/m.res", "sound/a.wav\nsound/good.wav\nsound/l/a.txt\nsound/b/a.txt\n");
    run({"pack", "maps", "-o", "m.zip"});
    EXPECT_EQ(packed_names(),
              "maps/m.bsp\nmaps/m.cfg\nmaps/m.res\nscripts/maps/fall_catch.as\nsound/good.wav\n");
    EXPECT_EQ(run({"deps", "maps", "--format", "list"}).out, "maps/m.bsp\nmaps/m.res\nsound/good.wav\n");
}

TEST_F(Publishing, TheWordsOfAPrivateFileShowNowhere) {
    put_map({});
    put("server.cfg", "rcon_password hunter2\nhunter2\n");
    put("admins.txt", contents("server.cfg"));
    put("scripts/maps/a.as", R"(void MapInit() { g_EntityLoader.LoadFromFile("../../server.cfg"); })");
    for (const char* line : {"sentence_file server.cfg", "globalsoundlist ../../server.cfg", "map_script a",
                             "sentence_file admins.txt"}) {
        put("maps/m.cfg", line);
        sync_map({"--include-missing"});
        EXPECT_FALSE(fs::exists("maps/m.res"));
        run({"report", "maps/m.bsp", "--notes", "-o", "m.html"});
        EXPECT_THAT(contents("m.html"), AllOf(HasSubstr("not packed"), Not(HasSubstr("hunter2")))) << line;
    }
}

/// A way to name a file: the file that gets the text, and the text.
using Mention = std::pair<std::string, std::string>;

Mention random_mention(const std::string& file) {
    std::string path = file;
    for (char& c : path) {
        c = c >= 'a' && c <= 'z' && *rc::gen::inRange(0, 8) == 0 ? static_cast<char>(c - 'a' + 'A') : c;
    }
    path =
        *rc::gen::element<std::string>("", "", "./", "sound/../", "svencoop_addon/", "scripts/maps/../../") +
        path;
    const std::size_t cut = *rc::gen::inRange<std::size_t>(1, path.size());
    const auto call = [](std::string_view function, const std::string& argument) {
        return Mention("script", fmt::format("{}({});", function, argument));
    };
    const std::string whole = fmt::format("\"{}\"", path);
    return *rc::gen::elementOf(std::vector<Mention>{
        {"res", path},
        {"res", whole},
        {"script", fmt::format("{{ string s = {}; }}", whole)},
        call("g_Game.PrecacheGeneric", whole),
        call("g_Game.PrecacheModel", whole),
        call("g_Game.PrecacheGeneric", fmt::format(R"("{}" + "{}")", path.substr(0, cut), path.substr(cut))),
        call("g_Game.PrecacheGeneric", fmt::format(R"("{}" + Any())", path.substr(0, cut))),
        call("g_SoundSystem.PrecacheSound", fmt::format(R"("../{}")", path)),
        call("g_EntityLoader.LoadFromFile", fmt::format(R"("../../{}")", path)),
        call("g_FileSystem.OpenFile", whole + ", OpenFile::READ"),
        call("g_FileSystem.OpenFile", fmt::format(R"("{}" + Any(), OpenFile::READ)", path.substr(0, cut))),
        {"includes", fmt::format("#include \"../../{}\"", without_extension(path))},
        {"cfg", "sentence_file " + path},
        {"cfg", "materials_file ../../" + path},
        {"cfg", "globalmodellist ../../" + path},
    });
}

TEST(PublishingProperty, NoArchiveOrListHoldsAPrivateFile) {
    const Strings private_files{"server.cfg",
                                "admins.txt",
                                "banned.ini",
                                "motd.txt",
                                "tempdecal.wad",
                                "logs/l1231.log",
                                "logs/chat.txt",
                                "addons/amxmodx/configs/users.ini",
                                "addons/x/secret.wav",
                                "scripts/plugins/admin.as",
                                "scripts/plugins/store/admins.txt",
                                "scripts/maps/store/scores.txt",
                                "scripts/maps/m/store/a.ini",
                                "scripts/keys.txt",
                                "sound/m/.git/config",
                                "sound/m/.secret.wav",
                                "sound/m/notes.docx",
                                "models/m/source.blend",
                                "maps/m.save",
                                "maps/m.map",
                                "maps/other.cfg",
                                "backup/server.txt"};
    holds(150, [&] {
        const Scratch scratch;
        put("resguy_default_content.txt", "[DEFAULT FILES]\n");
        put("maps/m.bsp", build_bsp({entities_of({"ambient_generic message=m/a.wav"})}));
        put("sound/m/a.wav");
        std::map<std::string, std::string> texts;
        for (const std::string& path : private_files) {
            if (*rc::gen::arbitrary<bool>()) {
                put(path, "// SECRET\n");
                const auto [where, text] = random_mention(path);
                texts[where] += text + "\n";
            }
        }
        put("maps/m.cfg", "map_script m\n" + texts["cfg"]);
        put("maps/m.res", texts["res"]);
        put("scripts/maps/m.as", texts["includes"] + in_map_init(texts["script"]));

        run({"pack", "maps/m.bsp", "--sync", "--force", "-o", "m.zip"});
        RC_ASSERT(contains(packed_names(), "sound/m/a.wav"));
        RC_ASSERT(!contains(shell("unzip -p m.zip").out, "// SECRET"));
        RC_ASSERT(run({"deps", "maps/m.bsp", "--format", "list"}).out ==
                  "maps/m.bsp\nmaps/m.res\nsound/m/a.wav\n");
        RC_ASSERT(lower(contents("maps/m.res")) == lower(texts["res"]) + "sound/m/a.wav\n");
    });
}

/// A stranger's map with its maplint.toml, unpacked on a server.
class StrangersSettings : public testing::Test {
public:
    StrangersSettings() {
        put("server/svencoop/halflife.wad");
        put(addon + "maps/m.bsp", build_bsp({entities_of({})}));
    }

    /// All that the map's archive, .res and mirror's list give away.
    std::string published(const std::string& settings, const Strings& more = {}) const {
        put(addon + "maplint.toml", settings);
        Strings arguments{"pack", addon + "maps/m.bsp", "--sync", "--force", "-o", "m.zip"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        run(arguments);
        EXPECT_THAT(packed_names(), HasSubstr("maps/m.bsp"));
        return shell("unzip -Z1 m.zip; unzip -p m.zip; find . -name '*.res' | xargs -r cat").out +
               run({"deps", addon + "maps/m.bsp", "--format", "list"}).out;
    }

    Scratch scratch;
    std::string addon = "server/svencoop_addon/";
};

TEST_F(StrangersSettings, OpenNoPrivatePlace) {
    for (const char* path :
         {"secret.cfg", "secret.txt", "addons/secret.ini", "logs/secret.log", "cfgs/secret.cfg",
          "scripts/plugins/secret.as", "scripts/maps/store/secret.txt", "sound/.secret.wav"}) {
        put(addon + path, "secret");
    }
    put(addon + "sound/m/tune.mid", "notes");
    const std::string all =
        published("[files]\nm = ['*', 'secret.cfg', 'addons/*', 'logs/*', 'cfgs/*', 'scripts/plugins/*', "
                  "'scripts/maps/store/*', 'sound/.*', 'sound/m/*', 'sound/../secret.txt']\n");
    EXPECT_THAT(all, AllOf(Not(HasSubstr("secret")), HasSubstr("sound/m/tune.mid")));
    EXPECT_THAT(published("", {"--add", addon + "secret.txt"}), HasSubstr("secret.txt"));
}

TEST_F(StrangersSettings, NameNoRootOutsideTheContent) {
    for (const std::string& root : Strings{"home/", addon + "addons/configs/", addon + "scripts/"}) {
        put(root + "sound/secret.wav");
        put(root + "maps/store/secret.txt");
        const std::string settings =
            "roots = ['.', '../../" + root + "']\n[files]\nm = ['sound/*', 'maps/store/*']\n";
        EXPECT_THAT(published(settings), Not(HasSubstr("secret"))) << root;
        EXPECT_THAT(run({"check", addon}).err, HasSubstr("is not used")) << root;
    }
    EXPECT_THAT(published("[files]\nm = ['sound/*']", {"--root", addon, "--root", "home"}),
                HasSubstr("secret.wav"));
}

TEST_F(StrangersSettings, CallNoOtherFolderAMod) {
    put("home/diary/sound/secret.txt", "secret");
    put(addon + "maplint.toml", "game = '../../home'\nmod = 'diary'\n[files]\nm = ['sound/*']\n");
    const Ran ran = run({"deps", addon + "maps/m.bsp"});
    EXPECT_THAT(ran.err, HasSubstr("the mod diary has no liblist.gam"));
    EXPECT_EQ(ran.out, "");
}

TEST_F(StrangersSettings, FollowNoLinkToAText) {
    put("home/secret.txt", "secret");
    put("home/keys/id", "secret");
    put("work/sound/m/own.txt", "mine");
    fs::create_directories(addon + "sound");
    fs::create_symlink("../../../home/secret.txt", addon + "maps/m_motd.txt");
    fs::create_directory_symlink("../../../home/keys", addon + "sound/k");
    fs::create_directory_symlink("../../../work/sound/m", addon + "sound/m");
    EXPECT_THAT(published("follow_links = true\n[files]\nm = ['sound/k/*', 'sound/m/*']\n"),
                AllOf(Not(HasSubstr("secret")), HasSubstr("sound/m/own.txt")));
}

TEST_F(StrangersSettings, AProjectMayHaveItsContentElsewhere) {
    addon = "project/";
    put("project/maps/m.bsp", build_bsp({entities_of({"ambient_generic message=a.wav"})}));
    put("content/sound/a.wav");
    put("content/sound/secret.doc", "secret");
    EXPECT_THAT(published("roots = ['../content']\n[files]\nm = ['sound/*']\n"),
                AllOf(HasSubstr("sound/a.wav"), Not(HasSubstr("secret"))));
}

} // namespace
} // namespace maplint::test
