#include "tests/bench/measure.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace maplint::test {
namespace {

struct Part {
    std::string name;
    Bound bound;
    void (*run)();
};

const std::array<Part, 11> parts{{{"peers", Bound::goal, bench_peers},
                                  {"catch", Bound::goal, bench_catch},
                                  {"unplayed", Bound::goal, bench_unplayed},
                                  {"commands", Bound::goal, bench_commands},
                                  {"server", Bound::guard, bench_server},
                                  {"corpus", Bound::guard, bench_corpus},
                                  {"scripts", Bound::guard, bench_scripts},
                                  {"pack", Bound::guard, bench_pack},
                                  {"source", Bound::guard, bench_source},
                                  {"shapes", Bound::guard, bench_shapes},
                                  {"limits", Bound::guard, bench_limits}}};

} // namespace
} // namespace maplint::test

// Usage: bench_program [PART...], where "goals" and "guards" stand for their parts. Exits with 1 when a
// bound is missed.
int main(int count, char** arguments) try {
    using namespace maplint::test;
    const Arguments chosen(arguments + 1, arguments + count);
    for (const Part& part : parts) {
        const std::string kind = part.bound == Bound::goal ? "goals" : "guards";
        if (chosen.empty() || std::ranges::count(chosen, part.name) + std::ranges::count(chosen, kind) > 0) {
            fmt::print("\n== {}: {}\n", kind, part.name);
            set_kind_of_bounds(part.bound);
            part.run();
        }
    }
    return all_bounds_met() ? 0 : 1;
} catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    return 2;
}
