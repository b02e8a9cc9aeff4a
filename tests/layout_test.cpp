#include "libgame/folders.h"
#include "liblint/rules/all_rules.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// Each uses only itself and those before it.
constexpr auto layers = std::to_array<std::string_view>(
    {"libmap", "libbsp", "libscript", "fgd", "libgame", "libplay", "liblint/site", "liblint/analysis",
     "liblint/findings", "liblint/rules", "liblint/jobs", "liblint/output", "tools", "tests"});

/// The path and text of each C++ file in a folder of the project.
Keys code_in(std::string_view folder) {
    Keys files;
    for (const fs::directory_entry& entry :
         fs::recursive_directory_iterator(fs::path(MAPLINT_SOURCE) / folder)) {
        if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp") {
            files.emplace_back(to_utf8(entry.path().lexically_relative(MAPLINT_SOURCE)),
                               contents(entry.path()));
        }
    }
    EXPECT_THAT(files, Not(IsEmpty())) << folder;
    return files;
}

/// The lines that include from a later layer, or by a path that hides its layer.
Strings wrong_includes(std::string_view folder, std::span<const std::string_view> later) {
    Strings wrong;
    for (const auto& [path, text] : code_in(folder)) {
        for (const std::string_view line : lines(text)) {
            const std::vector<std::string_view> parts = words(line);
            const std::string_view header =
                parts.size() > 1 && parts[0] == "#include" ? parts[1].substr(1) : "";
            if (contains(header, "..") || std::ranges::any_of(later, [&](std::string_view other) {
                    return header.starts_with(std::string(other) + "/");
                })) {
                wrong.push_back(std::string(path).append(": ").append(line));
            }
        }
    }
    return wrong;
}

TEST(Layout, NoFolderIncludesFromALaterOne) {
    for (std::size_t layer = 0; layer + 1 < layers.size(); ++layer) {
        EXPECT_THAT(wrong_includes(layers[layer], std::span(layers).subspan(layer + 1)), IsEmpty());
    }
    EXPECT_THAT(wrong_includes("liblint", std::span(layers).first(1)), Not(IsEmpty()))
        << "the search finds nothing";
}

TEST(Layout, AllOfLiblintIsInALayer) {
    for (const auto& [path, text] : code_in("liblint")) {
        EXPECT_TRUE(starts_with_any(path, {layers.begin(), layers.end()})) << path;
    }
}

TEST(Layout, OnlyTheGamesOwnLibrariesReadASpawnflag) {
    for (const std::string_view layer : std::span(layers).first(layers.size() - 1)) {
        for (const auto& [path, text] : code_in(layer)) {
            EXPECT_TRUE(!contains(text, "has_flag(") ||
                        starts_with_any(path, {"libgame/", "libplay/", "libmap/entity."}))
                << path;
        }
    }
}

TEST(Layout, NoMessageSaysMayNot) {
    // To many readers that means "is not allowed to".
    for (const std::string_view layer : std::span(layers).first(layers.size() - 1)) {
        for (const auto& [path, text] : code_in(layer)) {
            for (const std::string_view line : lines(text)) {
                EXPECT_FALSE(contains(before(line, "//"), "may not ")) << path << ": " << line;
            }
        }
    }
}

TEST(Layout, OnlyMapFactsHandsOutTheSharedParts) {
    for (const char* folder : {"liblint/analysis", "liblint/findings", "liblint/rules"}) {
        for (const auto& [path, text] : code_in(folder)) {
            EXPECT_EQ(contains(text, "around->"), path == "liblint/analysis/map_facts.cpp") << path;
        }
    }
}

TEST(Layout, EachRuleLiesInTheFolderOfItsGroup) {
    std::size_t families = 0;
    for (const auto& [path, text] : code_in("liblint/rules")) {
        if (contains(text, "RuleGroup::")) {
            EXPECT_THAT(text, HasSubstr("RuleGroup::" + to_utf8(fs::path(path).parent_path().filename())))
                << path;
            ++families;
        }
    }
    EXPECT_EQ(families, rule_families().size()) << "a family is not listed in all_rules.cpp";
}

} // namespace
} // namespace maplint::test
