#include "libmap/base/wording.h"
#include "tests/support/program.h"
#include <regex>

namespace maplint::test {
namespace {

TEST(Docs, TheReadmeShowsARealRoute) {
    const std::string routes = contents(MAPLINT_SOURCE "/tests/golden/route.txt");
    EXPECT_THAT(contents(MAPLINT_SOURCE "/README.md"), HasSubstr(before(routes, "\n\n")));
}

TEST(Docs, TheReadmeShowsTheExamplesRealOutput) {
    const Scratch scratch;
    fs::copy(MAPLINT_SOURCE "/examples", "examples", fs::copy_options::recursive);
    const Ran ran = run({"check", "examples/maps/ferry.map"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(contents(MAPLINT_SOURCE "/README.md"), HasSubstr(ran.err + ran.out));
}

using WordSet = std::set<std::string>;

WordSet matches_in(const std::string& text, const char* pattern) {
    const std::regex form(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), form, 1), {}};
}

WordSet command_names() {
    return matches_in(run({"--help"}).out, R"(\n  ([a-z]+)  )");
}

constexpr const char* long_flag = "(--[a-z][a-z-]*)";

WordSet flags_of(const std::string& command) {
    const std::string help = run({command, "--help"}).out;
    return matches_in(help.substr(help.find("Options:")), long_flag);
}

/// The values of --format or --editor.
WordSet choices_of(const std::string& command, const std::string& flag) {
    const WordSet list = matches_in(run({command, flag, "?"}).err, R"(not in \{(.*)\})");
    return list.empty() ? list : matches_in(*list.begin(), "([a-z]+)");
}

WordSet completions_of(const std::string& typed) {
    const Ran ran =
        shell("bash -c 'source " MAPLINT_SOURCE "/tools/completion.bash; COMP_WORDS=(maplint " + typed +
              "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _maplint; echo ${COMPREPLY[@]}'");
    return matches_in(ran.out, R"((\S+))");
}

TEST(Docs, TheCompletionOffersWhatTheProgramTakes) {
    WordSet first_words = command_names();
    first_words.insert({"--help", "--version"});
    EXPECT_EQ(completions_of("\"\""), first_words);
    for (const std::string& command : command_names()) {
        const WordSet flags = flags_of(command);
        EXPECT_EQ(completions_of(command + " --"), flags) << command;
        for (const char* flag : {"--format", "--editor"}) {
            EXPECT_TRUE(!flags.contains(flag) ||
                        completions_of(command + " " + flag + " \"\"") == choices_of(command, flag))
                << command;
        }
    }
}

TEST(Docs, TheManPageHasWhatTheProgramTakes) {
    const std::string page = replace_all(contents(MAPLINT_SOURCE "/docs/maplint.1"), "\\-", "-");
    EXPECT_EQ(matches_in(page, R"(\.TP\n\.B[RI]? ([a-z]+)\s)"), command_names());
    WordSet flags;
    for (const std::string& command : command_names()) {
        flags.merge(flags_of(command));
        const std::string heading = "\n\\.B[RI]? " + command + R"( .*" ([a-z]+\|[a-z|]+))";
        const WordSet shown = matches_in(page, heading.c_str());
        EXPECT_EQ(shown.empty() ? shown : matches_in(*shown.begin(), "([a-z]+)"),
                  choices_of(command, command == "fgd" ? "--editor" : "--format"))
            << command;
    }
    EXPECT_EQ(matches_in(page, long_flag), flags);
}

TEST(Docs, TheChangelogHasThisVersion) {
    const std::string printed = run({"--version"}).out;
    EXPECT_THAT(contents(MAPLINT_SOURCE "/CHANGELOG.md"),
                HasSubstr("\n## " + std::string(words(printed).at(1)) + "\n"));
}

} // namespace
} // namespace maplint::test
