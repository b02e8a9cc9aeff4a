#include "fgd/builtin.h"
#include "libbsp/bsp_file.h"
#include "libmap/base/numbers.h"
#include "libscript/compiler/base_classes.h"
#include "libscript/compiler/compiler_process.h"
#include "libscript/lexer.h"
#include "tests/bench/measure.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

#include <random>

namespace maplint::test {
namespace {

Arguments with_game(Arguments arguments) {
    arguments.insert(arguments.end(), {"--stock", corpus_path("stock-5.25.txt"), "--fgd",
                                       corpus_path("fgd/sven-coop-5.25.fgd")});
    return arguments;
}

/// The worst of a figure over the maps.
struct Worst {
    double figure = 0;
    std::string map;

    void add(double other, const std::string& path) {
        map = other > figure ? to_utf8(to_path(path).stem()) : map;
        figure = std::max(figure, other);
    }
};

/// Milliseconds that the same job takes longer in a child than in this process.
double added_by_the_child(const std::string& text, const std::string& api_path) {
    const Source source("a.as", text);
    ViewSet names;
    for (const script::Token& token : script::lex(source).live) {
        names.insert(token.text);
    }
    const script::CompileJob task{script::read_game_api(Source(api_path, contents(api_path))).part_for(names),
                                  script::base_class_text(names),
                                  {text}};
    script::use_compiler_program(MAPLINT_PROGRAM);
    const auto in_child = [&] {
        const ChildLimits bounds{std::chrono::minutes(1), limits::compiler_memory.most,
                                 limits::compiler_messages.most};
        if (script::compile_in_child(task, bounds).end != script::EngineRun::End::done) {
            throw std::runtime_error("the child did not compile the script");
        }
    };
    const auto here = [&] {
        script::compile_here(task, {[] {}, [](const script::EngineMessage&) {}, [] {}});
    };
    const std::vector<double> times = median_times({here, in_child}, 101);
    return times[1] - times[0];
}

} // namespace

void bench_corpus() {
    if (!has_corpus()) {
        fmt::print("skipped: there is no corpus of real maps\n");
        return;
    }
    const Scratch scratch;
    turn_play_rules_off();
    const std::string most_entities = corpus_path("games/residualpoint/maps/rp_c13_m1a.bsp");
    // The runs must fill several seconds, or one busy moment of the machine moves their median.
    judge("check of 1,959 entities", median_time({"check", most_entities}, 401), 15, "ms");
    judge("check of 1,959 entities", peak_megabytes({"check", most_entities}), 32, "MB");

    Worst plain;
    Worst caught;
    Worst memory;
    Worst page;
    for (const std::string& map : corpus_files("games", ".bsp")) {
        plain.add(median_time(with_game({"check", map}), 15), map);
        // Just under the first spawn point, so that the floor is walked.
        const std::string copy = "maps/" + to_utf8(to_path(map).filename());
        put(copy, with_more_entities(contents(map), entity("trigger_fall_catch spawnflags=1",
                                                           fmt::format("\"origin\" \"{}\"\n",
                                                                       show(first_spawn(map) - up(96))))));
        const std::string root = to_utf8(to_path(map).parent_path().parent_path());
        caught.add(median_time(with_game({"check", copy, "--root", root}), 5), map);
        memory.add(peak_megabytes(with_game({"check", copy, "--root", root})), map);
        run_maplint(with_game({"report", copy, "--root", root, "-o", "report.html"}));
        page.add(static_cast<double>(fs::file_size("report.html")) / 1e6, map);
    }
    judge("slowest check with the game's FGD: " + plain.map, plain.figure, 30, "ms");
    judge("slowest with a catch added: " + caught.map, caught.figure, 250, "ms");
    judge("most memory with a catch added: " + memory.map, memory.figure, 64, "MB");
    judge("largest report: " + page.map, page.figure, 3, "MB");
}

void bench_play() {
    if (!has_corpus()) {
        fmt::print("skipped: there is no corpus of real maps\n");
        return;
    }
    const Scratch on;
    const Scratch off;
    turn_play_rules_off();
    std::vector<double> added;
    Worst slowest;
    Worst memory;
    for (const std::string& map : corpus_files("games", ".bsp")) {
        const auto check_in = [&](const Scratch& scratch) {
            fs::current_path(scratch.path());
            run_maplint(with_game({"check", map}));
        };
        const std::vector<double> times = median_times({[&] { check_in(off); }, [&] { check_in(on); }}, 7);
        added.push_back(times[1] - times[0]);
        slowest.add(added.back(), map);
        memory.add(peak_megabytes(with_game({"check", map})), map);
    }
    std::ranges::sort(added);
    judge("added by playing: the median map", added[added.size() / 2], 20, "ms");
    judge("added by playing: " + slowest.map, slowest.figure, 250, "ms");
    judge("most memory with playing: " + memory.map, memory.figure, 64, "MB");
}

void bench_scripts() {
    if (!has_corpus()) {
        fmt::print("skipped: the game's API file is not at hand\n");
        return;
    }
    const Scratch scratch;
    put("maps/m.bsp", build_bsp({entity("worldspawn") + entity("info_player_start origin=0_0_40")}));
    put("maps/m.cfg", "map_script a\n");
    const Arguments plain{"check", "maps/m.bsp"};
    const Arguments compiled{"check", "maps/m.bsp", "--script-api", corpus_path("script-api/5.26.txt")};
    const auto added_time = [&](const std::string& script) {
        put("scripts/maps/a.as", script);
        if (spawn({MAPLINT_PROGRAM, "check", "maps/m.bsp", "--script-api", compiled.back()}) != 0) {
            throw std::runtime_error("the script does not compile");
        }

        const std::vector<double> times =
            median_times({[&] { run_maplint(plain); }, [&] { run_maplint(compiled); }}, 15);
        return times[1] - times[0];
    };
    const std::string one(fgd::fall_catch::script());
    judge("added by compiling the catch's script", added_time(one), 50, "ms");
    judge("of that, added by the child process", added_by_the_child(one, compiled.back()), 10, "ms");
    for (const std::size_t wanted : {2'000, 20'000}) {
        std::string many;
        for (int copy = 0; lines(many).size() < wanted; ++copy) {
            many += replace_all(one, "MaplintFallCatch", fmt::format("Copy{}", copy));
        }
        judge(fmt::format("added for each 2,000 of {} lines", wanted),
              added_time(many) * 2'000 / static_cast<double>(wanted), 150, "ms");
        judge(fmt::format("check with {} lines compiled", wanted), peak_megabytes(compiled), 64, "MB");
    }
}

void bench_pack() {
    for (const std::size_t megabytes : {20, 400}) {
        const Scratch scratch;
        std::mt19937 random(1);
        std::string noise(limits::mib, '\0');
        std::ranges::generate(noise, [&random] { return static_cast<char>(random()); });
        put("sound/long.wav", repeated(noise, megabytes));
        put("maps/m.bsp", build_bsp({entity("worldspawn") + entity("ambient_generic message=long.wav")}));
        judge(fmt::format("pack of {} MB into a .zip", megabytes),
              peak_megabytes({"pack", "maps/m.bsp", "-o", "m.zip"}), 64, "MB");
        if (fs::file_size("m.zip") < megabytes * limits::mib) {
            throw std::runtime_error("the archive lacks the large file");
        }
        judge("check --against that archive", peak_megabytes({"check", "maps/m.bsp", "--against", "m.zip"}),
              64, "MB");
        put("maps/m_motd.txt", "Version 2");
        judge("pack --patch against it",
              peak_megabytes({"pack", "maps/m.bsp", "--against", "m.zip", "--patch", "-o", "patch.zip"}), 64,
              "MB");
        judge("check of the patch", peak_megabytes({"check", "patch.zip", "--against", "m.zip", "--patch"}),
              64, "MB");
    }
}

} // namespace maplint::test
