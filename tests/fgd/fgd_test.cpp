#include "fgd/builtin.h"
#include "fgd/class_set.h"
#include "fgd/writer.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

fgd::FgdFile fgd_of(const std::string& text) {
    return fgd::read_fgd(std::make_shared<const Source>("a.fgd", text));
}

Strings class_names(const fgd::FgdFile& file) {
    Strings names;
    std::ranges::transform(file.classes, std::back_inserter(names), &fgd::EntityClass::name);
    return names;
}

TEST_F(MapTest, FgdsThatIncludeEachOtherLoadAndAnAbsentOneIsNamed) {
    put("a.fgd", "@include \"b.fgd\"\n@PointClass = a [ n(integer) ]\n");
    put("b.fgd", "@include \"a.fgd\"\n@include \"c.fgd\"\n@PointClass = b [ n(integer) ]\n");
    put_map({"a n=x", "b n=x"});
    const std::vector<Found> findings = check_map({"--fgd", "a.fgd"});
    EXPECT_THAT(kinds(findings),
                ElementsAre("warning syntax", "warning value-not-number", "warning value-not-number"));
    EXPECT_THAT(findings.at(0).text, HasSubstr("c.fgd"));
}

TEST_F(MapTest, AMalformedFgdClassIsLocatedAndTheRestLoad) {
    put_map({"good n=x"});
    for (const std::string bad : {"@PointClass = a : \"a\" + \"b\" []\n@PointClass = bad [ key(integer : ]\n",
                                  "\n@BaseClass base(B) = A [] @BaseClass base(A) = B []\n"}) {
        put("a.fgd", bad + "@PointClass = good [ n(integer) ]\n");
        const std::vector<Found> findings = check_map({"--fgd", "a.fgd"});
        ASSERT_THAT(kinds(findings), ElementsAre("warning syntax", "warning value-not-number"));
        EXPECT_EQ(findings[0].file, "a.fgd");
        EXPECT_EQ(findings[0].line, 2);
    }
}

TEST(Fgd, LooseSpellingsLoad) {
    const fgd::FgdFile file = fgd_of("@Pointclass = a : \"a\" + \"b\" [ k (string) : : 0.66 c(Choices) : "
                                     "\"C\" : : \"help\" = [ 0 : \"No\" ] ]\n@SolidClass = a []");
    EXPECT_THAT(file.diagnostics, IsEmpty());
    ASSERT_THAT(class_names(file), ElementsAre("a", "a"));
    EXPECT_EQ(file.classes[0].description, "ab");
    EXPECT_EQ(file.classes[0].properties.at(0).default_value, "0.66");
    EXPECT_EQ(file.classes[0].properties.at(1).type, "choices");
}

TEST(Fgd, AHeaderMaySpanLines) {
    EXPECT_TRUE(fgd_of("@PointClass\nbase(A)\nsize(1 1 1)\n= a : \"A\"\n[]").classes.at(0) ==
                fgd_of("@PointClass base(A) size(1 1 1) = a : \"A\" []").classes.at(0));
}

// Found by fuzzing.
TEST(Fgd, AHelperThatIsNeverClosedIsReported) {
    for (const char* text :
         {"@PointClass size(a", "@PointClass size(a \"", "@PointClass size(a @PointClass"}) {
        EXPECT_THAT(fgd_of(text).diagnostics, Not(IsEmpty())) << text;
    }
}

TEST(Fgd, HelpWithAQuoteAndALineBreakReadsBack) {
    const fgd::EntityClass made{
        .name = "a",
        .properties = {{"k", "string", "K", "1", "say \"hi\"\nnow"}, {"l", "integer", "L", "2"}}};
    for (const fgd::Editor editor : {fgd::Editor::hammer, fgd::Editor::jack, fgd::Editor::trenchbroom}) {
        const fgd::FgdFile file = fgd_of(fgd::write_fgd({&made, 1}, editor));
        EXPECT_EQ(file.classes.at(0).properties.at(0).default_value, "1");
        EXPECT_EQ(file.classes[0].properties.at(1).default_value, "2");
    }
}

TEST(Fgd, TheCatchHasElevenKeysAndTwoFlagsAndHelpOnlyWhereAsked) {
    const std::string plain = run({"fgd"}).out;
    const std::vector<fgd::Property> properties = fgd_of(plain).classes.at(0).properties;
    ASSERT_EQ(properties.size(), 12);
    EXPECT_EQ(properties.back().choices.size(), 2);
    EXPECT_TRUE(std::ranges::all_of(plain, [](char c) { return c > 0; }));
    EXPECT_EQ(properties[0].help, "");
    EXPECT_NE(fgd_of(run({"fgd", "--editor", "trenchbroom"}).out).classes.at(0).properties.at(0).help, "");
    EXPECT_THAT(run({"fgd", "trigger_hurts"}).err, HasSubstr("did you mean \"trigger_hurt\""));
}

TEST_F(MapTest, AnFgdIsMadeFromAScript) {
    put("scripts/maps/flags.as", "enum Flags { SF_START_ON = 1 << 2 }");
    put("scripts/maps/a.as", R"(#include "flags"
        class Gun : ScriptBaseEntity { int m_iShots = 3; float m_flRate = 0.5f; float m_flRange = g_Engine.time; string m_szNoise;
            bool KeyValue(const string& in key, const string& in value) {
                if (key == "shots") m_iShots = atoi(value);
                else if (key == "rate") m_flRate = atof(value);
                else if (key == "range") m_flRange = atof(value);
                else if (key == "bang") m_szNoise = value;
                else return BaseClass.KeyValue(key, value);
                return true; }
            void Spawn() { g_SoundSystem.PrecacheSound(m_szNoise); if ((pev.spawnflags & SF_START_ON) != 0) Fire(); } }
        void Register() { g_CustomEntityFuncs.RegisterCustomEntity("Gun", "my_gun"); })");
    const Ran ran = run({"fgd", "--from-script", "scripts/maps/a.as"});
    EXPECT_THAT(ran.out, AllOf(HasSubstr("= my_gun"), HasSubstr("shots(integer) : \"Shots\" : 3"),
                               HasSubstr("\"Rate\" : \"0.5\""), HasSubstr("bang(sound)"),
                               HasSubstr("4 : \"Start on\"")));
    EXPECT_THAT(ran.err, HasSubstr("could not work out the default of \"range\""));
}

