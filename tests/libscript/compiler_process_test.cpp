#include "libscript/compiler/compile.h"
#include "libscript/compiler/compiler_process.h"
#include "tests/support/program.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

/// The compiler's time doubles with each of these types.
std::string endless_script() {
    return repeated("array<", 60) + "int" + repeated(">", 60) + " a;";
}

/// A root with a second map, whose script has a plain mistake.
class CompilerChild : public MapTest {
public:
    CompilerChild() {
        put_map({});
        put("outputdocs.txt", small_api());
        put("maps/other.bsp", contents("maps/m.bsp"));
        put("maps/other.cfg", "map_script other\n");
        put("scripts/maps/other.as", "void f() { gone(); }");
    }

    static script::GameApi api() { return script::read_game_api(Source("api.txt", small_api())); }
};

struct Crash {
    std::string name;
    std::string line;
};

class Crashes : public CompilerChild, public testing::WithParamInterface<Crash> {};

TEST_P(Crashes, AreAFindingOnTheirLine) {
    put("scripts/maps/fall_catch.as", "#include \"lib\"\nvoid MapInit() { Later(); }");
    put("scripts/maps/lib.as", "funcdef void Think(); bool b = true;\nnamespace N { int before = 1;\n" +
                                   GetParam().line + "\n}\nvoid Later() { if (b) { b = false; } }");
    const std::vector<Found> findings = check({"maps", "--select", "script-error"});
    ASSERT_GE(findings.size(), 2U) << texts(findings);
    for (const Found& finding : findings) {
        const bool is_other = finding.map == "maps/other.bsp";
        EXPECT_EQ(finding.file + ":" + std::to_string(finding.line),
                  is_other ? "scripts/maps/other.as:1" : "scripts/maps/lib.as:3")
            << finding.text;
    }
    EXPECT_THAT(kinds(findings), Contains("warning script-error"));
    EXPECT_THAT(texts(findings),
                AllOf(HasSubstr("(scripts/maps/fall_catch.as and scripts/maps/lib.as) were not checked"),
                      HasSubstr("No matching symbol 'gone'")));
}

std::vector<Crash> crashes() {
    return {
        {"property_without_code", "class A { int x { get; set; } }"},
        {"number_or_null", "void f() { int a = b ? 1 : null; }"},
        {"bits_of_a_truth", "void f() { int a = 1 & true; }"},
        {"list_as_a_function", "void f() { Think@ a = {}; }"},
        {"constant_of_the_game_as_a_case", "void f(int n) { switch (n) { case WEAPON_NOCLIP: break; } }"},
        {"null_with_a_sign", "int f() { return -null; }"},
        {"null_is_assigned_to", "void f() { null = 1; }"},
        {"void_as_a_value", "const string a = void;"},
        {"default_argument_that_needs_itself", "int f(int a = f()) { return a; } int c = f();"},
        {"nested_brackets", "int a = " + repeated("(", 50'000) + "1" + repeated(")", 50'000) + ";"},
    };
}

INSTANTIATE_TEST_SUITE_P(All, Crashes, testing::ValuesIn(crashes()),
                         [](const auto& crash) { return crash.param.name; });

TEST_F(CompilerChild, ACrashIsFoundInsideBlocksAndBranches) {
    const std::string script = R"(class A {
        void f(int n) {
            do { n++; }
            while (n < 0);
            switch (n) { case 1:
                if (n > 0) { n--; }
                else if (n < FIRST) {
                    try { n++; } catch { n--; }
                    SECOND;
                }
            }
        } })";
    for (const auto& [place, other, line] : {std::tuple("FIRST", "SECOND", 7), {"SECOND", "FIRST", 9}}) {
        put("scripts/maps/fall_catch.as", replace_all(replace_all(script, place, "-null"), other, "n"));
        EXPECT_THAT(check_map({"--select", "script-error"}), ElementsAre(testing::Field(&Found::line, line)));
    }
}

