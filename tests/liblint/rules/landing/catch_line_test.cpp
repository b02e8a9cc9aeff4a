#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> catch_line_cases() {
    return {
        {"radius_over_solid",
         {"trigger_fall_catch spawnflags=1 origin=0_0_-100 radius=50"},
         "warning catch-unreachable",
         "inside the radius"},
        {"walks_into_the_radius",
         {"trigger_fall_catch spawnflags=1 origin=0_0_100 radius=50"},
         "warning catch-on-floor"},
        {"hurt_under_the_line", {a_catch(), "trigger_hurt model=*1 origin=400_0_-200 dmg=1000"}, ""},
        {"weak_hurt_over_the_line", {a_catch(), "trigger_hurt model=*1 origin=400_0_-50 dmg=10"}, ""},
        {"deadly_hurt_over_floor", {a_catch(), "trigger_hurt model=*1 dmg=1000"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(CatchLine, Rules,
                         with_only("catch-on-floor, catch-unreachable, catch-shadowed", catch_line_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
