#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> classes_cases() {
    return {
        {"unknown",
         {"trigger_realy", "trigger_realy"},
         "warning class-unknown",
         "trigger_relay",
         {game_fgd()}},
        {"switched_off_by_name",
         {"env_fadeDISABLED", "xmonster_zombie", "func_door_bkup", "_bkup", "-trigger_teleport"},
         "note class-unknown, note class-unknown, note class-unknown, note class-unknown, note class-unknown",
         "on purpose",
         {game_fgd()}},
        {"not_switched_off",
         {"monster_zombiex", "monster_zombie_dead", "monster_zombie3", "mmonster_zombie"},
         "warning class-unknown, warning class-unknown, warning class-unknown, warning class-unknown",
         "",
         {game_fgd()}},
        {"unknown_without_fgd", {"trigger_realy"}, ""},
        {"omitted_by_the_fgd",
         {"info_landmark", "weapon_glock", "ammo_mp5clip", "new_in_this_version"},
         "",
         "",
         {game_fgd()}},
        {"monstertype",
         {"squadmaker monstertype=monster_zombi"},
         "warning class-unknown",
         "monster_zombie",
         {game_fgd()}},
        {"not_in_the_games_fgd", {"trigger_geneworm_hit", "func_tanklaser_of"}, "", "", {game_fgd()}},
        {"unread_script_excuses_no_slip",
         {"func_dooor", "point_checkpoint"},
         "warning class-unknown",
         "\"func_door\"",
         {game_fgd(), {"maps/m.cfg", "map_script HLSP"}}},
        {"left_from_a_mod", {"env_hidehud"}, "note class-unknown", "", {game_fgd()}},
        {"word_left_out",
         {"monster_voltigore"},
         "warning class-unknown",
         "monster_alien_voltigore",
         {game_fgd()}},
        {"numbers_beside_an_unread_script",
         {"{\n\"classname\" \"-675 -899 -268\"\n}", "thing"},
         "warning class-unknown",
         "",
         {game_fgd(), {"maps/m.cfg", "map_script gone"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Classes, Rules, with_only("class-unknown", classes_cases()), case_name);

} // namespace
} // namespace maplint::test
