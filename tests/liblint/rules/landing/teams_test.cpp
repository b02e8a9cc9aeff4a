#include "tests/support/rule_case.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

/// The terrorists' spawn points stand in rows, and the others beside them.
Strings with_teams(int terrorists, int others, int spacing = 96) {
    Strings forms{"worldspawn"};
    for (int at = 0; at < terrorists + others; ++at) {
        forms.push_back(fmt::format("{} origin={}_{}_40",
                                    at < terrorists ? "info_player_deathmatch" : "info_player_start",
                                    -480 + (at % 7 * spacing), -480 + (at / 7 * 96)));
    }
    return forms;
}

Strings with_one_more(Strings forms, const std::string& form) {
    forms.push_back(form);
    return forms;
}

std::vector<RuleCase> team_cases() {
    const Keys strike{for_game("cstrike")};
    return {
        {"even", with_teams(4, 4), "", "", strike},
        {"one_each_for_a_plugin", with_teams(1, 1), "", "", strike},
        {"no_terrorists", with_teams(0, 4), "error spawn-missing",
         "no info_player_deathmatch, so the terrorists", strike},
        {"no_team_at_all",
         {"worldspawn"},
         "error spawn-missing, error spawn-missing",
         "counter-terrorists",
         strike},
        {"half", with_teams(6, 3), "", "", strike},
        {"under_half", with_teams(7, 3), "warning spawn-missing",
         "only 3 players can join the counter-terrorists, and 7", strike},
        {"half_of_a_full_server", with_teams(40, 16), "", "", strike},
        {"crowded", with_teams(4, 3, 80), "warning spawn-crowded, warning spawn-crowded", "only 2 of their 4",
         strike},
        {"just_far_enough", with_teams(4, 3, 82), "", "", strike},
        {"near_the_other_team", with_one_more(with_teams(1, 0), "info_player_start origin=-440_-480_40"), "",
         "", strike},
        {"crowded_among_many",
         with_one_more(with_teams(16, 16), "info_player_deathmatch origin=-470_-480_40"),
         "note spawn-crowded", "", strike},
        {"sven_has_no_teams", with_teams(4, 0, 40), ""},
        {"no_axis",
         {"worldspawn", "info_player_allies origin=0_0_40"},
         "error spawn-missing",
         "info_player_axis",
         {for_game("dod")}},
        {"both_armies",
         {"worldspawn", "info_player_allies origin=0_0_40", "info_player_axis origin=0_40_40"},
         "",
         "",
         {for_game("dod")}},
        {"no_red",
         {"worldspawn", "info_player_teamspawn team_no=1 origin=0_0_40"},
         "warning spawn-missing",
         "\"team_no\" 2",
         {for_game("tfc")}},
        {"any_colour", {"worldspawn", "i_p_t origin=0_0_40"}, "", "", {for_game("tfc")}},
        {"single_player_without_start",
         {"worldspawn"},
         "warning spawn-missing",
         "info_player_start",
         {for_game("valve")}},
        {"comes_by_a_landmark",
         {"worldspawn", "info_landmark targetname=a"},
         "note spawn-missing",
         "",
         {for_game("valve")}},
        {"a_mods_own_class", {"worldspawn", "info_player_red origin=0_0_40"}, "", "", {for_game("mymod")}},
    };
}

INSTANTIATE_TEST_SUITE_P(Teams, Rules, with_only("spawn-missing, spawn-crowded", team_cases()), case_name);

} // namespace
} // namespace maplint::test
