#include "fgd/reader.h"
#include "libbsp/hulls.h"
#include "libmap/content/asset.h"
#include "libmap/formats/entity_text.h"
#include "libmap/formats/sources.h"
#include "libscript/script_file.h"
#include "tests/support/builders.h"
#include "tests/support/scratch.h"

#include <benchmark/benchmark.h>

#include "tests/support/memory_reader.h"
#include <random>

namespace maplint::test {
namespace {

template <class Read>
void measure_reader(benchmark::State& state, const std::string& bytes, Read read) {
    const auto source = std::make_shared<const Source>("input", bytes);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(read(source));
    }
    state.SetBytesProcessed(state.iterations() * std::ssize(bytes));
}

EditorPlan many_doors() {
    return {std::vector<EditorPlan::Entity>(
        500, {keys_of("func_door targetname=gate"), {}, 0, {{"wall", {{0, 0, 0}, {64, 8, 96}}}}})};
}

void entity_text(benchmark::State& state) {
    measure_reader(state, repeated(entity("func_door targetname=gate model=*1 speed=100 origin=0_0_0"), 2000),
                   read_entity_text);
}

void map_text(benchmark::State& state) {
    measure_reader(state, repeated(entity("func_wall", brush({{0, 0, 0}, {64, 64, 64}})), 1000),
                   read_map_text);
}

void rmf(benchmark::State& state) {
    measure_reader(state, build_rmf(many_doors()), read_rmf);
}

void jmf(benchmark::State& state) {
    measure_reader(state, build_jmf(many_doors()), read_jmf);
}

void fgd_text(benchmark::State& state) {
    measure_reader(
        state,
        repeated("@PointClass base(A) = b : \"B\" [ k(choices) : \"K\" : 0 = [ 0 : \"No\" 1 : \"Yes\" ] ]\n",
                 2000),
        fgd::read_fgd);
}

void script_text(benchmark::State& state) {
    measure_reader(state, repeated(registering_script("thing"), 1000),
                   [](const auto& source) { return script::ScriptFile(source).declarations.size(); });
}

void model(benchmark::State& state) {
    measure_reader(state, build_model({.events = {50, {5004, "a/b.wav"}}}),
                   [](const auto& source) { return read_asset(MemoryReader("m", source->text()), "m.mdl"); });
}

void trace(benchmark::State& state) {
    const std::string bytes = contents(MAPLINT_SCENES "/maps/slope.bsp");
    const MemoryReader reader("slope", bytes);
    const BspFile bsp(reader);
    const Hulls hulls(bsp);
    std::mt19937 random(1);
    std::uniform_real_distribution<double> across(-500, 500);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(hulls.trace(0, Hull::standing, {across(random), across(random), 200},
                                             {across(random), across(random), -500}));
    }
}

BENCHMARK(entity_text);
BENCHMARK(map_text);
BENCHMARK(rmf);
BENCHMARK(jmf);
BENCHMARK(fgd_text);
BENCHMARK(script_text);
BENCHMARK(model);
BENCHMARK(trace);

} // namespace
} // namespace maplint::test
