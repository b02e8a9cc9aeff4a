#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> script_error_cases() {
    const auto compiled = [](const std::string& name, const std::string& text, const std::string& expected,
                             const std::string& words = "") {
        return RuleCase{name, {}, expected, words, {main_script(text), {"outputdocs.txt", small_api()}}};
    };
    const std::string error = "error script-error";
    const std::string shared = "shared interface I { void f(); }\n";
    return {
        {"bracket_without_the_api", {}, error, "never closed", {main_script("void MapInit() {")}},
        {"quote_without_the_api", {}, error, "string is never closed", {main_script("string a = \"b;")}},
        {"lost_quote_before_other_strings",
         {},
         error,
         "runs past the end of its line",
         {main_script("void f() { g(\"a);\ng(\"b)\"); }")}},
        {"other_slips_need_the_api", {}, "", "", {main_script("void MapInit() { gone(); }")}},
        compiled("each_kind_of_name",
                 "void Count(size_t n) {} void MapInit() { g_Game.Say(); Vote vote(g_Game.Players); "
                 "g_Game.time = LETTER; Hooks::Add(Count); }",
                 ""),
        compiled("add_ons",
                 "void f() { array<string> a; a.push_back('x'); dictionary d; d.erase(a[a.size() - 1]); "
                 "grid<int> g; any b; ref r; complex c; sqrt(2); }",
                 ""),
        compiled("directives_and_metadata",
                 "\xEF\xBB\xBF#if OTHER\nnonsense\n#endif\n#if SERVER\n[editable] int a;\n#endif\nint b = a;",
                 ""),
        compiled("empty_file", "", ""),
        compiled("null_with_a_sign", "int f() { return -null; }", error, "null is used"),
        compiled("null_is_assigned_to", "void f() { null = 1; }", error, "null is used"),
        compiled("member_of_null", "int f() { return 1 + (null).size; }", error, "null is used"),
        compiled("void_as_a_value", "const string a = void;", error, "void is used"),
        compiled("null_and_void_as_arguments",
                 "class A { int n; } A f(A@ a, int &out b = void) { return A(); } int g(void) { return "
                 "f(null).n + f(null, void).n; }",
                 ""),
        compiled("long_message", "void f(" + repeated("const string& in, ", 99) + "int) { f(); }", error,
                 "No matching signatures"),
        compiled("many_short_statements", "class A {} void f(A@ a) {" + repeated("@a = null;", 2'000) + "}",
                 ""),
        compiled("slip_in_a_method", "void f() { g_Game.Sey(); }", error, "did you mean \"Say\""),
        compiled("slip_in_an_own_name", "int counter; void f() { countre++; }", error,
                 "did you mean \"counter\""),
        compiled("wrong_arguments", "void f() { g_Game.Say(1, 2, 3); }", error, "there is void CGame::Say("),
        compiled("compiler_warns", "void f() { int a; int b = a; }", "note script-error", "not initialized"),
        compiled("switch_that_returns",
                 "int f(int n) { if (n > 0) { switch (n) { case 1: case 2: return 1; break; default: { "
                 "return 2; } } } else return 3; }",
                 "note script-error", "Unreachable"),
        compiled("switch_without_a_default", "int f(int n) { switch (n) { case 1: return 1; } }", error,
                 "Not all paths"),
        compiled("switch_that_breaks",
                 "int f(int n) { switch (n) { case 1: if (n > 0) break; return 1; default: return 2; } }",
                 error, "Not all paths"),
        compiled("no_return", "int f(int n) { if (n > 0) return 1; }", error, "Not all paths"),
        compiled("choice_of_numbers",
                 "float f(float x, int n) { return x > 0 ? (n > 0 ? x : n) : n > 1 ? n : x; }", ""),
        compiled("error_beside_such_a_choice", "void f(float x, int n) { g_Game.Say(x > 0 ? x : n); }", error,
                 "No matching signatures"),
        compiled("choice_of_other_types", "void f(Label a, string b) { g_Game.Say(true ? a : b); }", error,
                 "unambiguous"),
        compiled("shared_interface_twice", shared + shared + "class A : I { void f() {} }", ""),
        compiled("error_behind_such_an_interface", shared + shared + "void f() { gone(); }", error, "gone"),
        compiled("plain_interface_twice", "interface I {}\ninterface I {}", error, "Name conflict"),
        compiled("second_map_init_is_another_rules", "void MapInit() {}\nvoid MapInit() {}", ""),
        compiled("include_is_absent", "#include \"gone\"\nvoid f() { Gone(); }", ""),
        compiled("global_entity", "CBaseEntity@ boss; class A { CBaseEntity@ member; }",
                 "warning script-error", "EHandle"),
        compiled("shared_class_and_import", "shared class A {}\nimport void f() from \"m\";",
                 "warning script-error, warning script-error"),
        // Were any of these run, the test would not end.
        compiled("nothing_runs",
                 "int Hang() { while (true) {} return 0; } int a = Hang(); class B { B() { Hang(); } } B b; "
                 "void MapInit() { Hang(); }",
                 ""),
    };
}

