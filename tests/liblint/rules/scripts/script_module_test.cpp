#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> script_module_cases() {
    const auto loader = [](const std::string& path) {
        return Keys::value_type{"scripts/maps/fall_catch.as",
                                "void MapInit() { g_EntityLoader.LoadFromFile(" + path + "); }"};
    };
    const Keys::value_type thing = uncalled_thing_script();
    const std::string function = "trigger_script m_iszScriptFunctionName=";
    return {
        {"entities_from_an_unknown_file",
         {"func_button target=extra"},
         "note script-path-unresolved",
         "",
         {loader("Choose()")}},
        {"live_include_only",
         {},
         "error script-missing",
         "dev.as",
         {main_script("// #include \"old\"\n/* #include \"x\" */\n#include \"dev\"")}},
        {"include_with_extension",
         {},
         "error script-missing",
         "leave out",
         {main_script("#include \"thing.as\""), thing}},
        {"path_from_the_root",
         {a_catch()},
         "",
         "",
         {{"maps/m.cfg", "map_script scripts/maps/fall_catch.as"}}},
        {"conflict_through_include",
         {},
         "error script-conflict",
         "MapActivate",
         {main_script("#include \"b\"\nvoid MapActivate() {}"),
          {"scripts/maps/b.as", "void MapActivate() {}"}}},
        {"namespaced_is_no_conflict",
         {},
         "",
         "",
         {main_script("namespace A { void MapInit() {} } class B { void MapInit() {} } void MapInit() {}")}},
        {"function_found", {function + "A::Go"}, "", "", {main_script("namespace A { void Go() {} }")}},
        {"function_lacks_namespace",
         {function + "Go"},
         "warning script-function-missing",
         "A::Go",
         {main_script("namespace A { void Go() {} }")}},
        {"each_function_lacks_namespace",
         {function + "Go", function + "Stop"},
         "warning script-function-missing, warning script-function-missing",
         "Rooms::Stop",
         {main_script("namespace Rooms { void Go() {} void Stop() {} }")}},
        {"parameter_path",
         {},
         "note script-path-unresolved",
         "",
         {main_script("void Load(string name) { g_Game.PrecacheModel(\"sprites/m/\" + name + \".spr\"); }")}},
    };
}

INSTANTIATE_TEST_SUITE_P(
    ScriptModule, Rules,
    with_only("script-conflict, script-missing, script-function-missing, script-path-unresolved",
              script_module_cases()),
    case_name);

} // namespace
} // namespace maplint::test
