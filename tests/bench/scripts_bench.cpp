#include "fgd/builtin.h"
#include "libscript/compiler/base_classes.h"
#include "libscript/compiler/compiler_process.h"
#include "libscript/lexer.h"
#include "tests/bench/race.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

void race_the_child(const std::string& text, const std::string& api_path) {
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
    Race race;
    race.takes_at_most(race.add("compiling in a child", {in_child}), 2,
                       race.add("compiling in this process", {here}));
    race.run(20);
}

/// Writes a map whose script has copies of the catch's, and returns the arguments that compile it.
Arguments write_scripted_map(const std::string& name, std::size_t least_lines) {
    std::string text;
    for (int copy = 0; text.empty() || lines(text).size() < least_lines; ++copy) {
        text += replace_all(fgd::fall_catch::script(), "MaplintFallCatch", fmt::format("Copy{}", copy));
    }
    const std::string map = "maps/" + name + ".bsp";
    const std::string api = corpus_path("script-api/5.26.txt");
    put(map, build_bsp({entity("worldspawn") + entity("info_player_start origin=0_0_40")}));
    put("maps/" + name + ".cfg", "map_script " + name + "\n");
    put("scripts/maps/" + name + ".as", text);
    if (spawn({MAPLINT_PROGRAM, "check", map, "--script-api", api}) != 0) {
        throw std::runtime_error("the script does not compile");
    }
    return {"check", map, "--script-api", api};
}

} // namespace

void bench_scripts() {
    if (!has_corpus()) {
        fmt::print("skipped: the game's API file is not at hand\n");
        return;
    }
    const Scratch scratch;
    const Arguments one = write_scripted_map("one", 0);
    const Arguments large = write_scripted_map("large", 20'000);
    Race race;
    race.takes_at_most(race.add("check with the catch's script compiled", {maplint_work(one)}, 4), 7,
                       race.add("without", {maplint_work({"check", "maps/one.bsp"})}, 4));
    race.takes_at_most(race.add("check with 20,000 lines compiled", {maplint_work(large)}), 12,
                       race.add("2,000", {maplint_work(write_scripted_map("usual", 2'000))}));
    race.run(3);
    judge_memory("check with 20,000 lines compiled", large, 64);
    race_the_child(std::string(fgd::fall_catch::script()), one.back());
}

} // namespace maplint::test
