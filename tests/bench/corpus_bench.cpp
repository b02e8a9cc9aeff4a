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

Work floor_of(const std::string& map) {
    return floor_of_files({map, corpus_path("stock-5.25.txt"), corpus_path("fgd/sven-coop-5.25.fgd")});
}

std::vector<std::string> released_maps() {
    if (!has_corpus()) {
        fmt::print("skipped: MAPLINT_CORPUS names no real maps\n");
        return {};
    }
    return corpus_files("games", ".bsp");
}

} // namespace

void bench_corpus() {
    const std::vector<std::string> maps = released_maps();
    if (maps.empty()) {
        return;
    }
    const std::string other_build = path_named_by("MAPLINT_OTHER_BUILD", "the other build");
    const auto checks_by = [&](const std::string& program) {
        return collect(
            maps, [&](const std::string& map) { return program_work(with_game({program, "check", map})); });
    };
    Race race;
    const Race::Runner check =
        race.add(fmt::format("check of {} maps, one by one", maps.size()), checks_by(MAPLINT_PROGRAM));
    race.takes_at_most(check, 18, race.add("the floor", collect(maps, floor_of)));
    if (!other_build.empty()) {
        race.takes_at_most(check, 1.1, race.add("the other build", checks_by(other_build)));
    }
    race.run(4);
    show_spread("check", race.best_of_each_piece(check));
}

void bench_catch() {
    const std::vector<std::string> maps = released_maps();
    if (maps.empty()) {
        return;
    }
    const Scratch scratch;
    std::vector<Work> checks;
    double memory = 0;
    double page = 0;
    for (const std::string& map : maps) {
        const Arguments check = with_a_catch("check", map);
        checks.push_back(maplint_work(check));
        memory = std::max(memory, peak_megabytes(check));
        Arguments report = with_a_catch("report", map);
        report.insert(report.end(), {"-o", "report.html"});
        run_maplint(report);
        page = std::max(page, static_cast<double>(fs::file_size("report.html")) / 1e6);
    }
    Race race;
    const Race::Runner check = race.add("check with a catch added", checks);
    race.takes_at_most(check, 20, race.add("the floor", collect(maps, floor_of)));
    race.run(1);
    show_spread("check with a catch added", race.best_of_each_piece(check));
    judge("check with a catch added: the worst map", memory, "MB", 64, memory <= 64);
    judge("the largest report", page, "MB", 3, page <= 3);
}

} // namespace maplint::test
