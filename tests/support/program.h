#pragma once

#include "libmap/base/text.h"
#include "tests/support/builders.h"
#include "tests/support/scratch.h"

#include <gmock/gmock.h>

namespace maplint::test {

using Strings = std::vector<std::string>;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs a command line in this process.
Ran run(const Strings& arguments, const std::vector<fs::path>& usual_game_folders = {});
/// Runs a line of the shell, and gives what it printed on both streams as `out`.
Ran shell(const std::string& command);

/// Runs the program as a user whom permissions bind, which root is not.
Ran run_unprivileged(const std::string& arguments);

struct Found {
    std::string kind; ///< "error watch-missing"
    std::string text; ///< The message, then the help.
    std::string file;
    int line = 0;
    std::string targetname;
    Strings occurrences; ///< The name of each one's entity, or else its position as "[0,0,8]".
    std::string map;
    Strings subjects; ///< Of its occurrences.
};

/// The findings of `check` with these arguments, read from its JSON.
std::vector<Found> check(Strings arguments);
/// That of `route`. A test that expects no finding asks for it, since a map that is not played has none
/// either.
std::string verdict_of(Strings arguments = {"maps/m.bsp"});
Strings kinds(const std::vector<Found>& findings);
std::string texts(const std::vector<Found>& findings);

/// Entity text from short forms, with an end. A worldspawn and a spawn point come first, unless the first is
/// a worldspawn.
std::string entities_of(const Strings& short_forms);

/// A content root in the working folder, with a stock list and the catch's script, for a map named m.
class MapTest : public testing::Test {
public:
    MapTest();

    /// Writes maps/m.bsp: a room with its floor at z 0, and a slab of 128 by 128 by 16 as model *1.
    static void put_map(const Strings& short_forms, BspPlan plan = {});
    static std::vector<Found> check_map(const Strings& more = {});
    static Ran sync_map(const Strings& more = {});

    Scratch scratch;
};

} // namespace maplint::test
