#include "tests/support/program.h"

namespace maplint::test {
namespace {

constexpr const char* reports_folder = MAPLINT_SOURCE "/tests/reports/";

/// A row of expected.tsv: the fault of a public report, or a near miss. The answers are model-labelled.
struct ReportedFault {
    std::string map;
    std::string game;
    std::string verdict; ///< "no", "any", or a severity.
    std::string rule;    ///< Or two, with | between them.
};

std::vector<ReportedFault> reported_faults() {
    std::vector<ReportedFault> all;
    const std::string table = contents(std::string(reports_folder) + "expected.tsv");
    for (const std::string_view line : lines(table)) {
        if (const std::vector<std::string_view> row = split(line, '\t'); row.at(0) != "map") {
            const std::vector<std::string_view> expected = words(row.at(2));
            all.push_back({std::string(row[0]), std::string(row[1]), std::string(expected.front()),
                           std::string(expected.back())});
        }
    }
    return all;
}

class Reports : public testing::TestWithParam<ReportedFault> {};

TEST_P(Reports, GiveTheirExpectedResult) {
    const auto& [map, game, verdict, rule] = GetParam();
    const std::vector<Found> findings = check({reports_folder + game + "/maps/" + map + ".bsp", "--mod", game,
                                               "--stock", std::string(reports_folder) + "stock.txt"});
    SCOPED_TRACE(texts(findings));
    if (verdict == "no") {
        EXPECT_THAT(kinds(findings), IsEmpty());
    } else {
        EXPECT_THAT(kinds(findings), ElementsAre(testing::ContainsRegex((verdict == "any" ? "" : verdict) +
                                                                        " (" + rule + ")$")));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Reports, testing::ValuesIn(reported_faults()),
                         [](const auto& fault) { return fault.param.map; });

TEST_F(MapTest, ALadderOfHalfLifeStaysWhereItWasBuilt) {
    put_map({"func_ladder model=*1 origin=200_0_0"});
    EXPECT_THAT(kinds(check_map({"--select", "origin-ignored", "--mod", "valve"})),
                ElementsAre("warning origin-ignored"));
    EXPECT_THAT(kinds(check_map({"--select", "origin-ignored"})), IsEmpty());
}

TEST_F(MapTest, ValvesServerHasRoomForOnlySoManyResources) {
    put_map({});
    put("maps/m.res", repeated("sound/a.wav\n", 900));
    EXPECT_THAT(texts(check_map({"--select", "limit-exceeded", "--mod", "valve"})),
                HasSubstr("stops over 1280"));
    EXPECT_THAT(kinds(check_map({"--select", "limit-exceeded"})), IsEmpty());
}

} // namespace
} // namespace maplint::test
