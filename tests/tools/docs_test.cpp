#include "libmap/base/wording.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST(Docs, TheReadmeShowsTheExamplesRealOutput) {
    const Scratch scratch;
    fs::copy(MAPLINT_SOURCE "/examples", "examples", fs::copy_options::recursive);
    const Ran ran = run({"check", "examples/maps/ferry.map"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(contents(MAPLINT_SOURCE "/README.md"), HasSubstr(ran.err + ran.out));
}

TEST(Docs, TheManualAndTheCompletionHaveEveryFlag) {
    const std::string manual = replace_all(contents(MAPLINT_SOURCE "/docs/maplint.1"), "\\-", "-");
    const std::string completion = contents(MAPLINT_SOURCE "/tools/completion.bash");
    for (const char* command :
         {"check", "sync", "pack", "fgd", "deps", "audit", "trace", "report", "explain", "init", "stock"}) {
        const std::string help = replace_all(run({command, "--help"}).out, ",", " ");
        for (const std::string_view word : words(help)) {
            EXPECT_TRUE(!word.starts_with("--") || (contains(manual, word) && contains(completion, word)))
                << command << " " << word;
        }
    }
}

} // namespace
} // namespace maplint::test
