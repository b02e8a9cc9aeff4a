#include "tests/support/corpus.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

constexpr const char* faults_folder = MAPLINT_SOURCE "/tests/faults/";

/// A row of expected.tsv, whose answers are model-labelled.
struct Fault {
    std::string map;
    std::string verdict; ///< "clean", "no", "any", or a severity.
    std::string rule;    ///< Or "error", after "no".
    Strings packed;
};

std::vector<Fault> faults() {
    std::vector<Fault> all;
    const std::string table = contents(std::string(faults_folder) + "expected.tsv");
    for (const std::string_view line : lines(table)) {
        const std::vector<std::string_view> row = split(line, '\t');
        const std::vector<std::string_view> expected = words(row.at(2));
        const std::vector<std::string_view> packed = words(row.at(3) == "-" ? "" : row[3]);
        if (row[0] != "map") {
            all.push_back({std::string(row[0]),
                           std::string(expected.front()),
                           std::string(expected.back()),
                           {packed.begin(), packed.end()}});
        }
    }
    return all;
}

class Faults : public testing::TestWithParam<Fault> {
public:
    Faults() { put(game_fgd().first, game_fgd().second); }

    static Strings with_map(Strings arguments) {
        const std::string folder = faults_folder;
        arguments.insert(arguments.end(),
                         {folder + "maps/" + GetParam().map + ".bsp", "--stock", folder + "stock.txt",
                          "--fgd", has_corpus() ? corpus_path("fgd/sven-coop-5.25.fgd") : game_fgd().first});
        return arguments;
    }

    Scratch scratch;
};

TEST_P(Faults, GiveTheirExpectedResult) {
    const auto& [map, verdict, rule, packed] = GetParam();
    const std::vector<Found> findings = check(with_map({}));
    const Strings found = kinds(findings);
    SCOPED_TRACE(texts(findings));
    if (verdict == "clean") {
        EXPECT_THAT(found, IsEmpty());
    } else if (verdict == "no") {
        EXPECT_THAT(found, Not(Contains(HasSubstr(rule))));
    } else {
        EXPECT_THAT(found, Contains(testing::EndsWith((verdict == "any" ? "" : verdict) + " " + rule)));
    }
    if (verdict == "no" || verdict == "warning") {
        EXPECT_THAT(found, Not(Contains(testing::StartsWith("error"))));
    }
    if (!packed.empty()) {
        ASSERT_EQ(run(with_map({"pack", "-o", "m.zip"})).status, 0);
        const std::string listing = shell("unzip -Z1 m.zip").out;
        EXPECT_THAT(lines(listing), testing::IsSupersetOf(packed));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Faults, testing::ValuesIn(faults()),
                         [](const auto& fault) { return fault.param.map; });

} // namespace
} // namespace maplint::test
