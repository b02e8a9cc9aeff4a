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
            effects.push_back(std::string(use.base) + use.value);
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

} // namespace
} // namespace maplint::test
