#include "tests/bench/measure.h"

#include "libmap/base/numbers.h"
#include "libmap/base/text.h"
#include "tests/support/hall.h"
#include "tests/support/scratch.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace maplint::test {
namespace {

bool missed_a_goal = false;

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

void run_build(const std::string& program, Arguments arguments) {
    arguments.insert(arguments.begin(), program);
    if (const int status = spawn(arguments); status != 0 && status != 1) {
        throw std::runtime_error(
            fmt::format("{} {} {} exited with {}", program, arguments[1], arguments[2], status));
    }
}

void run_maplint(Arguments arguments) {
    run_build(MAPLINT_PROGRAM, std::move(arguments));
}

std::vector<double> median_times(const std::vector<std::function<void()>>& works, int runs) {
    std::vector<std::vector<double>> times(works.size());
    for (int run = 0; run < runs; ++run) {
        for (std::size_t work = 0; work < works.size(); ++work) {
            const auto start = std::chrono::steady_clock::now();
            works[work]();
            times[work].push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& all : times) {
        std::ranges::sort(all);
        medians.push_back(all[all.size() / 2]);
    }
    return medians;
}

double median_time(const Arguments& arguments, int runs) {
    return median_times({[&] { run_maplint(arguments); }}, runs).front();
}

double peak_megabytes(Arguments arguments) {
    // A child's own figure would start from this process's size.
    arguments.insert(arguments.begin(), {"time", "-f", "%M", "-o", "peak.txt", MAPLINT_PROGRAM});
    spawn(arguments);
    return read_float(lines(trim(contents("peak.txt"))).back()).value / 1024;
}

void judge(const std::string& what, double figure, double most, const std::string& unit) {
    missed_a_goal |= figure > most;
    fmt::print("{:<58}{:>8.2f} {:<5} goal {:<5}{}\n", what, figure, unit, most,
               figure > most ? " MISSED" : "");
    static_cast<void>(std::fflush(stdout));
}

void turn_play_rules_off() {
    put("maplint.toml", "[severity]\n" + replace_all(std::string(play_rules) + ",", ",", " = \"off\"\n"));
}

bool all_goals_met() {
    return !missed_a_goal;
}

} // namespace maplint::test