INSTANTIATE_TEST_SUITE_P(ScriptErrors, Rules, with_only("script-error", script_error_cases()), case_name);

TEST_F(MapTest, ACompilerErrorHasItsFileLineAndColumn) {
    put_map({});
    put("api.txt", small_api());
    put("maplint.toml", "script_api = 'api.txt'");
    put("scripts/maps/fall_catch.as", "#include \"lib/b\"\r\n");
    put("scripts/maps/lib/b.as",
        "/* one\r\ntwo */ void f(float x, int n) {\r\n\tx = x > 0 ? x : n; gone();\r\n}");
    EXPECT_THAT(run({"check", "maps/m.bsp"}).out,
                HasSubstr("scripts/maps/lib/b.as:3:21: error: none of the map's scripts run"));
    put("scripts/maps/lib/b.as", "void f() {\n  g(1;\n}\nvoid g(int n) {}");
    EXPECT_THAT(run({"check", "maps/m.bsp"}).out, HasSubstr("b.as:2:4: error: this bracket is never closed"));
}

TEST_F(MapTest, TheApiFileSetsTheNewestVersion) {
    put_map({"worldspawn scversion2=526"});
    put("asdocs.txt", small_api());
    EXPECT_THAT(texts(check_map({"--select", "value-out-of-range"})), HasSubstr("newest known is 525"));
}

