#pragma once

#include <functional>
#include <string>
#include <vector>

namespace maplint::test {

using Arguments = std::vector<std::string>;

/// Runs a program with its output going to the file `output`, and returns its exit status.
int spawn(const Arguments& command, const char* output = "/dev/null");
/// Throws unless it exits with 0 or 1.
void run_build(const std::string& program, Arguments arguments);
void run_maplint(Arguments arguments);

/// The median milliseconds of each piece of work. They take turns, so that all meet the same machine.
std::vector<double> median_times(const std::vector<std::function<void()>>& works, int runs);
double median_time(const Arguments& arguments, int runs);
double peak_megabytes(Arguments arguments);

/// Prints a figure beside its goal, and remembers a miss for the exit status.
void judge(const std::string& what, double figure, double most, const std::string& unit);
bool all_goals_met();

/// For runs in the working folder, and of maps that have no settings of their own.
void turn_play_rules_off();

void bench_server();
void bench_play();
void bench_corpus();
void bench_scripts();
void bench_pack();
void bench_source();
void bench_shapes();
void bench_limits();

} // namespace maplint::test
