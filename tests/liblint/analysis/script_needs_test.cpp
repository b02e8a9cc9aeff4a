#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

struct ScriptNeed {
    std::string name;
    std::string script;
    Strings needed;
};

class ScriptNeeds : public MapTest, public testing::WithParamInterface<ScriptNeed> {};

TEST_P(ScriptNeeds, ArePackedAndKept) {
    const auto& [name, script, needed] = GetParam();
    put_map({});
    put("scripts/maps/fall_catch.as", script);
    put("sound/other/unneeded.wav");
    for (const std::string& path : needed) {
        put(path, path.ends_with(".gsr") ? "stock.wav m/new.wav" : build_file(path));
    }
    run({"pack", "maps", "-o", "m.zip", "--force"});
    const std::string packed = shell("unzip -Z1 m.zip -x 'maps/*' 'scripts/*'").out;
    EXPECT_THAT(lines(packed), testing::UnorderedElementsAreArray(needed));
    EXPECT_THAT(run({"audit", "."}).out, HasSubstr(" 1 not needed"));
}

std::string need_name(const testing::TestParamInfo<ScriptNeed>& tried) {
    return tried.param.name;
}

INSTANTIATE_TEST_SUITE_P(Overrides, ScriptNeeds,
                         testing::Values(ScriptNeed{"of_a_method",
                                                    R"(
        class Base { string N() { return "a"; } void Load() { g_SoundSystem.PrecacheSound("fx/" + N() + ".wav"); } }
        class Sub : Base { string N() override { return "b"; } }
        class Deeper : Sub { string N() { return "c"; } })",
                                                    {"sound/fx/a.wav", "sound/fx/b.wav", "sound/fx/c.wav"}},
                                         ScriptNeed{"of_a_mixin",
                                                    R"(
        mixin class Base { string N() { return "a"; } void Load() { g_SoundSystem.PrecacheSound("fx/" + this.N() + ".wav"); } }
        class Sub : Base { string N() { return "b"; } })",
                                                    {"sound/fx/a.wav", "sound/fx/b.wav"}},
                                         ScriptNeed{"that_get_the_bases_argument",
                                                    R"(
        class Base { void Load(string n) {} void Start() { Load("a"); } }
        class Sub : Base { void Load(string n) { g_SoundSystem.PrecacheSound("fx/" + n + ".wav"); } void More() { Load("b"); } })",
                                                    {"sound/fx/a.wav", "sound/fx/b.wav"}}),
                         need_name);

} // namespace
} // namespace maplint::test
