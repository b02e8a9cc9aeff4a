#include "fgd/builtin.h"
#include "libmap/base/numbers.h"
#include "tests/host/host.h"
#include "tests/support/corpus.h"
#include "tests/support/program.h"
#include "tests/support/replay.h"

#include <fmt/format.h>

#include <iostream>
#include <random>

// A judge that shares nothing with the search: the catch's own script watches a mover who follows the route.
namespace maplint::test {
namespace {

bool is_caught(const std::vector<Vec3>& trail, Vec3 origin, double radius) {
    constexpr std::size_t frames_between_scans = 10;
    Host host(fgd::fall_catch::script());
    host.spawn({{"spawnflags", "1"}, {"radius", show(radius)}}, origin);
    std::string statements;
    for (std::size_t frame = 0; frame < trail.size(); frame += frames_between_scans) {
        statements += fmt::format("Put(1, {:.2f}, {:.2f}, {:.2f}); Wait(0.1);", trail[frame].x,
                                  trail[frame].y, trail[frame].z);
    }
    return !host.run(statements).empty();
}

struct Outcomes {
    int caught = 0;
    int left_alone = 0;
    int wrong = 0;
    std::string account;
};

void judge_a_catch(const fs::path& map, const std::vector<Vec3>& trail, std::mt19937& random,
                   Outcomes& outcomes) {
    const auto between = [&random](int least, int most) {
        return least + static_cast<double>(random() % static_cast<unsigned>(most - least));
    };
    const Vec3 origin = whole_units(trail[random() % trail.size()] +
                                    Vec3{between(-300, 300), between(-300, 300), between(-200, 150)});
    const double radius = random() % 3 == 0 ? 0 : between(64, 800);
    const Scratch scratch;
    const std::string copy = "maps/" + to_utf8(map.filename());
    put(copy, with_more_entities(contents(map),
                                 entity(fmt::format("trigger_fall_catch spawnflags=1 origin={} radius={}",
                                                    replace_all(show(origin), " ", "_"), show(radius)))));
    Strings arguments{copy, "--root", ".", "--root", to_utf8(map.parent_path().parent_path())};
    if (has_corpus()) {
        arguments.insert(arguments.end(), {"--stock", corpus_path("stock-5.25.txt")});
    }
    if (const fs::path cfg = fs::path(map).replace_extension(".cfg"); fs::exists(cfg)) {
        put("maps/" + to_utf8(cfg.filename()), contents(cfg));
    }
    Strings route = arguments;
    route.insert(route.begin(), "route");
    arguments.insert(arguments.end(), {"--select", "exit-unreachable,respawn-loop,catch-on-floor"});
    const Strings found = kinds(check(arguments));
    const bool is_taken = is_caught(trail, origin, radius);
    const bool is_right = is_taken ? !found.empty() || contains(run(route).out, ": shown: ")
                                   : std::ranges::none_of(found, [](const std::string& kind) {
                                         return kind.ends_with("exit-unreachable");
                                     });
    ++(is_taken ? outcomes.caught : outcomes.left_alone);
    outcomes.wrong += is_right ? 0 : 1;
    outcomes.account +=
        fmt::format("{}{} {} radius {}: {} {}\n", is_right ? "" : "WRONG ", to_utf8(map.stem()), show(origin),
                    show(radius), is_taken ? "caught" : "left alone", fmt::join(found, ", "));
}

/// One in each of so many maps that are shown, and round again if they are fewer.
Outcomes judge_catches(std::vector<fs::path> maps, int count, unsigned seed) {
    std::mt19937 random(seed);
    std::ranges::sort(maps);
    std::ranges::shuffle(maps, random);
    Outcomes outcomes;
    for (std::size_t at = 0;
         outcomes.caught + outcomes.left_alone < count && at < maps.size() * static_cast<std::size_t>(count);
         ++at) {
        const fs::path& map = maps[at % maps.size()];
        Tally tally;
        replay(LoadedMap({.paths = {to_utf8(map)}}), tally);
        if (!tally.trail.empty()) {
            judge_a_catch(map, tally.trail, random, outcomes);
        }
    }
    return outcomes;
}

TEST(RandomCatches, AreJudgedAsTheirScriptWouldOnTheCourses) {
    const fs::path folder = MAPLINT_SOURCE "/tests/play/maps";
    const Outcomes outcomes =
        judge_catches({folder / "harbour.bsp", folder / "crossing.bsp", folder / "crossing_30.bsp"}, 24, 1);
    EXPECT_EQ(outcomes.wrong, 0) << outcomes.account;
    EXPECT_GT(std::min(outcomes.caught, outcomes.left_alone), 4);
}

TEST(RandomCatches, AreJudgedAsTheirScriptWouldOnRealMaps) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    const char* const folder = std::getenv("MAPLINT_REPLAY_IN");
    if (folder == nullptr) {
        GTEST_SKIP() << "MAPLINT_REPLAY_IN names no folder of maps";
    }
    std::vector<fs::path> maps;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::absolute(folder))) {
        if (entry.path().extension() == ".bsp") {
            maps.push_back(entry.path());
        }
    }
    const Outcomes outcomes = judge_catches(maps, 100, static_cast<unsigned>(GTEST_FLAG_GET(random_seed)));
    std::cout << outcomes.account << outcomes.caught << " caught, " << outcomes.left_alone << " left alone\n";
    EXPECT_EQ(outcomes.wrong, 0);
}

} // namespace
} // namespace maplint::test
