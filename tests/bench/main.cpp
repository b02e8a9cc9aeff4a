#include "tests/bench/measure.h"

#include <fmt/core.h>

#include <algorithm>

// Usage: bench_program [PART...]. Exits with 1 when a goal is missed.
int main(int count, char** arguments) try {
    using namespace maplint::test;
    const Arguments chosen(arguments + 1, arguments + count);
    for (const auto& [name, bench] : {std::pair{"server", &bench_server},
                                      {"corpus", &bench_corpus},
                                      {"peers", &bench_peers},
                                      {"scripts", &bench_scripts},
                                      {"pack", &bench_pack},
                                      {"source", &bench_source},
                                      {"shapes", &bench_shapes},
                                      {"limits", &bench_limits}}) {
        if (chosen.empty() || std::ranges::find(chosen, name) != chosen.end()) {
            fmt::print("\n== {}\n", name);
            bench();
        }
    }
    return all_goals_met() ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