TEST_F(MapTest, ADamagedApiFileIsNamed) {
    put_map({});
    put("scripts/maps/fall_catch.as", "void MapInit() { g_Game.Say(); }");
    const std::string whole = small_api();
    for (const std::string& damaged :
         {std::string(), std::string("<html>"), whole.substr(0, 900), whole + "}",
          replace_all(whole, "Flags 5", ""), replace_all(whole, "void Say(", "Nothing Say("),
          replace_all(whole, "string", "text"), replace_all(whole, "Vote", "dictionary"),
          replace_all(whole, "Flags 7938", "Flags 0"), whole.substr(0, 30) + repeated("a {", 50'000)}) {
        put("api.txt", damaged);
        const Ran ran = run({"check", "maps/m.bsp", "--script-api", "api.txt"});
        EXPECT_EQ(ran.status, 2) << damaged;
        EXPECT_THAT(ran.err, AllOf(HasSubstr("api.txt"), HasSubstr("not a whole API file")));
    }
}

TEST_F(MapTest, AFuncdefWithATakenNameIsRefused) {
    put_map({});
    put("scripts/maps/fall_catch.as", "void MapInit() {}");
    const auto check_with = [](const std::string& scope, const std::string& name) {
        const std::string funcdef = "FuncDef { Namespace \"" + scope + "\" Name \"void " + name + "()\" }";
        put("api.txt", replace_all(small_api(), "FuncDefs {", "FuncDefs { " + funcdef));
        return run({"check", "maps/m.bsp", "--script-api", "api.txt"});
    };
    for (const char* name :
         {"Hook", "grid", "Vote", "ScriptClassInterface", "Volume", "size_t", "sin", "Vote/*a(*/"}) {
        const Ran ran = check_with("", name);
        EXPECT_EQ(ran.status, 2) << name;
        EXPECT_THAT(ran.err, AllOf(HasSubstr("api.txt"), HasSubstr("AngelScript refuses")));
    }
    EXPECT_EQ(check_with("Other", "Hook").status, 0);
}

/// Something that the compiler follows by calling itself, `count` times over.
struct Chain {
    std::string name;
    std::string before;
    std::string opening;
    std::string middle;
    std::string closing;
    std::string after;
};

std::vector<Chain> chains() {
    const std::string start = "int g(int n) { return n; } class A { A@ a; A@ m() { return a; } A@ "
                              "opIndex(int n) { return a; } } void f(int n, bool b, A@ a) { ";
    const auto statement = [&](const char* name, const char* lead, const char* opening, const char* middle,
                               const char* closing = "") {
        return Chain{name, start + lead, opening, middle, closing, "; }"};
    };
    return {
        statement("brackets", "n = ", "(", "1", ")"),
        statement("calls", "n = ", "g(", "1", ")"),
        statement("casts", "@a = ", "cast<A>(", "a", ")"),
        statement("blocks", "", "{", "", "}"),
        statement("lists", "dictionary d = ", "{{'k', dictionary = ", "{}", "}}"),
        statement("signs", "n = ", "- ", "n"),
        statement("nots", "b = ", "not ", "b"),
        statement("sums", "n = ", "n + ", "n"),
        statement("conditions", "b = ", "b and ", "b"),
        statement("assignments", "", "n = ", "1"),
        statement("choices", "n = ", "b ? n : ", "n"),
        statement("inner_choices", "n = ", "b ? ", "n", " : n"),
        statement("members", "@a = a", ".a", ""),
        statement("methods", "a", ".m()", ""),
        statement("indexes", "@a = a", "[0]", ""),
        statement("ifs", "", "if (b) ", "n++"),
        statement("else_ifs", "", "if (b) n++; else ", "n++"),
        statement("else_ifs_with_braces", "", "if (b) { n++; } else ", "n++"),
        statement("else_ifs_with_tries", "", "if (b) try {} catch {} else ", "n++"),
        statement("else_ifs_with_loops", "", "if (b) do n++; while (b); else ", "n++"),
        statement("loops", "", "for (;;) while (b) ", "n++"),
        statement("do_loops", "", "do ", "n++", "; while (b)"),
        statement("templates", "", "array<", "int", ">"),
        statement("templates_with_commas", "", "array<int, ", "int", ">"),
        statement("array_marks", "int", "[]", " x"),
        statement("scopes", "", "A::", "x"),
        statement("literals", "string s = ", "'a' ", ""),
        statement("lambdas", "", "Hooks::Add(function(c) { ", "", "; })"),
        {"namespaces", "", "namespace A {", "", "}"},
        {"long_namespace", "namespace ", "A::", "A {}"},
    };
}

class Chains : public MapTest, public testing::WithParamInterface<Chain> {};

TEST_P(Chains, AreRefusedOrCompiled) {
    const Chain& chain = GetParam();
    put_map({});
    put("outputdocs.txt", small_api());
    for (const std::size_t count : {3, 8, 30, 99, 240, 490, 990, 50'000}) {
        put("scripts/maps/fall_catch.as", chain.before + repeated(chain.opening, count) + chain.middle +
                                              repeated(chain.closing, count) + chain.after);
        const Ran ran = run({"check", "maps/m.bsp", "--select", "script-error"});
        EXPECT_TRUE(ran.status < 2 || (count > 3 && contains(ran.err, "limit"))) << count << ran.err;
    }
}

INSTANTIATE_TEST_SUITE_P(All, Chains, testing::ValuesIn(chains()),
                         [](const auto& chain) { return chain.param.name; });

} // namespace
} // namespace maplint::test
