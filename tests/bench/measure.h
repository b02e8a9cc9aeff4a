#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace maplint::test {

using Arguments = std::vector<std::string>;
using Work = std::function<void()>;

/// Runs a program with its output going to the file `output`, and returns its exit status.
int spawn(const Arguments& command, const char* output = "/dev/null");
/// Throws unless it exits with 0 or 1.
void run_program(const Arguments& command);
void run_maplint(Arguments arguments);
/// Work that runs the command in the folder which is the working one now.
Work program_work(Arguments command);
Work maplint_work(Arguments arguments);

double milliseconds_of(const Work& work);
double peak_megabytes(Arguments arguments);

/// A goal is what we aim for. A guard is only what was once measured, with some room, so that a loss shows.
enum class Bound : std::uint8_t { goal, guard };
void set_kind_of_bounds(Bound kind);

/// Prints a figure that has no bound.
void show_figure(const std::string& what, double figure, const std::string& unit);
/// Prints the median and the worst of the milliseconds for each map.
void show_spread(const std::string& what, std::vector<double> times);
/// Prints a figure beside its bound, and remembers a miss for the exit status.
void judge(const std::string& what, double figure, const std::string& unit, double bound, bool is_met);
void judge_memory(const std::string& what, const Arguments& arguments, double most_megabytes);
bool all_bounds_met();

/// The path in this variable of the environment. Without one, it is empty and a line says what is skipped.
/// Ask before the working folder changes.
std::string path_named_by(const char* variable, const std::string& skipped);
/// Adds the game's stock list and FGD, from the corpus.
Arguments with_game(Arguments arguments);

void bench_server();
void bench_unplayed();
void bench_corpus();
void bench_catch();
void bench_commands();
void bench_peers();
void bench_scripts();
void bench_pack();
void bench_source();
void bench_shapes();
void bench_limits();

} // namespace maplint::test
