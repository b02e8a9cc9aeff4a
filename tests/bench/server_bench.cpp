#include "libmap/base/text.h"
#include "tests/bench/floor.h"
#include "tests/bench/race.h"
#include "tests/support/corpus.h"
#include "tests/support/hall.h"
#include "tests/support/scratch.h"
#include "tests/support/server.h"

#include <cmath>

namespace maplint::test {
namespace {

const Arguments check_all{"check", "svencoop_addon"};
const Arguments sync_all{"sync", "--check", "svencoop_addon"};
const Arguments audit_all{"audit", "svencoop_addon"};

/// As the floor has. More cores would hide a slower program.
Arguments on_one_thread(Arguments arguments) {
    arguments.insert(arguments.end(), {"--jobs", "1"});
    return arguments;
}

void race_the_floor() {
    Race race;
    const Race::Runner floor = race.add("the floor", {floor_of_server()}, 2);
    const Race::Runner check = race.add("check", {maplint_work(on_one_thread(check_all))});
    race.takes_at_most(race.add("sync --check", {maplint_work(on_one_thread(sync_all))}, 2), 4.3, floor);
    // Each map is searched and has a pit, and six are walked for their catch.
    race.takes_at_most(check, 80, floor);
    race.takes_at_most(race.add("audit", {maplint_work(on_one_thread(audit_all))}), 1.5, check);
    race.run(3);
}

} // namespace

void bench_unplayed() {
    const Scratch scratch;
    write_server(206);
    run_maplint({"sync", "svencoop_addon"});
    put("maplint.toml", "[severity]\n" + replace_all(std::string(play_rules) + ",", ",", " = \"off\"\n"));
    Race race;
    race.takes_at_most(race.add("check without playing", {maplint_work(on_one_thread(check_all))}), 17.3,
                       race.add("the floor", {floor_of_server()}, 2));
    race.run(3);
}

void bench_server() {
    const Scratch scratch;
    write_server(206);
    run_maplint({"sync", "svencoop_addon"});
    race_the_floor();

    Arguments with_everything = audit_all;
    if (has_corpus()) {
        with_everything.insert(with_everything.end(), {"--script-api", corpus_path("script-api/5.26.txt")});
    }
    judge_memory("audit, which does all that check does", with_everything, 96);

    Race growth;
    const double usual_memory = peak_megabytes(check_all);
    const Race::Runner usual = growth.add("206", {maplint_work(check_all)});
    const Scratch larger;
    write_server(2060);
    run_maplint({"sync", "svencoop_addon"});
    growth.takes_at_most(growth.add("check of 2,060 maps", {maplint_work(check_all)}), 15, usual);
    growth.run(1);
    judge_memory("check of 2,060 maps", check_all, std::round(12 * usual_memory));
}

} // namespace maplint::test
