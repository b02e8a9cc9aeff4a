#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> script_error_cases() {
    const auto compiled = [](const std::string& name, const std::string& text, const std::string& expected,
                             const std::string& words = "") {
        return RuleCase{name, {}, expected, words, {main_script(text), {"outputdocs.txt", small_api()}}};
    };
    const std::string error = "error script-error";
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
        compiled("array_of_what_cannot_be_made", "array<CBaseEntity> a;", error,
                 "The subtype has no default"),
        compiled("wrong_default_argument", "void f(int a = gone) {} void g() { f(); }", error,
                 "No matching symbol 'gone'"),
        compiled("name_of_what_the_game_adds", "class CastToScriptClass {}", error, "Name conflict"),
        compiled("global_of_plugins", "void f() { g_AdminControl; }", error,
                 "only plugins can use g_AdminControl"),
        compiled("method_of_plugins", "void f() { g_EngineFuncs.ServerCommand(); }", error,
                 "only plugins can use ServerCommand"),
        compiled("other_method_of_such_a_name", "void f() { g_Game.ServerCommand(); }", ""),
        compiled("own_function_of_such_a_name", "void ServerExecute() {} void f() { ServerExecute(); }", ""),
        compiled("control_character", "int a;\n\x1A", error, "Unexpected token"),
        compiled("open_condition_in_an_unused_mixin", "mixin class M { void f() {\n#if 0\n} } int a;", ""),
        compiled("bare_condition_in_an_unused_mixin", "mixin class M { void f() {\n#if\nint b; } } int a;",
                 ""),
        compiled("wrong_condition_after_one_in_a_mixin",
                 "mixin class M { void f() {\n#else\n} }\n#if 0\n#endif", error, "not followed by a name"),
        compiled("open_condition_in_a_used_mixin", "mixin class M { void f() {\n#if 0\n} } class A : M {}",
                 error, "does not compile"),
        compiled("bracket_in_an_unused_mixin", "mixin class M { void f() { g(; } } int a;", ""),
        compiled("bracket_in_a_used_mixin", "mixin class M { void f() { g(; } } class A : M {}", error),
        {"bracket_in_a_mixin_without_the_api",
         {},
         "warning script-error",
         "if a class uses this mixin",
         {main_script("mixin class M { void f() { g(; } }")}},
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
        compiled("no_return", "int f(int n) { if (n > 0) return 1; }", error, "Not all paths"),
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

TEST_F(MapTest, AWrongDefaultArgumentIsShownWhereItStands) {
    put_map({});
    put("outputdocs.txt", small_api());
    put("scripts/maps/fall_catch.as", "void g() { f(1); f(2); }\nvoid f(int a,\nint b = gone) {}");
    EXPECT_THAT(check_map({"--select", "script-error"}), ElementsAre(testing::Field(&Found::line, 3)));
}

