#include "libmap/base/limits.h"
#include "libmap/base/text.h"
#include "tests/bench/race.h"
#include "tests/support/builders.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace maplint::test {

void bench_source() {
    const Scratch scratch;
    const std::string path = write_large_source(20'000);
    Race race;
    // Here the work is in the text, so the floor also splits that into words.
    race.takes_at_most(race.add("check of 20,000 brushes", {maplint_work(check_arguments(path))}), 3.9,
                       race.add("wc --words", {program_work({"env", "LC_ALL=C", "wc", "--words", path})}));
    race.run(5);
    judge_memory("check of 20,000 brushes", check_arguments(path), 64);
}

void bench_shapes() {
    // Work that grows with the square of its input gives far more.
    constexpr double most_growth = 15;
    for (const Shape& shape : slow_shapes()) {
        Race race;
        const Scratch small;
        const Arguments arguments = arguments_for(shape.command, shape.write(1));
        const double small_memory = peak_megabytes(arguments);
        const Race::Runner usual = race.add("a tenth", {maplint_work(arguments)});
        const Scratch large;
        arguments_for(shape.command, shape.write(10));
        race.takes_at_most(race.add(shape.name, {maplint_work(arguments)}), most_growth, usual);
        race.run(2);
        judge_memory(shape.name, arguments, std::round(12 * small_memory));
    }
}

void bench_limits() {
    for (const Excess& excess : excesses()) {
        const Scratch scratch;
        Arguments command = arguments_for(excess.command, excess.write());
        command.insert(command.begin(), {"prlimit", "--as=268435456", "--cpu=2", MAPLINT_PROGRAM});
        const double time = milliseconds_of([&] { spawn(command, "output.txt"); });
        if (!contains(contents("output.txt"), excess.limit)) {
            throw std::runtime_error(
                fmt::format("past the limit on {}, the output was: {}", excess.name, contents("output.txt")));
        }
        show_figure(fmt::format("refusing {}, capped at 256 MiB and 2 s", excess.name), time, "ms");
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
        judge_memory(fmt::format("pack of {} MB into a .zip", megabytes),
                     {"pack", "maps/m.bsp", "-o", "m.zip"}, 64);
        if (fs::file_size("m.zip") < megabytes * limits::mib) {
            throw std::runtime_error("the archive lacks the large file");
        }
        judge_memory("check --against that archive", {"check", "maps/m.bsp", "--against", "m.zip"}, 64);
        put("maps/m_motd.txt", "Version 2");
        judge_memory("pack --patch against it",
                     {"pack", "maps/m.bsp", "--against", "m.zip", "--patch", "-o", "patch.zip"}, 64);
        judge_memory("check of the patch", {"check", "patch.zip", "--against", "m.zip", "--patch"}, 64);
    }
}

} // namespace maplint::test
