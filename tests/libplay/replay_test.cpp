#include "libmap/base/numbers.h"
#include "libplay/walk/walker.h"
#include "tests/support/corpus.h"
#include "tests/support/loaded_map.h"
#include "tests/support/mover.h"
#include "tests/support/program.h"
#include "tests/support/replay.h"

#include <nlohmann/json.hpp>

#include <iostream>

// The judge of the walk: a mover that agrees with a real engine makes each of its moves.
namespace maplint::test {
namespace {

TEST(Mover, FollowsTheRecordingsOfAnEngine) {
    const LoadedMap map({.paths = {MAPLINT_SOURCE "/tests/recordings/course.bsp"}});
    maplint::Course course(map.facts().level(), map.world());
    course.scene.allow_work(no_limit);
    course.scene.show(course.start);
    const auto point = [](const nlohmann::json& parts) { return Vec3{parts[0], parts[1], parts[2]}; };
    const std::string text = contents(MAPLINT_SOURCE "/tests/recordings/moves.jsonl");
    int followed = 0;
    std::string lost;
    for (const std::string_view line : lines(text)) {
        const nlohmann::json recording = nlohmann::json::parse(line);
        Mover mover(course.scene, point(recording["start"]) - up(36), false, {});
        std::size_t frames = 0;
        double farthest = 0;
        for (const nlohmann::json& keys : recording["commands"]) {
            for (int count = 0; count < keys[0]; ++count) {
                mover.run({keys[1], keys[2], keys[3], keys[4], keys[5] != 0, keys[6] != 0});
                if (++frames % 10 == 0) {
                    farthest = std::max(farthest,
                                        length(mover.origin() - point(recording["path"][(frames / 10) - 1])));
                }
            }
        }
        followed += farthest <= 2 ? 1 : 0;
        lost += farthest <= 2 ? "" : " " + recording["name"].get<std::string>() + "=" + show(farthest);
    }
    RecordProperty("followed", followed);
    EXPECT_GE(followed, 55) << lost;
}

Tally replay_all_in(const std::string& folder) {
    Tally tally;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".bsp") {
            replay(LoadedMap({.paths = {to_utf8(entry.path())}}), tally);
        }
    }
    return tally;
}

TEST(Replay, AMoverMakesTheMovesOfTheCourses) {
    const Tally tally = replay_all_in(MAPLINT_SOURCE "/tests/play/maps");
    EXPECT_GT(tally.moves, 1'000);
    EXPECT_GE(tally.made, 0.99 * tally.moves) << tally.missed;
}

TEST(Replay, AMoverMakesTheMovesOfRealMaps) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    const char* const folder = std::getenv("MAPLINT_REPLAY_IN");
    if (folder == nullptr) {
        GTEST_SKIP() << "MAPLINT_REPLAY_IN names no folder of maps";
    }
    const Tally tally = replay_all_in(folder);
    std::cout << tally.missed << tally.made << " of " << tally.moves << " moves were made\n";
    EXPECT_GT(tally.moves, 0);
    EXPECT_GE(tally.made, 0.99 * tally.moves);
}

} // namespace
} // namespace maplint::test