TEST_F(CompilerChild, ACrashLeavesNoTraceButItsFinding) {
    put("scripts/maps/fall_catch.as", "void f() { int a = 1 & true; }");
    const Strings before = names_in(".");
    const Ran ran =
        shell("ulimit -c unlimited 2>/dev/null; '" MAPLINT_PROGRAM "' check maps 2>&1 >maps/out.txt");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_EQ(names_in("."), before);
    EXPECT_THAT(contents("maps/out.txt"),
                HasSubstr("Not checked: scripts of 1 map (change the code that crashes"));
}

TEST_F(CompilerChild, APassedLimitLeavesTheRestOfTheMapChecked) {
    put_map({"trigger_fall_catch watch=nobody"});
    put("scripts/maps/fall_catch.as", std::string(limits::compiled_text.most + 1, ' '));
    EXPECT_THAT(run({"check", "maps/m.bsp"}).out,
                AllOf(HasSubstr("scripts/maps/fall_catch.as: warning: the map's scripts"),
                      HasSubstr("\"nobody\""), HasSubstr("Not checked: scripts (make them smaller")));
}

TEST_F(CompilerChild, RunsOutOfTime) {
    const script::ScriptFile file(std::make_shared<const Source>("a.as", endless_script()));
    const script::Module module(Strings{"a.as"}, [&](const std::string&) { return &file; });
    const auto gap = script::compile_module(module, api(), std::chrono::milliseconds(100)).gap;
    EXPECT_EQ(gap.value_or(script::CompileGap{}).detail, limits::compiler_time.excess());
}

TEST_F(CompilerChild, RunsOutOfMemory) {
#ifdef MAPLINT_SANITIZED
    GTEST_SKIP() << "a child under a sanitizer has no limit on memory";
#endif
    const std::string text = "void f(int n) {" + repeated("n++;", 1'000'000) + "}";
    const ChildLimits small{std::chrono::minutes(5), 128 * limits::mib, limits::mib};
    EXPECT_EQ(script::compile_in_child({api(), " ", {text}}, small).end,
              script::EngineRun::End::out_of_memory);
}

TEST_F(CompilerChild, ThatCannotStartIsAFinding) {
    for (const char* program : {"/no/such/program", "/bin/false"}) {
        script::use_compiler_program(program);
        const Ran ran = run({"check", "maps/other.bsp", "--select", "script-error"});
        script::use_compiler_program(MAPLINT_PROGRAM);
        EXPECT_THAT(ran.out, AllOf(HasSubstr("warning: the map's scripts"), HasSubstr("could not be started"),
                                   HasSubstr("Not checked: scripts")));
    }
}

TEST_F(CompilerChild, EndsWhenMaplintIsKilled) {
    put("scripts/maps/fall_catch.as", endless_script());
    // Field 14 is the time that the child has worked, and an ended child that nobody waits for is in state Z.
    const Ran ran = shell("'" MAPLINT_PROGRAM R"(' check maps/m.bsp & parent=$!
        wait_until() { for try in $(seq 3000); do eval "$1" 2>/dev/null && return; sleep 0.02; done; false; }
        wait_until 'child=$(cat /proc/$parent/task/*/children) && [ $(cut -d" " -f14 /proc/${child% }/stat) -gt 2 ]' || exit 3
        kill -KILL $parent
        wait_until '! grep -q "^State:.[^Z]" /proc/${child% }/status' || { kill -KILL $child; exit 4; })");
    EXPECT_EQ(ran.status, 0) << ran.out;
}

TEST(Parallel, MapsCompileInChildrenOfTheirOwn) {
    const Scratch scratch;
    put("outputdocs.txt", small_api());
    for (int map = 0; map < 8; ++map) {
        put(fmt::format("maps/m{}.bsp", map), build_bsp({entities_of({})}));
        put(fmt::format("maps/m{}.cfg", map), fmt::format("map_script s{}\n", map));
        put(fmt::format("scripts/maps/s{}.as", map), map % 2 == 0 ? "int a = -null;" : "int a = gone;");
    }
    const Strings found = kinds(check({"maps", "--select", "script-error", "--jobs", "8"}));
    EXPECT_EQ(std::ranges::count(found, "warning script-error"), 4);
    EXPECT_EQ(std::ranges::count(found, "error script-error"), 4);
}

} // namespace
} // namespace maplint::test
