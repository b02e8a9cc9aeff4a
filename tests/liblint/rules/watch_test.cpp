#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> watch_cases() {
    return {
        {"watch_activator", {a_catch("watch=!activator")}, "error watch-missing", "as written"},
        {"watch_other_case",
         {a_catch("watch=Mark"), "info_target targetname=mark"},
         "warning watch-missing",
         "\"mark\""},
        {"watch_wildcard", {a_catch("watch=ma*"), "info_target targetname=mark"}, ""},
        {"watch_made_by_maker", {a_catch("watch=pet"), "squadmaker netname=pet"}, ""},
        {"watch_made_by_changevalue",
         {a_catch("watch=pet"), "trigger_changevalue m_iszValueName=targetname m_iszNewValue=pet"},
         ""},
        {"watch_may_be_built",
         {a_catch("watch=pet2"), "trigger_copyvalue m_iszDstValueName=targetname"},
         "warning watch-missing",
         "builds names"},
        {"watch_in_script",
         {a_catch("watch=pet")},
         "",
         "",
         {{"scripts/maps/fall_catch.as",
           registering_script("trigger_fall_catch") + "void f() { e.pev.targetname = \"pet\"; }"}}},
        {"watch_with_unread_script",
         {a_catch("watch=pet")},
         "warning watch-missing",
         "was not read",
         {{"maps/m.cfg", "map_script fall_catch\nmap_script HLSP"}}},
        {"watch_without_origin",
         {a_catch("watch=pad offset=-100"), "func_illusionary targetname=pad model=*1"},
         "warning watch-no-origin"},
        {"watch_solid_without_origin",
         {a_catch("watch=pad offset=-100"), "func_wall targetname=pad model=*1"},
         ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Watch, Rules,
                         with_only("watch-missing, watch-ambiguous, watch-no-origin", watch_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
