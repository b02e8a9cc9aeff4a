#include "tests/support/corpus.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

constexpr const char* play_folder = MAPLINT_SOURCE "/tests/play/";

/// A row of expected.tsv, whose answers are model-labelled.
struct Variant {
    std::string map;
    std::string extension;
    std::string verdict; ///< "clean", "no", "any", or a severity.
    std::string rule;    ///< Or "error", after "no". Either of two, with | between them.
    std::string names;   ///< The finding has one of these, with | between them.
};

std::vector<Variant> course_variants() {
    std::vector<Variant> all;
    const std::string table = contents(std::string(play_folder) + "expected.tsv");
    for (const std::string_view line : lines(table)) {
        const std::vector<std::string_view> row = split(line, '\t');
        const std::vector<std::string_view> expected = words(row.at(2));
        if (row[0] != "map") {
            all.push_back({std::string(row[0]), row[1] == "source" ? ".map" : ".bsp",
                           std::string(expected.front()), std::string(expected.back()),
                           std::string(row.at(3) == "-" ? "." : row[3])});
        }
    }
    return all;
}

class Course : public testing::TestWithParam<Variant> {};

TEST_P(Course, GivesItsExpectedResult) {
    const Scratch scratch;
    const auto& [map, extension, verdict, rule, names] = GetParam();
    put(game_fgd().first, game_fgd().second);
    Strings arguments{play_folder + ("maps/" + map + extension), "--stock",
                      std::string(play_folder) + "stock.txt"};
    if (map.starts_with("hl_")) {
        arguments.insert(arguments.end(), {"--mod", "valve"});
    } else {
        arguments.insert(arguments.end(),
                         {"--fgd", has_corpus() ? corpus_path("fgd/sven-coop-5.25.fgd") : game_fgd().first});
    }
    const std::vector<Found> findings = check(arguments);
    SCOPED_TRACE(texts(findings));
    if (verdict == "clean") {
        EXPECT_THAT(kinds(findings), IsEmpty());
    } else if (verdict == "no") {
        EXPECT_THAT(kinds(findings), Not(Contains(HasSubstr(rule))));
    } else {
        const Strings found =
            collect(findings, [](const Found& one) { return one.kind + ": " + one.text + one.targetname; });
        EXPECT_THAT(found, Contains(AllOf(
                               testing::ContainsRegex((verdict == "any" ? "" : verdict) + " (" + rule + "):"),
                               testing::ContainsRegex(names))));
    }
    if ((verdict == "clean" || verdict == "no") && extension == ".bsp") {
        arguments.resize(map.starts_with("hl_") ? 5 : 3);
        EXPECT_THAT(verdict_of(arguments), testing::StartsWith(map == "no_end_timed" ? "no_exit" : "ends"));
    }
    // A walk runs no script.
    if (verdict == "clean" && extension == ".bsp" && map != "no_end_timed" && map != "script_opens_door") {
        arguments.insert(arguments.begin(), "route");
        EXPECT_THAT(run(arguments).out, HasSubstr(".bsp: shown: "));
    }
    if (verdict == "no" || verdict == "warning") {
        EXPECT_THAT(kinds(findings), Not(Contains(testing::StartsWith("error"))));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Course, testing::ValuesIn(course_variants()),
                         [](const auto& variant) { return variant.param.map; });

} // namespace
} // namespace maplint::test
