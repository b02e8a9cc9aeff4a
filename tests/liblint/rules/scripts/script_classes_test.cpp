#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> script_classes_cases() {
    const std::string uncalled = registering_script("trigger_fall_catch", "Register");
    const Keys::value_type thing = uncalled_thing_script();
    return {
        {"cfg_forms",
         {a_catch()},
         "",
         "",
         {{"maps/m.cfg", "## a\n# map_script x\n// map_script y\nMAP_SCRIPT\tm/main.as\t// why"},
          {"scripts/maps/m/main.as", "#include '../fall_catch'"}}},
        {"two_lines_both_load",
         {a_catch()},
         "",
         "",
         {{"maps/m.cfg", "map_script a\nmap_script fall_catch\n"}, {"scripts/maps/a.as", "void f() {}"}}},
        {"loaded_by_an_entity",
         {a_catch(), "trigger_script m_iszScriptFile=fall_catch"},
         "",
         "",
         {{"maps/m.cfg", ""}}},
        {"utf16_cfg",
         {a_catch()},
         "error script-not-loaded",
         "",
         {{"maps/m.cfg", std::string("\xFF\xFEm\0a\0p\0", 8)}}},
        {"path_from_the_root",
         {a_catch()},
         "",
         "",
         {{"maps/m.cfg", "map_script scripts/maps/fall_catch.as"}}},
        {"other_class_not_loaded", {"thing", "thing"}, "error script-not-loaded", "2 entities", {thing}},
        {"stock_class_never_counts",
         {"trigger_once"},
         "",
         "",
         {{"scripts/maps/b.as", registering_script("trigger_once")}}},
        {"stock_script_has_no_catch",
         {a_catch()},
         "error script-not-loaded",
         "",
         {{"maps/m.cfg", "map_script HLSP"}}},
        {"computed_class_name",
         {a_catch()},
         "warning script-not-loaded",
         "could not be worked out",
         {main_script("void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity(Pick(), Pick()); }")}},
        {"not_called",
         {a_catch()},
         "warning script-not-called",
         "",
         {main_script(uncalled + "void MapInit() {}")}},
        {"called", {a_catch()}, "", "", {main_script(uncalled + "void MapInit() { if (true) Register(); }")}},
        {"reflection",
         {a_catch()},
         "",
         "",
         {main_script(uncalled + "void MapInit() { Reflection::g_Reflection.Call(); }")}},
        {"other_computed_class",
         {a_catch()},
         "error script-not-loaded",
         "",
         {main_script(
             R"(void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity(Pick(), "weapon_" + Pick()); })")}},
        {"stock_script_cannot_call_it",
         {a_catch()},
         "warning script-not-called",
         "",
         {main_script(uncalled), {"maps/m.cfg", "map_script fall_catch\nmap_script HLSP"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(ScriptClasses, Rules,
                         with_only("script-not-loaded, script-not-called", script_classes_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
