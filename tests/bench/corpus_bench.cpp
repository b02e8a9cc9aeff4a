#include "libmap/base/numbers.h"
#include "tests/bench/floor.h"
#include "tests/bench/race.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint::test {
namespace {

/// Writes a copy with a catch just under the first spawn point, so that the floor is walked.
Arguments with_a_catch(const std::string& command, const std::string& map) {
    const std::string copy = "maps/" + to_utf8(to_path(map).filename());
    const std::string origin = fmt::format("\"origin\" \"{}\"\n", show(first_spawn(map) - up(96)));
    put(copy, with_more_entities(contents(map), entity("trigger_fall_catch spawnflags=1", origin)));
    return with_game({command, copy, "--root", to_utf8(to_path(map).parent_path().parent_path())});
}

void race_each_map(const std::vector<std::string>& maps, const std::string& other_build) {
    std::vector<Work> floors;
    std::vector<Work> unplayed;
    std::vector<Work> played;
    std::vector<Work> caught;
    std::vector<Work> others;
    for (const std::string& map : maps) {
        floors.push_back(
            floor_of_files({map, corpus_path("stock-5.25.txt"), corpus_path("fgd/sven-coop-5.25.fgd")}));
        played.push_back(maplint_work(with_game({"check", map})));
        unplayed.push_back(without_play(played.back()));
        others.push_back(program_work(with_game({other_build, "check", map})));
        caught.push_back(maplint_work(with_a_catch("check", map)));
    }
    Race race;
    const Race::Runner floor = race.add("the floor", floors);
    const Race::Runner off = race.add("check without playing", unplayed);
    const Race::Runner on = race.add(fmt::format("check of {} maps, one by one", maps.size()), played);
    race.takes_at_most(off, 12, floor);
    race.takes_at_most(on, 18, floor);
    race.takes_at_most(race.add("check with a catch added", caught), 20, floor);
    if (!other_build.empty()) {
        race.takes_at_most(on, 1.1, race.add("the other build", others));
    }
    race.run(4);

    std::vector<double> added = race.best_of_each_piece(on);
    std::ranges::transform(added, race.best_of_each_piece(off), added.begin(), std::minus{});
    show_spread("check", race.best_of_each_piece(on));
    show_spread("of that, playing", added);
}

} // namespace

void bench_corpus() {
    if (!has_corpus()) {
        fmt::print("skipped: there is no corpus of real maps\n");
        return;
    }
    const std::string other_build = path_named_by("MAPLINT_OTHER_BUILD", "the other build");
    const Scratch scratch;
    const std::vector<std::string> maps = corpus_files("games", ".bsp");
    race_each_map(maps, other_build);

    double memory = 0;
    double page = 0;
    for (const std::string& map : maps) {
        Arguments report = with_a_catch("report", map);
        report.insert(report.end(), {"-o", "report.html"});
        run_maplint(report);
        page = std::max(page, static_cast<double>(fs::file_size("report.html")) / 1e6);
        memory = std::max(memory, peak_megabytes(with_a_catch("check", map)));
    }
    judge("check with a catch added: the worst map", memory, "MB", 64, memory <= 64);
    judge("the largest report", page, "MB", 3, page <= 3);
}

} // namespace maplint::test
