#include "tests/support/program.h"

#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

/// The working folder has the maps of the first release, and what the given one wrote for them.
class Released : public testing::TestWithParam<std::string> {
public:
    Released() {
        const fs::path releases = MAPLINT_SOURCE "/tests/released";
        fs::copy(releases / "9e0a307", ".", fs::copy_options::recursive);
        fs::copy(releases / GetParam(), ".",
                 fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        promised = nlohmann::json::parse(contents("interface.json"));
    }

    /// Later rules may find more, which no stored file can know of.
    Strings with_old_rules(Strings arguments) const {
        for (const auto& rule : promised.at("rules")) {
            arguments.insert(arguments.end(), {"--select", rule.get<std::string>()});
        }
        arguments.emplace_back("--notes");
        return arguments;
    }

    Scratch scratch;
    nlohmann::json promised;
};

INSTANTIATE_TEST_SUITE_P(Each, Released, testing::Values("9e0a307", "519121b", "08a6659"),
                         [](const auto& commit) { return commit.param; });

TEST_P(Released, BaselinesHideAllThatTheyHid) {
    const std::string scenes = MAPLINT_SCENES;
    EXPECT_GE(check(with_old_rules({"maps"})).size(), 25);
    // An entry that matched nothing would show too, as ignore-unused.
    EXPECT_EQ(texts(check(with_old_rules({"maps", "--baseline", "baseline.json"}))), "");

    // The scenes' baseline was written without settings.
    fs::remove("maplint.toml");
    // One entry is for wrong advice: to prune the sound that a mistyped path stands for.
    const std::vector<Found> left = check(with_old_rules(
        {scenes + "/maps", "--stock", scenes + "/stock.txt", "--baseline", "scenes_baseline.json"}));
    if (GetParam() == "08a6659") {
        // That release took any catch for a rescue.
        EXPECT_THAT(collect(left, &Found::text),
                    ElementsAre(HasSubstr("off by then"), HasSubstr("respawns nobody"),
                                HasSubstr("is not on until")));
        return;
    }
    if (GetParam() != "9e0a307") {
        EXPECT_EQ(texts(left), "");
        return;
    }
    EXPECT_THAT(kinds(left), ElementsAre("note ignore-unused"));
    EXPECT_THAT(texts(left), HasSubstr("res-entry-unused for \"sound/scenes/whoosh.wav\""));
}

TEST_P(Released, WritingUpgradesTheMapsCheckedAndCarriesTheOthersOver) {
    const std::string before = contents("baseline.json");
    ASSERT_EQ(run({"check", "maps/empty.ent", "--notes", "--write-baseline", "baseline.json"}).status, 0);
    const std::string after = contents("baseline.json");
    EXPECT_THAT(after, testing::StartsWith(R"({"version": 2,)"));
    for (const std::string_view line : lines(before)) {
        if (line.starts_with(R"({"map")")) {
            EXPECT_EQ(contains(after, line),
                      line.starts_with(R"({"map": "old")") || contains(line, "occurrences"))
                << line;
        }
    }
    EXPECT_EQ(texts(check(with_old_rules({"maps", "--baseline", "baseline.json"}))), "");
}

TEST_P(Released, ABaselineOfBothVersionsHidesAllThatItHid) {
    promised = nlohmann::json::parse(contents(MAPLINT_SOURCE "/tests/released/9e0a307/interface.json"));
    const std::string baseline = MAPLINT_SOURCE "/tests/released/519121b/half_upgraded_baseline.json";
    EXPECT_EQ(texts(check(with_old_rules({"maps", "--baseline", baseline}))), "");
}

TEST_P(Released, NoUpgradedEntryHoldsOurOwnWords) {
    run({"check", "maps", std::string(MAPLINT_SCENES) + "/maps", "--notes", "--write-baseline",
         "baseline.json"});
    const std::string files = contents("maps/old.res") + contents("maps/empty.res") +
                              contents("scripts/maps/old.as") + contents("old.fgd");
    const nlohmann::json top = nlohmann::json::parse(contents("baseline.json"));
    for (const auto& entry : top.at("baseline")) {
        const std::string subject = entry.value("subject", "");
        const bool is_position = subject.find_first_not_of("0123456789- ") == std::string::npos;
        EXPECT_TRUE(entry.contains("occurrences")) << entry;
        EXPECT_TRUE(!contains(subject, " ") || is_position || contains(files, subject)) << entry;
    }
}

TEST_P(Released, TheSettingsAndTheStockListApply) {
    const std::vector<Found> findings = check({"maps/old.ent"});
    EXPECT_THAT(kinds(findings),
                AllOf(Contains("error hurt-no-effect"), Contains("warning value-not-number")));
    EXPECT_THAT(texts(findings), AllOf(HasSubstr("voice_1.wav"), Not(HasSubstr("\"gone\"")),
                                       Not(HasSubstr("sound/stock.wav"))));
    put("maps/m.bsp", contents(MAPLINT_SCENES "/maps/clean.bsp"));
    put("maps/m.bsp", replace_all(contents("maps/m.bsp"), "scenes.wad", "/stock.wad"));
    EXPECT_THAT(run({"deps", "maps/m.bsp", "--all"}).out, HasSubstr("stock.wad  [stock]"));
    EXPECT_THAT(check({"maps/m.bsp", "--select", "texture-missing"}), IsEmpty());
}

TEST_P(Released, EveryFlagAndRuleIsStillThere) {
    for (const auto& [command, flags] : promised.at("flags").items()) {
        const std::string help = replace_all(run({command, "--help"}).out, ",", " ");
        EXPECT_THAT(words(help), testing::IsSupersetOf(flags.get<Strings>())) << command;
    }
    for (const auto& rule : promised.at("rules")) {
        EXPECT_EQ(run({"explain", rule.get<std::string>()}).status, 0) << rule;
    }
}

void gather_fields(const nlohmann::json& value, const std::string& path, std::set<std::string>& fields) {
    fields.insert(path);
    if (value.is_structured()) {
        for (const auto& [name, inner] : value.items()) {
            gather_fields(inner, value.is_array() ? path : std::string(path).append("/").append(name),
                          fields);
        }
    }
}

TEST_P(Released, EveryJsonFieldIsStillThere) {
    for (const auto& [use, expected] : promised.at("fields").items()) {
        const Ran ran =
            run({std::string(words(use).at(0)), "maps", "--format", std::string(words(use).at(1))});
        std::set<std::string> fields;
        gather_fields(nlohmann::json::parse(ran.out), "", fields);
        EXPECT_THAT(fields, testing::IsSupersetOf(expected.get<Strings>())) << use;
    }
}

} // namespace
} // namespace maplint::test
