#include "libmap/base/text.h"
#include "tests/bench/measure.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"

#include <fmt/core.h>

namespace maplint::test {

void bench_source() {
    const Scratch scratch;
    const Arguments arguments = check_arguments(write_large_source(20'000));
    judge("check of a source of 20,000 brushes", median_time(arguments, 15), 300, "ms");
    judge("check of a source of 20,000 brushes", peak_megabytes(arguments), 64, "MB");
}

void bench_shapes() {
    for (const Shape& shape : slow_shapes()) {
        const Scratch small;
        const Arguments arguments = check_arguments(shape.write(1));
        const double small_memory = peak_megabytes(arguments);
        const Scratch large;
        check_arguments(shape.write(10));
        const double memory = peak_megabytes(arguments);
        const auto run_in = [&arguments](const Scratch& scratch) {
            fs::current_path(scratch.path());
            run_maplint(arguments);
        };
        const std::vector<double> times = median_times({[&] { run_in(small); }, [&] { run_in(large); }}, 9);
        judge(fmt::format("{} x10: time, to {:.0f} ms", shape.name, times[1]), times[1] / times[0], 12,
              "times");
        judge(fmt::format("{} x10: memory, to {:.0f} MB", shape.name, memory), memory / small_memory, 12,
              "times");
    }
}

void bench_limits() {
    for (const Excess& excess : excesses()) {
        const Scratch scratch;
        Arguments command = check_arguments(excess.write());
        command.insert(command.begin(), {"prlimit", "--as=268435456", "--cpu=2", MAPLINT_PROGRAM});
        const double time = median_times({[&] { spawn(command, "output.txt"); }}, 1).front();
        if (!contains(contents("output.txt"), excess.limit)) {
            throw std::runtime_error(
                fmt::format("past the limit on {}, the output was: {}", excess.name, contents("output.txt")));
        }
        judge(fmt::format("refusing {}, within 256 MiB", excess.name), time, 1000, "ms");
    }
}

} // namespace maplint::test
