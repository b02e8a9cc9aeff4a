#include "tests/bench/measure.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace maplint::test {
namespace {

bool missed_a_bound = false;
Bound kind_of_bounds = Bound::goal;

} // namespace

int spawn(const Arguments& command, const char* output) {
    Arguments copy = command;
    std::vector<char*> pointers;
    for (std::string& argument : copy) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    const bool ran = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ) == 0 &&
                     waitpid(child, &status, 0) == child;
    posix_spawn_file_actions_destroy(&actions);
    return ran && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void run_program(const Arguments& command) {
    if (const int status = spawn(command); status != 0 && status != 1) {
        throw std::runtime_error(fmt::format("{} exited with {}", fmt::join(command, " "), status));
    }
}

void run_maplint(Arguments arguments) {
    maplint_work(std::move(arguments))();
}

Work program_work(Arguments command) {
    return [command = std::move(command), folder = fs::current_path()] {
        fs::current_path(folder);
        run_program(command);
    };
}

Work maplint_work(Arguments arguments) {
    arguments.insert(arguments.begin(), MAPLINT_PROGRAM);
    return program_work(std::move(arguments));
}

double milliseconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double peak_megabytes(Arguments arguments) {
    // A child's own figure would start from this process's size.
    arguments.insert(arguments.begin(), {"time", "-f", "%M", "-o", "peak.txt", MAPLINT_PROGRAM});
    run_program(arguments);
    return read_float(lines(trim(contents("peak.txt"))).back()).value / 1024;
}

void show_figure(const std::string& what, double figure, const std::string& unit) {
    fmt::print("{:<76}{:>8.2f} {}\n", what, figure, unit);
    static_cast<void>(std::fflush(stdout));
}

void show_spread(const std::string& what, std::vector<double> times) {
    std::ranges::sort(times);
    show_figure(what + ": the median map", times[times.size() / 2], "ms");
    show_figure(what + ": the worst map", times.back(), "ms");
}

void set_kind_of_bounds(Bound kind) {
    kind_of_bounds = kind;
}

void judge(const std::string& what, double figure, const std::string& unit, double bound, bool is_met) {
    missed_a_bound |= !is_met;
    show_figure(what, figure,
                fmt::format("{:<14} {} {}{}", unit, kind_of_bounds == Bound::goal ? "goal" : "guard", bound,
                            is_met ? "" : "  MISSED"));
}

void judge_memory(const std::string& what, const Arguments& arguments, double most_megabytes) {
    const double peak = peak_megabytes(arguments);
    judge(what, peak, "MB", most_megabytes, peak <= most_megabytes);
}

bool all_bounds_met() {
    return !missed_a_bound;
}

std::string path_named_by(const char* variable, const std::string& skipped) {
    const char* path = std::getenv(variable);
    if (path == nullptr) {
        fmt::print("skipped: {}, since {} is not set\n", skipped, variable);
        return "";
    }
    return to_utf8(fs::absolute(path));
}

Arguments with_game(Arguments arguments) {
    arguments.insert(arguments.end(), {"--stock", corpus_path("stock-5.25.txt"), "--fgd",
                                       corpus_path("fgd/sven-coop-5.25.fgd")});
    return arguments;
}

} // namespace maplint::test
