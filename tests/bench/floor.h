#pragma once

#include "tests/bench/measure.h"

#include <string>

namespace maplint::test {

/// The least that any full check of the game in the working folder must do: list the folders, and read the
/// bytes that matter. It has one thread. This also prints how much that is.
Work floor_of_server();
/// The least that a run on a few files must do: start a program that reads them.
Work floor_of_files(Arguments paths);

} // namespace maplint::test
