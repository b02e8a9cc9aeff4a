#include "libscript/module.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// The classes that MapInit registers, then the files that are precached.
Strings effects_of(const std::string& text) {
    const script::ScriptFile file(std::make_shared<const Source>("a.as", text));
    const script::Module module(Strings{"a.as"}, [&](const std::string&) { return &file; });
    Strings effects;
    for (const script::Registration& registration : module.effects().registrations) {
        if (registration.reached) {
            effects.push_back(registration.classname);
        }
    }
    for (const script::FileUse& use : module.effects().files) {
        if (use.kind != script::FileUse::Kind::mention) {
            effects.push_back(std::string(use.base) + script::as_wildcard(use.value));
        }
    }
    return effects;
}

TEST(Scripts, AClassNameMayBeAConstantOrACall) {
    EXPECT_THAT(effects_of(R"(
        namespace A { string GetName() { return "a"; } void Register() { g_CustomEntityFuncs.RegisterCustomEntity("A::T", GetName()); } }
        namespace B { string GetName() { return 'b'; } void Register() { g_CustomEntityFuncs.RegisterCustomEntity("B::T", GetName()); } }
        const string NAME = "c";
        void MapInit() { B::Register(); g_CustomEntityFuncs.RegisterCustomEntity("T", NAME); })"),
                ElementsAre("b", "c"));
}

TEST(Scripts, AHelpersParametersAreFollowed) {
    EXPECT_THAT(effects_of(R"(
        void Add(const string& in type, const string& in name) { g_CustomEntityFuncs.RegisterCustomEntity(type, name); }
        void Unused() { Add("U", "u"); }
        void MapInit() { Add("A", "a"); Add("B", "b"); })"),
                ElementsAre("a", "b"));
}

TEST(Scripts, CommentsAndStringsHideNoCodeAndShowNone) {
    EXPECT_THAT(effects_of(R"(void MapInit() {
        string a = "/* \" //"; string b = """ " g_Game.PrecacheModel("no.mdl"); """;
        g_Game.PrecacheModel(self, "yes.mdl"); // g_Game.PrecacheModel("no.mdl");
        #if SERVER
        g_SoundSystem.PrecacheSound("yes.wav");
        #endif
    })"),
                ElementsAre("yes.mdl", "sound/yes.wav"));
}

TEST(Scripts, ArraysAndScopesAreFolded) {
    EXPECT_THAT(effects_of(R"(
        namespace A { const string DIR = "a/"; }
        namespace B { const string DIR = "b/"; const array<string> ALL = {"x.wav", "y.wav"};
            void Load() { for (uint i = 0; i < ALL.length(); ++i) g_SoundSystem.PrecacheSound(DIR + ALL[i]); } })"),
                UnorderedElementsAre("sound/b/x.wav", "sound/b/y.wav"));
}

TEST(Scripts, AComputedPathKeepsItsConstantParts) {
    const auto path_of = [](const std::string& code) {
        return effects_of("void f(int n) {" + code + " g_Game.PrecacheGeneric(s); }");
    };
    EXPECT_THAT(path_of(R"(string s = "a/" + n + ".wav";)"), ElementsAre("a/*.wav"));
    EXPECT_THAT(path_of(R"(int i = 1; i--; string s = "a/" + (i + 1) + ".wav";)"), ElementsAre("a/*.wav"));
    EXPECT_THAT(path_of(R"(int i = 1; string s = "a/" + (i + 1) + i;)"), ElementsAre("a/21"));
    EXPECT_THAT(path_of(R"(string s = "a/"; s += Pick();)"), ElementsAre("a/*"));
    EXPECT_THAT(path_of(R"(string s; snprintf(s, "a/%1_%2.wav", n, n);)"), ElementsAre("a/*_*.wav"));
    EXPECT_THAT(path_of(R"(string s = "a/" + self.pev.message;)"), ElementsAre("a/*"));
}

TEST(Scripts, ArgumentsMayBeNamedAndStringsEscaped) {
    EXPECT_THAT(effects_of(R"(
        void Load(string folder, string name) { g_SoundSystem.PrecacheSound(szFilename: folder + name); }
        void MapInit() { Load(name: "\x31b\u0032.wav", folder: "a/");
            g_CustomEntityFuncs.RegisterCustomEntity(szEntityname: "thing", szClassname: "T"); })"),
                ElementsAre("thing", "sound/a/1b2.wav"));
}

} // namespace
} // namespace maplint::test
