#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

constexpr const char* faults_folder = MAPLINT_SOURCE "/tests/faults/";

/// A row of expected.tsv, whose answers are model-labelled.
struct Fault {
    std::string map;
    std::string verdict; ///< "clean", "no", "any", or a severity.
    std::string rule;    ///< Or "error", after "no". Either of two, with | between them.
    Strings packed;
    bool needs_api = false;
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
                           {packed.begin(), packed.end()},
                           row[1] == "scripts" && !contains(row.at(4), "needs no API")});
        }
    }
    return all;
}

class Faults : public testing::TestWithParam<Fault> {
public:
    Faults() { put(game_fgd().first, game_fgd().second); }

    void SetUp() override {
        if (GetParam().needs_api && !has_corpus()) {
            GTEST_SKIP() << "the game's API file is not at hand";
        }
    }

    static Strings with_game(Strings arguments) {
        arguments.insert(arguments.end(),
                         {"--ignore", rules_of_whole_maps, "--stock",
                          std::string(faults_folder) + "stock.txt", "--fgd",
                          has_corpus() ? corpus_path("fgd/sven-coop-5.25.fgd") : game_fgd().first});
        if (GetParam().map.starts_with("as_") && has_corpus()) {
            arguments.insert(arguments.end(), {"--script-api", corpus_path("script-api/5.26.txt")});
        }
        return arguments;
    }

    static void expect_verdict(const std::vector<Found>& findings) {
        const auto& [map, verdict, rule, packed, needs_api] = GetParam();
        const Strings found = kinds(findings);
        SCOPED_TRACE(texts(findings));
        if (verdict == "clean") {
            EXPECT_THAT(found, IsEmpty());
        } else if (verdict == "no") {
            EXPECT_THAT(found, Not(Contains(HasSubstr(rule))));
        } else {
            EXPECT_THAT(found, Contains(testing::ContainsRegex((verdict == "any" ? "" : verdict) + " (" +
                                                               rule + ")$")));
        }
        if (verdict == "no" || verdict == "warning") {
            EXPECT_THAT(found, Not(Contains(testing::StartsWith("error"))));
        }
    }

    std::string map_path = faults_folder + ("maps/" + GetParam().map + ".bsp");
    Scratch scratch;
};

TEST_P(Faults, GiveTheirExpectedResultFromAnArchive) {
    // The other maps are left out to save time, except those that exits lead to.
    Keys files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(faults_folder)) {
        const std::string path = to_utf8(entry.path().lexically_relative(faults_folder));
        if (entry.is_regular_file() &&
            (!path.starts_with("maps/") ||
             is_one_of(to_utf8(entry.path().stem()), {GetParam().map, "control", "leak", "watch_built"}))) {
            files.emplace_back(path, contents(entry.path()));
        }
    }
    write_raw_archive("all.zip", files);
    std::vector<Found> findings = check(with_game({"all.zip"}));
    std::erase_if(findings,
                  [](const Found& found) { return found.map != "all.zip/maps/" + GetParam().map + ".bsp"; });
    expect_verdict(findings);
}

TEST_P(Faults, GiveTheirExpectedResult) {
    expect_verdict(check(with_game({map_path})));
    if (GetParam().map.starts_with("as_") && !GetParam().needs_api) {
        expect_verdict(check({map_path, "--ignore", rules_of_whole_maps, "--stock",
                              std::string(faults_folder) + "stock.txt"}));
    }
    if (const Strings& packed = GetParam().packed; !packed.empty()) {
        ASSERT_EQ(run(with_game({"pack", map_path, "-o", "m.zip"})).status, 0);
        const std::string listing = shell("unzip -Z1 m.zip").out;
        EXPECT_THAT(lines(listing), testing::IsSupersetOf(packed));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Faults, testing::ValuesIn(faults()),
                         [](const auto& fault) { return fault.param.map; });

} // namespace
} // namespace maplint::test
