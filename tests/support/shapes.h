#pragma once

#include <string>
#include <vector>

// Inputs that the tests judge and the benchmark measures. Each is written into the working folder.
namespace maplint::test {

/// An input under the limits that makes a plain method slow.
struct Shape {
    const char* name;
    /// Writes it at `scale`, 1 or 10, and returns the path to check.
    std::string (*write)(std::size_t scale);
    const char* expected; ///< Words that the output has.
    std::string_view command = "check";
};

const std::vector<Shape>& slow_shapes();

/// An input just past a limit.
struct Excess {
    const char* name;
    std::string (*write)();
    const char* limit;       ///< Words that the refusal has.
    bool is_finding = false; ///< The rest of the map is still checked.
    std::string_view command = "check";
};

const std::vector<Excess>& excesses();

/// A room that pillars cut into many cells, and brush entities that each fill all of it. Returns its path.
std::string write_pillars_inside(std::size_t count, const std::string& short_form);

/// A room full of crates, a few of which have a wrong texture axis. Returns its path.
std::string write_large_source(std::size_t brushes);

/// The options with which all of these are checked. It writes the files that they name, if they are absent.
std::vector<std::string> check_arguments(const std::string& path);
/// The same for any of `check`, `route`, `report` and `fire`, which fires "go".
std::vector<std::string> arguments_for(std::string_view command, const std::string& path);

} // namespace maplint::test
