#include "libmap/base/text.h"
#include "libmap/content/asset_path.h"
#include "tests/bench/floor.h"
#include "tests/bench/race.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <algorithm>
#include <array>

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

/// For each of some maps, the command with MAP standing for its name.
std::vector<Work> one_by_one(const Arguments& command) {
    return collect(some_map_names(), [&](const std::string& name) {
        return program_work(collect(command, [&](const std::string& word) {
            return word == "MAP" || word == "maps/MAP.bsp" ? replace_all(word, "MAP", without_extension(name))
                                                           : word;
        }));
    });
}

/// Empty where the benchmark is not told of any.
std::string real_server() {
    std::string content = path_named_by("MAPLINT_BENCH_MAPS", "a real server");
    if (!content.empty() && !has_corpus()) {
        throw std::runtime_error("the game's stock list and FGD are needed; set MAPLINT_CORPUS");
    }
    return content;
}

} // namespace

void bench_peers() {
    const std::string content = real_server();
    if (content.empty()) {
        return;
    }
    const std::string resguy = path_named_by("MAPLINT_RESGUY", "resguy");
    const std::string resgen = path_named_by("MAPLINT_RESGEN", "RESGen");
    const std::string earlier = path_named_by("MAPLINT_RELEASE_0_2", "version 0.2.0");

    Race race;
    const Scratch own;
    install_maps(content);
    const Race::Runner floor = race.add("the floor", {floor_of_server()});
    fs::current_path("svencoop_addon");
    const Race::Runner sync = race.add("sync --check", {maplint_work({"sync", "--check", "maps"})}, 3);
    const Race::Runner check = race.add("check", {maplint_work({"check", "maps"})});
    if (!earlier.empty()) {
        race.takes_at_most(check, 0.55, race.add("0.2.0", {program_work({earlier, "check", "maps"})}));
        race.takes_at_most(
            race.add("check, one by one", one_by_one({MAPLINT_PROGRAM, "check", "maps/MAP.bsp"})), 1,
            race.add("0.2.0", one_by_one({earlier, "check", "maps/MAP.bsp"})));
    }
    if (!resguy.empty()) {
        race.is_faster(race.add("sync --check, one by one",
                                one_by_one({MAPLINT_PROGRAM, "sync", "--check", "maps/MAP.bsp"})),
                       4, race.add("resguy", one_by_one({resguy, "MAP", "-test"})));
    }
    judge_memory("check", {"check", "maps"}, 96);

    const Scratch written_by_resgen;
    if (!resgen.empty()) {
        fs::copy(content, ".", fs::copy_options::recursive);
        race.is_faster(sync, 1.5, race.add("RESGen", {resgen_work(resgen)}, 3));
    }
    race.run(2);
    // These depend on the maps, so they have no goal.
    race.compare(sync, floor);
    race.compare(check, floor);
}

void bench_commands() {
    const std::string content = real_server();
    if (content.empty()) {
        return;
    }
    const Scratch scratch;
    install_maps(content);
    fs::current_path("svencoop_addon");
    Race race;
    const auto add_for_each_map = [&race](Arguments command) {
        const std::string name = command.front();
        command.insert(command.begin(), MAPLINT_PROGRAM);
        command.emplace_back("maps/MAP.bsp");
        return race.add(name, one_by_one(command));
    };
    const Race::Runner route = add_for_each_map({"route"});
    const Race::Runner report = add_for_each_map({"report", "-o", "../m.html"});
    const std::array of_one_map{add_for_each_map({"check"}),
                                add_for_each_map({"sync", "--check"}),
                                add_for_each_map({"deps"}),
                                add_for_each_map({"pack", "--force", "-o", "../m.zip"}),
                                route,
                                report};
    const std::array others{race.add("deps of all maps", {maplint_work({"deps", "maps"})}),
                            race.add("audit", {maplint_work({"audit", "."})}),
                            race.add("fgd", {maplint_work({"fgd"})})};
    race.takes_at_most(report, 2, route);
    race.run(2);
    for (const Race::Runner runner : of_one_map) {
        show_spread(race.name_of(runner), race.best_of_each_piece(runner));
    }
    for (const Race::Runner runner : others) {
        show_figure(race.name_of(runner), race.time_of(runner), "ms");
    }
}

} // namespace maplint::test
