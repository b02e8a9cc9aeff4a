#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> script_entries_cases() {
    const std::string registers = R"(g_CustomEntityFuncs.RegisterCustomEntity("A", "a");)";
    const std::string fires = "trigger_script m_iszScriptFunctionName=Go";
    const Keys::value_type fired =
        main_script("void Go(CBaseEntity@, CBaseEntity @c, USE_TYPE t, float v = 0) {}");
    const Keys::value_type thinking = main_script("void Go(CBaseEntity@ script) {}");
    return {
        {"class_without_its_namespace",
         {},
         "error script-class-missing",
         "did you mean \"N::A\"",
         {main_script("namespace N { class A {} } void MapInit() {" + registers + "}")}},
        {"class_from_the_top",
         {},
         "",
         "",
         {main_script(
             R"(class A {} void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("::A", "a"); })")}},
        {"line_never_reached",
         {},
         "note script-class-missing",
         "",
         {main_script("void Unused() {" + registers + "}")}},
        {"class_may_be_in_an_absent_file",
         {},
         "",
         "",
         {main_script("#include \"gone\"\nvoid MapInit() {" + registers + "}")}},
        {"class_name_is_computed",
         {},
         "",
         "",
         {main_script(R"(void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("A" + Pick(), "a"); })")}},
        {"slip_in_the_name",
         {},
         "warning script-entry-invalid",
         "did you mean \"MapActivate\"",
         {main_script("void MapActivte() {}")}},
        {"near_name_that_is_called",
         {},
         "",
         "",
         {main_script("void mapInit() {} void MapInit() { mapInit(); }")}},
        {"near_name_for_a_timer",
         {},
         "",
         "",
         {main_script("void MapStar() {} void MapInit() { Later('MapStar'); }")}},
        {"with_parameters",
         {},
         "warning script-entry-invalid",
         "it has parameters",
         {main_script("void MapInit(int n) {}")}},
        {"in_a_namespace",
         {},
         "warning script-entry-invalid",
         "is in a namespace",
         {main_script("namespace N { void MapInit() {} }")}},
        {"spare_one_in_a_namespace",
         {},
         "",
         "",
         {main_script("namespace N { void MapInit() {} } void MapInit() {}")}},
        {"fired_function", {fires + " m_iMode=1"}, "", "", {fired}},
        {"thinking_function", {fires + " m_iMode=2"}, "", "", {thinking}},
        {"either_without_a_mode", {fires}, "", "", {thinking}},
        {"wrong_mode",
         {fires + " m_iMode=2"},
         "warning script-entry-invalid",
         "write: void Go(CBaseEntity@ script)",
         {fired}},
        {"wrong_type",
         {fires + " m_iMode=2"},
         "warning script-entry-invalid",
         "",
         {main_script("void Go(CBasePlayer@ p) {}")}},
    };
}

INSTANTIATE_TEST_SUITE_P(ScriptEntries, Rules,
                         with_only("script-class-missing, script-entry-invalid", script_entries_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
