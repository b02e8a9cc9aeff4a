#pragma once

#include "tests/support/program.h"

namespace maplint::test {

/// Builds what one half of a rule's example describes, in a new folder, and runs its command with only that
/// rule. Throws for a sentence that example.cpp does not know.
Ran run_example(std::string_view text, std::string_view rule);

} // namespace maplint::test