class ScriptFgd : public MapTest {
public:
    /// Each class as "Solid name: key key".
    static Strings outline(const Strings& arguments) {
        const Ran ran = run(arguments);
        const fgd::FgdFile file = fgd_of(ran.out);
        EXPECT_THAT(file.diagnostics, IsEmpty()) << ran.out;
        Strings classes;
        for (const fgd::EntityClass& each : file.classes) {
            std::string& text = classes.emplace_back(
                (each.kind == fgd::ClassKind::solid ? "Solid " : "Point ") + each.name + ":");
            for (const fgd::Property& property : std::span(each.properties).subspan(1)) {
                text += " " + property.key;
            }
        }
        return classes;
    }

    static void put_class(const std::string& text) {
        put("maps/m.cfg", "map_script a");
        put("scripts/maps/a.as",
            text + R"( void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("A", "a"); })");
    }

    static Strings from_script(const std::string& text) {
        put_class(text);
        return outline({"fgd", "--from-script", "scripts/maps/a.as"});
    }
};

TEST_F(ScriptFgd, FollowsBasesMixinsAndHelpers) {
    EXPECT_THAT(from_script(R"(
        namespace Lib {
            mixin class Shared { bool More(const string& in k) { return k == "of_mixin"; } }
            void Turn(int n, CBaseEntity@ e, CBaseEntity@ other) { Aim(e.pev); n = other.pev.frags; }
            void Aim(entvars_t@ vars) { Look(vars.angles); }
        }
        class Part { bool KeyValue(const string& in k, const string& in v) { return k == "of_part"; } }
        class Base : ScriptBaseEntity { bool KeyValue(const string& in k, const string& in v) { return k == "of_base"; } }
        class A : Base, Lib::Shared { Part part;
            bool KeyValue(const string& in k, const string& in v) { return More(k) || part.KeyValue(k, v) || Base::KeyValue(k, v); }
            void Use() { Lib::Turn(1, self, null); pev.speed = self.pev.health; self.SUB_UseTargets(null); } })"),
                ElementsAre("Point a: of_mixin of_part of_base angles health target"));
}

TEST_F(ScriptFgd, TellsBrushesFromPoints) {
    const std::string sets_model = "void Spawn() { g_EntityFuncs.SetModel(self, pev.model); ";
    EXPECT_THAT(from_script("class A : ScriptBaseEntity { " + sets_model + "} }"), ElementsAre("Solid a:"));
    EXPECT_THAT(
        from_script("class A : ScriptBaseEntity { " + sets_model + "g_Game.PrecacheModel(pev.model); } }"),
        ElementsAre("Point a: model"));
    EXPECT_THAT(from_script("class A : ScriptBasePlayerWeaponEntity { " + sets_model +
                            "if (hit.solid == SOLID_BSP) {} } }"),
                ElementsAre("Point a: model angles target m_flCustomRespawnTime"));
}

TEST_F(ScriptFgd, TakesWhatThePlacedEntitiesShow) {
    put_class(
        R"(class A : ScriptBaseEntity { bool KeyValue(const string& in k, const string& in v) { return k == "own"; } }
        void Never() { g_CustomEntityFuncs.RegisterCustomEntity("A", "not_loaded"); })");
    put_map({"a model=*1 rendermode=4 unread=1 spawnflags=8"});
    put("maps/n.cfg", "map_script a\nmap_script fall_catch");
    put("maps/n.map", entities_of({"a $s_note=x", entity("a", brush({{0, 0, 0}, {8, 8, 8}}))}));
    for (const char* editor : {"hammer", "jack", "trenchbroom"}) {
        EXPECT_THAT(outline({"fgd", "--editor", editor, "--from-map", "maps/m.bsp", "maps/n.map"}),
                    ElementsAre("Solid a: own $s_note rendermode spawnflags",
                                testing::StartsWith("Point trigger_fall_catch: initial_state")));
    }
    EXPECT_THAT(outline({"fgd", "a", "--from-map", "maps/m.bsp"}),
                ElementsAre("Solid a: own rendermode spawnflags"));
    EXPECT_EQ(run({"fgd", "--from-map", "maps/m.bsp", "maps/gone.bsp", "-o", "a.fgd"}).status, 2);
    EXPECT_FALSE(fs::exists("a.fgd"));
}

TEST_F(MapTest, FgdSaysWhatIsWrongInAFileAsCheckDoes) {
    put_map({});
    put("own.fgd", "@PointClass = good []\n@PointClass = bad [ key(string : ]\n");
    const std::string said(before(run({"check", "maps/m.bsp", "--fgd", "own.fgd"}).out, "\n\n"));
    ASSERT_THAT(said, HasSubstr("own.fgd:2"));
    const Ran ran = run({"fgd", "good", "--fgd", "own.fgd"});
    EXPECT_THAT(ran.err, HasSubstr(said));
    EXPECT_THAT(ran.out, AllOf(HasSubstr("= good"), Not(HasSubstr("syntax"))));
    EXPECT_THAT(run({"fgd", "bad", "--fgd", "own.fgd"}).err, HasSubstr(said));
}

} // namespace
} // namespace maplint::test
