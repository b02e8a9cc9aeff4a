#include "libmap/base/text.h"
#include "tests/bench/floor.h"
#include "tests/bench/race.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint::test {
namespace {

/// Makes the working folder a game with a copy of the maps, since RESGen writes among them.
void install_maps(const std::string& content) {
    const std::string stock = contents(corpus_path("stock-5.25.txt"));
    put("svencoop/resguy_default_content.txt", stock);
    put("svencoop/sven-coop.fgd", contents(corpus_path("fgd/sven-coop-5.25.fgd")));
    fs::copy(content, "svencoop_addon", fs::copy_options::recursive);
    put("svencoop_addon/resguy_default_content.txt", stock);
}

/// About 20, spread over the alphabet.
std::vector<std::string> some_map_names() {
    std::vector<std::string> all = names_in("maps");
    std::erase_if(all, [](const std::string& name) { return !name.ends_with(".bsp"); });
    std::ranges::sort(all);
    std::vector<std::string> some;
    for (std::size_t at = 0; at < all.size(); at += 1 + (all.size() / 20)) {
        some.push_back(all[at]);
    }
    return some;
}

/// It looks for each file, and leaves out what is stock. With -u, which reads models, it crashes on real
/// maps.
Work resgen_work(const std::string& program) {
    const std::string stock = contents(corpus_path("stock-5.25.txt"));
    put("stock.rfa", before(stock, "[DEFAULT TEXTURES]"));
    return program_work({program, "-v", "-o", "-d", "maps", "-e", ".", "-b", "stock.rfa"});
}

/// The walk, against the release that only searched.
void time_routes(const std::string& unwalked) {
    std::vector<Work> routes;
    std::vector<Work> checks;
    for (const std::string& name : some_map_names()) {
        routes.push_back(maplint_work({"route", "maps/" + name}));
        checks.push_back(program_work({unwalked, "check", "maps/" + name}));
    }
    Race race;
    const Race::Runner route = race.add("route, one by one", routes);
    const Race::Runner check = race.add("check of 0.2.0, one by one", checks);
    race.run(2);
    std::vector<double> ratios(routes.size());
    for (std::size_t at = 0; at < routes.size(); ++at) {
        ratios[at] = race.best_of_each_piece(route)[at] / race.best_of_each_piece(check)[at];
    }
    std::ranges::sort(ratios);
    const double median = ratios.at(ratios.size() / 2);
    judge("route against that check: the median", median, "times", 5, median <= 5);
    show_spread("route", race.best_of_each_piece(route));
}

void race_single_maps(const std::string& resguy) {
    std::vector<Work> floors;
    std::vector<Work> checks;
    std::vector<Work> syncs;
    std::vector<Work> peers;
    for (const std::string& name : some_map_names()) {
        floors.push_back(
            floor_of_files({"maps/" + name, "resguy_default_content.txt", "../svencoop/sven-coop.fgd"}));
        checks.push_back(maplint_work({"check", "maps/" + name}));
        syncs.push_back(maplint_work({"sync", "--check", "maps/" + name}));
        peers.push_back(program_work({resguy, name, "-test"}));
    }
    Race race;
    const Race::Runner check = race.add(fmt::format("check of {} maps, one by one", checks.size()), checks);
    const Race::Runner floor = race.add("the floor", floors);
    if (!resguy.empty()) {
        race.is_faster(race.add("sync --check, one by one", syncs), 4, race.add("resguy", peers));
    }
    race.run(3);
    race.compare(check, floor);
    show_spread("check", race.best_of_each_piece(check));
}

} // namespace

void bench_peers() {
    const std::string content = path_named_by("MAPLINT_BENCH_MAPS", "a real server");
    if (content.empty()) {
        return;
    }
    if (!has_corpus()) {
        throw std::runtime_error("the game's stock list and FGD are needed, and there is no corpus");
    }
    const std::string resguy = path_named_by("MAPLINT_RESGUY", "resguy");
    const std::string resgen = path_named_by("MAPLINT_RESGEN", "RESGen");
    const std::string old_build = path_named_by("MAPLINT_RELEASE_0_1", "the release that played no map");
    const std::string unwalked = path_named_by("MAPLINT_RELEASE_0_2", "the release that walked no map");

    Race race;
    const Scratch own;
    install_maps(content);
    const Race::Runner floor = race.add("the floor", {floor_of_server()});
    fs::current_path("svencoop_addon");
    const Race::Runner sync = race.add("sync --check", {maplint_work({"sync", "--check", "maps"})}, 2);
    const Race::Runner check = race.add("check", {maplint_work({"check", "maps"})});
    if (!old_build.empty()) {
        race.takes_at_most(race.add("check without playing", {without_play(maplint_work({"check", "maps"}))}),
                           1, race.add("0.1.0", {program_work({old_build, "check", "maps"})}));
    }
    if (!unwalked.empty()) {
        race.takes_at_most(race.add("check, on one thread", {maplint_work({"check", "maps", "--jobs", "1"})}),
                           0.6,
                           race.add("0.2.0", {program_work({unwalked, "check", "maps", "--jobs", "1"})}));
        time_routes(unwalked);
    }
    if (!resguy.empty()) {
        const Race::Runner peer = race.add("resguy", {program_work({resguy, "*", "-test"})});
        race.is_faster(sync, 250, peer);
        race.is_faster(check, 10, peer);
    }
    race_single_maps(resguy);
    judge_memory("check", {"check", "maps"}, 96);

    const Scratch written_by_resgen;
    if (!resgen.empty()) {
        fs::copy(content, ".", fs::copy_options::recursive);
        race.is_faster(sync, 1.5, race.add("RESGen", {resgen_work(resgen)}));
    }
    race.run(2);
    // These depend on the maps, so they have no goal.
    race.compare(sync, floor);
    race.compare(check, floor);
}

} // namespace maplint::test