std::vector<RuleCase> directive_cases() {
    const auto read = [](const std::string& name, const std::string& text, const std::string& expected,
                         const std::string& words = "") {
        return RuleCase{name, {}, expected, words, {main_script(text), {"scripts/maps/b.as", ""}}};
    };
    const auto compiled = [&](const std::string& name, const std::string& text,
                              const std::string& expected = "", const std::string& words = "") {
        RuleCase with_api = read(name, text, expected, words);
        with_api.files.emplace_back("outputdocs.txt", small_api());
        return with_api;
    };
    const std::string error = "error script-error";
    return {
        read("else", "#if SERVER\n#else\n#endif", error, "\"#else\" is not a known directive"),
        read("define", "#define A 1", error, "\"#define\" is not"),
        read("ifndef", "#ifndef A\n#endif", error, "\"#ifndef\" is not"),
        read("pragma", "#pragma once", error, "\"#pragma\" is not"),
        read("mistyped", "#inlcude \"b\"", error, "\"#inlcude\" is not"),
        read("space_after_the_mark", "# include \"b\"", error, "\"#\" is not"),
        read("if_with_a_number", "#if 0\n#endif", error, "not followed by a name"),
        read("after_a_mixin_with_a_fault", "mixin class M { void f() { g(; } }\n#if 0\n#endif", error,
             "not followed by a name"),
        read("stray_endif", "#if SERVER\n#endif\n#endif", error, "has no #if"),
        read("include_without_quotes", "#include <b>", error, "name in quotes"),
        read("include_in_a_function", "void f() {\n#include \"b\"\n}", error, "inside a function"),
        read("include_after_a_lost_semicolon", "int a\n#include \"b\"\n", error, "lost ;"),
        compiled("include_between_declarations",
                 "#!line\nenum E { X }\n#include \"b\";\nnamespace N {\n#include 'b'\nclass A {\n#include "
                 "\"b\"\n}\n}\n\xEF\xBB\xBF#include \"b\""),
        compiled(
            "condition_in_a_function",
            "void f() {\n#if SERVER\nint a = 1;\n#endif\n#if A\n#define (\n#if 0\n#endif\n#endif\na++; }"),
        compiled("condition_with_more_words", "#if SERVER && A\n#endif", error, "does not compile"),
        compiled("skipped_else", "#if A\n#else\nnonsense\n#endif", "warning syntax", "knows no #else"),
        compiled("if_without_an_end", "#if A\nit's", "warning syntax", "skips the rest"),
        compiled("metadata", "[a(] [b[c]] class A { [d] int n; }"),
        compiled("metadata_without_an_end", "[a\nint b;", "warning syntax", "skips the rest"),
        compiled("metadata_in_a_function", "void f() { [a] int n; }", error, "does not compile"),
    };
}

INSTANTIATE_TEST_SUITE_P(Directives, Rules, with_only("script-error, syntax", directive_cases()), case_name);

