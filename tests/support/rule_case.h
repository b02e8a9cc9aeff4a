#pragma once

#include "tests/support/program.h"

namespace maplint::test {

/// A small map in a MapTest's root, and all that `check` should find in it.
struct RuleCase {
    std::string name;
    Strings entities;
    /// "error watch-missing, note key-unknown". Notes are asked for only when one is expected.
    std::string expected;
    std::string words; ///< That a message or help has.
    Keys files;
};

class Rules : public MapTest, public testing::WithParamInterface<RuleCase> {};

std::string case_name(const testing::TestParamInfo<RuleCase>& info);

/// A catch over a pit, with these further keys.
std::string a_catch(const std::string& keys = "");
/// A room with its floor at z 0, and a pit down to z -256 where x is over 256.
BspPlan room_with_pit();
/// It stands for the game's own.
Keys::value_type game_fgd();

} // namespace maplint::test
