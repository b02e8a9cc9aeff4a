#include "liblint/findings/rule.h"
#include "liblint/rules/all_rules.h"
#include "tests/support/example.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class RuleExample : public testing::TestWithParam<const Rule*> {};

TEST_P(RuleExample, IsWrongAndThenRight) {
    const Rule& rule = *GetParam();
    const std::string mark = "[" + std::string(rule.name) + "]";
    const Ran wrong = run_example(rule.example.wrong, rule.name);
    EXPECT_THAT(wrong.out, HasSubstr(mark)) << wrong.err;
    EXPECT_EQ(wrong.out.find(mark), wrong.out.rfind(mark)) << "one finding is expected:\n" << wrong.out;
    const Ran right = run_example(rule.example.right, rule.name);
    EXPECT_THAT(right.out, Not(HasSubstr(mark)));
    EXPECT_EQ(right.status, 0) << right.out << right.err;
    EXPECT_THAT(
        run({"explain", std::string(rule.name)}).out,
        AllOf(HasSubstr(lines(rule.example.wrong).back()), HasSubstr(lines(rule.example.right).back())));
}

INSTANTIATE_TEST_SUITE_P(All, RuleExample, testing::ValuesIn(all_rules().rules),
                         [](const auto& rule) { return replace_all(rule.param->name, "-", "_"); });

} // namespace
} // namespace maplint::test
