#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> package_cases() {
    return {
        {"stock_overwritten",
         {"ambient_generic message=stock.wav"},
         "warning stock-overwritten",
         "",
         {{"sound/stock.wav", "x"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Package, Rules,
                         with_only("package-layout, stock-overwritten, package-extra", package_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
