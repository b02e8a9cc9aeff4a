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

/// It starts as "a", and this code may make it "b".
ScriptNeed changed_by(const std::string& name, const std::string& code,
                      const std::string& declarations = "") {
    return {name,
            declarations + R"(void MapInit() { string n = "a"; )" + code +
                R"( g_SoundSystem.PrecacheSound("fx/" + n + ".wav"); })",
            {"sound/fx/a.wav", "sound/fx/b.wav"}};
}

INSTANTIATE_TEST_SUITE_P(
    Changes, ScriptNeeds,
    testing::Values(
        changed_by("by_a_dictionary", R"(d.get("k", n);)"), changed_by("by_a_file", "file.ReadLine(n);"),
        changed_by("by_a_function", "Pick(1, n);", R"(void Pick(int i, string& out s) { s = "b"; })"),
        changed_by("by_a_named_argument", "Pick(s: n, i: 1);",
                   R"(void Pick(int i, string& out s) { s = "b"; })"),
        changed_by("in_place", "n.SetCharAt(0, 'b');"),
        changed_by("in_an_array", R"(array<string> all = {"a"}; Fill(all); n = all[i];)",
                   R"(void Fill(array<string>@ to) { to.insertLast("b"); })"),
        changed_by("by_push_back", R"(array<string> all = {"a"}; all.push_back("b"); n = all[i];)"),
        ScriptNeed{"through_an_object",
                   R"(
        class One { string n = "a"; void Load() { g_SoundSystem.PrecacheSound("fx/" + n + ".wav"); } }
        class Other { string n; }
        void MapInit() { One one; one.n = "b"; one.Load(); })",
                   {"sound/fx/a.wav", "sound/fx/b.wav"}}),
    need_name);

TEST_F(MapTest, AnArgumentThatIsOnlyReadStaysKnown) {
    put_map({});
    put("scripts/maps/fall_catch.as", R"(void Show(const string& s, string& in t) {}
        void MapInit() { string n = "a"; Show(n, n); d.get(n, other); g_SoundSystem.PrecacheSound("fx/" + n + ".wav"); })");
    EXPECT_THAT(kinds(check_map()), ElementsAre("error file-missing"));
}

ScriptNeed given(const std::string& name, const std::string& code, Strings needed) {
    return {name, "void MapInit() { " + code + " }", std::move(needed)};
}

INSTANTIATE_TEST_SUITE_P(
    Keys, ScriptNeeds,
    testing::Values(
        given(
            "sky",
            R"(dictionary d = {{"targetname", "t"}, {"skyname", "red"}}; g_EntityFuncs.CreateEntity("trigger_changesky", d);)",
            {"gfx/env/redbk.tga", "gfx/env/reddn.tga", "gfx/env/redft.tga", "gfx/env/redlf.tga",
             "gfx/env/redrt.tga", "gfx/env/redup.tga"}),
        given("sound_list",
              R"(dictionary d; d["soundlist"] = "l.gsr"; g_EntityFuncs.CreateEntity("monster_barney", d);)",
              {"sound/m/l.gsr", "sound/m/new.wav"}),
        given(
            "built_list",
            R"(dictionary d; d["soundlist"] = Any() + ".gsr"; g_EntityFuncs.CreateEntity("monster_barney", d);)",
            {"sound/m/l.gsr", "sound/m/new.wav"}),
        given("hud", R"(g_EntityFuncs.CreateEntity("weapon_uzi", {{"CustomSpriteDir", "m"}});)",
              {"sprites/m/weapon_uzi.txt"}),
        given("marked_sound",
              R"(d.set("UseSentence", "+m/hi.wav"); g_EntityFuncs.CreateEntity("monster_barney", d);)",
              {"sound/m/hi.wav"}),
        given("built_path",
              R"(d["model"] = "models/m/" + Any() + ".mdl"; g_EntityFuncs.CreateEntity("item_generic", d);)",
              {"models/m/a.mdl"}),
        given(
            "joined_path",
            R"(string dir = "m/"; d["message"] = dir + "a.wav"; g_EntityFuncs.CreateEntity("ambient_generic", d);)",
            {"sound/m/a.wav"}),
        given("one_by_one", R"(g_EntityFuncs.DispatchKeyValue(e.edict(), "message", "m/" + Any() + ".wav");)",
              {"sound/m/a.wav"}),
        given("on_pev",
              R"(self.pev.model = "models/m/" + Any() + ".mdl"; g_Game.PrecacheModel(self.pev.model);)",
              {"models/m/a.mdl"}),
        ScriptNeed{"from_elsewhere",
                   R"(dictionary keys = {{"soundlist", "l.gsr"}, {"sounds", "m/a.wav;m/b.wav"}};
        void Make(string c) { g_EntityFuncs.CreateEntity(c, keys); })",
                   {"sound/m/l.gsr", "sound/m/new.wav", "sound/m/a.wav", "sound/m/b.wav"}}),
    need_name);

TEST_F(MapTest, AKeyThatAScriptGivesIsCheckedAndListed) {
    put_map({});
    put("scripts/maps/fall_catch.as", R"(void MapInit() {
        g_EntityFuncs.CreateEntity("item_generic", {{"model", "models/a.mdl"}});
        g_EntityFuncs.CreateEntity("game_text", {{"message", "on/off " + Any()}}); })");
    EXPECT_THAT(kinds(check_map({"--notes"})), ElementsAre("warning file-missing"));
    put("models/a.mdl");
    sync_map();
    EXPECT_EQ(contents("maps/m.res"), "models/a.mdl\n");
}

} // namespace
} // namespace maplint::test
