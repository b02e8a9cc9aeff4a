#include "tests/support/rule_case.h"
#include "tests/support/source_room.h"

#include <regex>

namespace maplint::test {
namespace {

std::string section_of(const std::string& page, const std::string& heading) {
    const std::string text = contents(MAPLINT_SOURCE "/" + page);
    return std::string(before(text.substr(text.find("## " + heading)), "\n## "));
}

Strings all_matches(const std::string& text, const char* pattern) {
    const std::regex form(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), form, 1), {}};
}

/// A new map with a catch, a custom sky and a custom sound, which has never been compiled. The commands are
/// read from the manual, and the compilers are played by writing their .bsp.
class FirstCompile : public testing::Test {
public:
    FirstCompile() {
        put("game/svencoop/halflife.wad", build_wad({"stock"}));
        put(addon + "/m.wad", build_wad({"wall"}));
        put(addon + "/sound/mymap/splash.wav");
        for (const char* side : {"bk", "dn", "ft", "lf", "rt", "up"}) {
            put(addon + "/gfx/env/dusk" + side + ".tga");
        }
        fs::create_directories(addon + "/maps");
        fs::create_directory("work");
        fs::current_path("work");
        started = run({"init", "--game", to_utf8(scratch.path() / "game")});
    }

    static void export_source(const std::string& path) {
        EditorPlan plan = source_room();
        plan.world.keys = keys_of(world);
        plan.entities.push_back({keys_of(catcher), {400, 0, -100}});
        put(path, build_map(plan));
    }

    static void compile(const std::string& path) {
        BspPlan plan = room_with_pit();
        plan.entities = entities_of({world, "info_player_deathmatch origin=-400_-400_40",
                                     std::string(catcher) + " origin=400_0_-100"});
        plan.wad_textures = {"wall"};
        put(path, build_bsp(plan));
    }

    /// Runs what follows the program's name, with the editor's variables filled in.
    void take_step(std::string line) const {
        for (const auto& [name, value] : Keys{{"$bspdir", addon + "/maps"},
                                              {"$path", addon + "/maps"},
                                              {"$file", "mymap"},
                                              {"${WORK_DIR_PATH}", "."},
                                              {"${MAP_BASE_NAME}", "mymap"},
                                              {"\"", ""}}) {
            line = replace_all(line, name, value);
        }
        const Ran ran = run(collect(words(line), [](std::string_view word) { return std::string(word); }));
        EXPECT_EQ(ran.status, 0) << line << "\n" << ran.out << ran.err;
    }

    Strings steps_of(const std::string& editor) const {
        Strings steps = all_matches(section_of("docs/editors.md", editor), R"(maplint\.exe` \| `(.*)` \|)");
        EXPECT_EQ(steps.size(), 3);
        for (const std::string& step : steps) {
            EXPECT_THAT(started.out, HasSubstr(" " + step + "\n")) << "init and the manual differ";
        }
        return steps;
    }

    static void expect_a_whole_release() {
        EXPECT_EQ(texts(check({"mymap.zip"})), "");
        const std::string names = shell("unzip -Z1 mymap.zip").out;
        EXPECT_THAT(lines(names),
                    testing::IsSupersetOf({"gfx/env/duskup.tga", "m.wad", "maps/mymap.bsp", "maps/mymap.cfg",
                                           "maps/mymap.res", "scripts/maps/maplint/fall_catch.as",
                                           "sound/mymap/splash.wav"}));
    }

    static constexpr const char* world = "worldspawn wad=m.wad skyname=dusk";
    static constexpr const char* catcher = "trigger_fall_catch spawnflags=1 sound=mymap/splash.wav";
    Scratch scratch;
    std::string addon = to_utf8(scratch.path() / "game/svencoop_addon");
    Ran started;
};

TEST_F(FirstCompile, TheBatchFileWorksAndWorksAgain) {
    const Strings steps =
        all_matches(section_of("docs/build-scripts.md", "A batch file"), R"(maplint\.exe (.*) \|\| exit)");
    ASSERT_EQ(steps.size(), 3);
    for (int turn = 0; turn < 2; ++turn) {
        export_source("mymap.map");
        take_step(steps[0]);
        compile("mymap.bsp");
        take_step(steps[1]);
        take_step(steps[2]);
        expect_a_whole_release();
    }
}

TEST_F(FirstCompile, TheReadmesCommandsWork) {
    const Strings steps = all_matches(section_of("README.md", "Start"), R"(C:\\maplint\\maplint (.*))");
    ASSERT_THAT(steps, ElementsAre("init", testing::_, testing::_));
    compile("mymap.bsp");
    take_step(steps[1]);
    take_step(steps[2]);
    expect_a_whole_release();
}

class FirstCompileInEditor : public FirstCompile, public testing::WithParamInterface<std::string> {};

TEST_P(FirstCompileInEditor, ItsStepsWork) {
    const Strings steps = steps_of(GetParam());
    const bool compiles_in_game = GetParam() != "TrenchBroom";
    const std::string map = compiles_in_game ? addon + "/maps/mymap" : "mymap";
    export_source(compiles_in_game ? map + ".map" : "mymap-compile.map");
    take_step(steps.at(0));
    compile(map + ".bsp");
    take_step(steps.at(1));
    take_step(steps.at(2));
    take_step("pack " + map + " -o mymap.zip");
    expect_a_whole_release();
}

INSTANTIATE_TEST_SUITE_P(Each, FirstCompileInEditor,
                         testing::Values("J.A.C.K.", "Hammer 3.x", "TrenchBroom"));

TEST_F(FirstCompile, TrenchBroomsExportHasTheSettingsOfItsMap) {
    export_source("mymap-compile.map");
    take_step("sync mymap-compile.map --install-script");
    EXPECT_THAT(names_in(addon + "/maps"), UnorderedElementsAre("mymap.cfg", "mymap.res"));
    EXPECT_EQ(texts(check({"mymap-compile.map"})), "");
}

} // namespace
} // namespace maplint::test
