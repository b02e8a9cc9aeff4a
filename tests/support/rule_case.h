#pragma once

#include "tests/support/program.h"

namespace maplint::test {

/// A small map in a MapTest's root, and all that its table's rules should find in it.
struct RuleCase {
    std::string name;
    Strings entities;
    /// "error watch-missing, note key-unknown".
    std::string expected;
    std::string words; ///< That a message or help has.
    Keys files;
    std::string rules; ///< Set by with_only().
};

class Rules : public MapTest, public testing::WithParamInterface<RuleCase> {};

/// A table of cases that runs with only these rules on, so that a new rule cannot break it.
decltype(testing::ValuesIn(std::vector<RuleCase>{})) with_only(const std::string& rules,
                                                               std::vector<RuleCase> cases);
std::string case_name(const testing::TestParamInfo<RuleCase>& info);

/// A single room of the tests has no light and no exit, and its pit is open.
constexpr const char* rules_of_whole_maps =
    "map-unfinished,exit-missing,exit-unreachable,pit-no-way-out,spawn-all-off";

/// A catch over a pit, with these further keys.
std::string a_catch(const std::string& keys = "");
/// A room with its floor at z 0, and a pit down to z -256 where x is over 256.
BspPlan room_with_pit();
/// The script that a MapTest's cfg loads, with this text.
Keys::value_type main_script(const std::string& text);
/// A script that registers the class "thing" in Register(), which nothing calls.
Keys::value_type uncalled_thing_script();
/// The settings that make a MapTest's map one of this game.
Keys::value_type for_game(const std::string& name);
/// The .res of a MapTest's map, with this text.
Keys::value_type map_res(const std::string& text);
Keys::value_type crate_model(const ModelPlan& plan = {});
/// It stands for the game's own.
Keys::value_type game_fgd();

} // namespace maplint::test
