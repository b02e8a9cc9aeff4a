#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> placed_things_cases() {
    return {
        {"against_the_wall", {"monster_zombie origin=-495_0_0"}, ""},
        {"in_the_wall",
         {"monster_zombie origin=-500_0_0"},
         "warning monster-stuck",
         "inside a wall or floor"},
        {"large_one_needs_more",
         {"monster_alien_grunt origin=-495_0_0"},
         "warning monster-stuck",
         "32 free units on each side"},
        {"narrow_headcrab", {"monster_headcrab origin=-499_0_0"}, ""},
        {"drops_out_of_the_ceiling", {"monster_barney origin=0_64_210"}, ""},
        {"sunk_in_the_floor", {"monster_houndeye origin=0_0_-23"}, "warning monster-stuck", "raise it by 22"},
        {"put_away",
         {},
         "note monster-stuck",
         "outside the map",
         {{"maps/m.bsp", build_bsp({entities_of({"monster_houndeye origin=0_0_0"}),
                                    {{{{{-900, -900, -900}, {900, 900, 900}}}}}})}}},
        {"in_a_crate",
         {"monster_zombie origin=0_0_0", "func_wall model=*1 origin=0_0_16"},
         "warning monster-stuck",
         "func_wall"},
        {"in_a_crate_that_breaks", {"monster_zombie origin=0_0_0", "func_breakable model=*1"}, ""},
        {"scripted", {"monster_zombie targetname=z origin=0_0_-40", "scripted_sequence m_iszEntity=z"}, ""},
        {"own_size", {"monster_zombie origin=0_0_-40 maxhullsize=8"}, ""},
        {"flyer", {"monster_alien_controller origin=0_0_-40"}, ""},
        {"floor_just_in_reach", {"item_battery origin=400_0_-1"}, ""},
        {"floor_too_far", {"item_battery origin=400_0_1"}, "warning item-lost", "the game removes it"},
        {"hovers", {"item_battery origin=400_0_100 movetype=5"}, ""},
        {"on_a_brush_entity", {"item_suit origin=400_0_100", "func_breakable model=*1 origin=400_0_50"}, ""},
        {"over_a_trigger",
         {"item_suit origin=400_0_100", "trigger_hurt model=*1 origin=400_0_50"},
         "warning item-lost"},
        {"weapon_just_falls", {"weapon_shotgun origin=400_0_100"}, ""},
        {"sunk_a_little", {"weapon_shotgun origin=0_0_-12"}, ""},
        {"buried", {"ammo_357 origin=0_0_-128"}, "warning item-lost", "nobody can reach it"},
        {"given_by_firing", {"weapon_shotgun origin=0_0_-128 targetname=w", "func_button target=w"}, ""},
        {"buried_scenery", {"item_generic origin=0_0_-128"}, ""},
        {"voltigore_in_a_wall", {"monster_alien_voltigore origin=-500_0_0"}, "warning monster-stuck"},
    };
}

INSTANTIATE_TEST_SUITE_P(PlacedThings, Rules, with_only("monster-stuck, item-lost", placed_things_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
