#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> landmark_cases() {
    const auto level = [](const std::string& landmark, const std::string& start = "info_player_start") {
        return Strings{"worldspawn", start + " origin=0_0_60", "info_landmark targetname=gate",
                       "trigger_changelevel model=*1 map=next landmark=" + landmark};
    };
    const auto next_with = [](const std::string& form) {
        return Keys{for_game("valve"), {"maps/next.bsp", build_bsp({entities_of({form})})}};
    };
    Strings match = level("gaet", "info_player_deathmatch");
    match.insert(match.end(), 3, "info_player_deathmatch origin=0_0_60");
    return {
        {"in_both", level("gate"), "", "", next_with("info_landmark targetname=gate")},
        {"not_here", level("gaet"), "error landmark-missing", "did you mean \"gate\"", {for_game("valve")}},
        {"not_there", level("gate"), "error landmark-missing", "the next map, \"next\",",
         next_with("info_target targetname=gate")},
        {"next_map_not_at_hand", level("gate"), "", "", {for_game("valve")}},
        {"a_fresh_start", level(""), "", "", {for_game("valve")}},
        {"one_stray_deathmatch_point",
         level("gaet", "info_player_deathmatch"),
         "error landmark-missing",
         "",
         {for_game("valve")}},
        {"deathmatch", match, "", "", {for_game("valve")}},
        {"team_game", level("gaet"), "", "", {for_game("cstrike")}},
        {"sven", level("gaet"), ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Landmarks, Rules, with_only("landmark-missing", landmark_cases()), case_name);

} // namespace
} // namespace maplint::test
