#include "tests/support/hall.h"
#include "tests/support/program.h"

#include <cstdlib>

namespace maplint::test {
namespace {

/// A file of the project that holds what one command prints.
struct GoldenFile {
    std::string path;
    Strings command;
};

std::vector<GoldenFile> golden_files() {
    return {
        {"tests/golden/scenes.txt",
         {"check", "tests/scenes/maps", "--stock", "tests/scenes/stock.txt", "--ignore",
          "exit-missing,pit-no-way-out"}},
        {"tests/golden/play.txt",
         {"check", "tests/play/maps/*.bsp", "--stock", "tests/play/stock.txt", "--select", play_rules,
          "--notes"}},
        {"tests/golden/route.txt",
         {"route", "tests/play/maps/crossing.bsp", "tests/play/maps/gap_too_wide.bsp",
          "tests/play/maps/no_end.bsp", "tests/play/maps/script_opens_door.bsp", "examples/maps/ferry.map"}},
        {"tests/golden/route.json",
         {"route", "tests/play/maps/crossing.bsp", "tests/play/maps/gap_too_wide.bsp", "--format", "json"}},
        {"tests/golden/notes.txt", {"check", "tests/released/9e0a307/maps/old.ent", "--notes"}},
        {"tests/golden/check.json", {"check", "examples/maps/ferry.map", "--format", "json"}},
        {"tests/golden/check.sarif", {"check", "examples/maps/ferry.map", "--format", "sarif"}},
        {"tests/golden/github.txt", {"check", "examples/maps/ferry.map", "--format", "github"}},
        {"tests/golden/sync.txt", {"sync", "tests/released/9e0a307/maps/old.ent", "--check", "--prune"}},
        {"tests/golden/explain.txt", {"explain"}},
        {"tests/golden/explain_rule.txt", {"explain", "respawn-loop"}},
        {"docs/rules.md", {"explain", "--markdown"}},
        {"fgd/trigger_fall_catch.fgd", {"fgd"}},
    };
}

class Golden : public testing::TestWithParam<GoldenFile> {};

TEST_P(Golden, IsWhatTheProgramPrints) {
    // In a copy, so that a game or a maplint.toml above the project changes nothing.
    const Scratch scratch;
    for (const std::string folder : {"examples", "tests/scenes", "tests/play", "tests/released"}) {
        fs::create_directories(folder);
        fs::copy(MAPLINT_SOURCE "/" + folder, folder, fs::copy_options::recursive);
    }
    const std::string path = MAPLINT_SOURCE "/" + GetParam().path;
    const Ran ran = run(GetParam().command);
    ASSERT_NE(ran.status, 2) << ran.err;
    if (std::getenv("MAPLINT_WRITE_GOLDEN") != nullptr) {
        put(path, ran.out);
    }
    EXPECT_EQ(ran.out, contents(path)) << "if the change is meant, run tools/dev golden";
}

INSTANTIATE_TEST_SUITE_P(All, Golden, testing::ValuesIn(golden_files()), [](const auto& file) {
    return replace_all(to_utf8(to_path(file.param.path).filename()), ".", "_");
});

} // namespace
} // namespace maplint::test