/// AngelScript 2.36.1 refuses each case that expects an error, and takes each that expects no finding.
std::vector<RuleCase> newer_language_cases() {
    const auto compiled = [](const std::string& name, const std::string& text,
                             const std::string& expected = "", const std::string& words = "") {
        const std::string start =
            "enum E { X } enum F { Y } E e; int global; class Fixed { Fixed(int a, int b) {} } "
            "funcdef void Say(const string &in); funcdef void Pair(int, Label); void Whole(int n) {}\n";
        return RuleCase{
            name, {}, expected, words, {main_script(start + text), {"outputdocs.txt", small_api()}}};
    };
    const std::string error = "error script-error";
    const std::string warns = "note script-error";
    const std::string unknown = "note check-incomplete";
    const std::string shared = "shared interface I { void f(); }\n";
    return {
        compiled("switch_that_returns",
                 "int f(int n) { if (n > 0) { switch (n) { case 1: case 2: return 1; break; default: { "
                 "return 2; } } } else return 3; }",
                 warns, "Unreachable"),
        compiled("switch_without_a_default", "int f(int n) { switch (n) { case 1: return 1; } }", error,
                 "Not all paths"),
        compiled("switch_that_breaks", "int f(int n) { switch (n) { case 1: break; default: return 2; } }",
                 error, "Not all paths"),
        compiled("switch_with_an_inner_break",
                 "int f(int n) { switch (n) { case 1: if (n > 0) break; return 1; default: return 2; } }"),
        compiled("choice_of_numbers",
                 "float f(float x, int n) { return x > 0 ? (n > 0 ? x : n) : n > 1 ? n : x; }"),
        compiled("error_beside_such_a_choice", "void f(float x, int n) { g_Game.Say(x > 0 ? x : n); }", error,
                 "No matching signatures"),
        compiled("choice_of_other_types", "void f(Label a, string b) { g_Game.Say(true ? a : b); }", error,
                 "unambiguous"),
        compiled("choice_of_two_enums", "int f(bool b) { return b ? X : Y; }", error, "unambiguous"),
        compiled("choice_of_what_cannot_be_copied",
                 "void f(bool b, Fixed& one) { Fixed@ a = b ? one : Fixed(1, 2); }"),
        compiled("choice_of_a_global_enum", "int f(bool b) { return b ? e : global; }"),
        compiled("choice_that_is_cut", "void f(bool b) { Whole(b ? 0.5f : 1.5f); Whole(b ? 1 : 1.5); }",
                 warns, "truncated"),
        compiled("choice_in_a_default_argument",
                 "float x; void f(float a = (x > 0 ? x : global)) {} void g() { f(); gone(); }", unknown,
                 "unambiguous"),
        compiled("overloads_by_sign",
                 "uint64 f(array<int> a) { return Math.min(Math.min(a.length(), 5), 7); }"),
        compiled("error_behind_such_overloads", "void f(uint n) { Math.min(n, 5).gone(); }", error, "uint64"),
        compiled("overloads_that_tie_in_the_game_too", "void f(int n) { Math.min(0.5, n); }", error,
                 "Multiple matching"),
        compiled("overloads_with_defaults", "void g(int a) {} void g(int a, int b = 1) {} void f() { g(1); }",
                 error, "Multiple matching"),
        compiled("overloads_with_a_named_argument", "void f(uint n) { Math.min(n, b: 5); }", unknown,
                 "Multiple matching"),
        compiled("global_that_needs_a_doubt", "int a = b; int b = Math.min(uint(1), b: 5);", unknown),
        compiled("error_before_a_doubt", "void f(uint n) { gone();\nMath.min(n, b: 5); }",
                 error + ", " + unknown),
        compiled("lambda_with_a_reference", "Say@ a = function(const string &in text) { g_Game.Say(text); };",
                 unknown, "has the right type"),
        compiled("error_in_such_a_lambda", "void f() { Say@ a = function(const string& in) { gone(); }; }",
                 error + ", " + unknown, "gone"),
        compiled("lambda_without_names",
                 "Pair@ a = function(int, Label) {}; Pair@ b = function(n, label) {};"),
        compiled("lambda_with_wrong_types", "Pair@ a = function(Label, int) {};", error),
        compiled("function_named_function", "void function(const string &in) {}"),
        compiled("type_in_an_inner_namespace",
                 "namespace A { namespace B { class T {} enum G { Z } } B::T a; class U : B::T {} B::G "
                 "f(array<B::T@> all) { B::T b = B::T(); return B::G::Z; } }"),
        compiled("inner_namespace_comes_first", "namespace B { class T {} } namespace A::B { class T { int "
                                                "n; } } namespace A { int f(B::T t) { return t.n; } }"),
        compiled("type_in_no_namespace", "namespace A { namespace B { class T {} } C::T a; }", error, "'C'"),
        compiled("list_with_its_type", "void f(array<int> a) { a = int[] = {1, 2}; }", unknown),
        compiled("assignment_to_a_copy", "Label g() { return Label(); } void f() { g() = Label(); }", unknown,
                 "can assign"),
        compiled("shared_interface_twice", shared + shared + "class A : I { void f() {} }"),
        compiled("shared_interface_in_two_namespaces", shared + "namespace N {" + shared + "} N::I@ a;"),
        compiled("error_behind_such_an_interface", shared + shared + "void f() { gone(); }", error, "gone"),
        compiled("shared_interface_after_a_plain_one", "interface I { void f(); }" + shared, unknown),
        compiled("other_shared_interface_of_that_name", shared + "shared interface I { void g(); }", unknown,
                 "the same as"),
    };
}

INSTANTIATE_TEST_SUITE_P(NewerLanguage, Rules,
                         with_only("script-error, check-incomplete", newer_language_cases()), case_name);

TEST_F(MapTest, WhatOnlyTheGameCanJudgeIsNotChecked) {
    put_map({});
    put("outputdocs.txt", small_api());
    put("scripts/maps/fall_catch.as", "void f(uint n) { Math.min(n, b: 5); }");
    const Ran ran = run({"check", "maps/m.bsp", "--strict", "--select", "script-error"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("Not checked: scripts (try them in the game"));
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
        EXPECT_THAT(ran.err, AllOf(HasSubstr("api.txt"), HasSubstr("not a whole API file")));
    }
    EXPECT_EQ(check_with("Other", "Hook").status, 0);
}

} // namespace
} // namespace maplint::test
