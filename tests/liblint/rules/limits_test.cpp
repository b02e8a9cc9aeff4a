#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> limits_cases() {
    return {
        {"long_value", {"info_target k=" + std::string(1024, 'v')}, "warning limit-exceeded"},
        {"too_many_entities", Strings(8192, "info_target"), "error limit-exceeded"},
        {"many_that_are_freed", Strings(8192, "light"), "warning limit-exceeded"},
    };
}

INSTANTIATE_TEST_SUITE_P(Limits, Rules, with_only("limit-exceeded", limits_cases()), case_name);

} // namespace
} // namespace maplint::test
