#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> brushes_cases() {
    return {
        {"no_clients",
         {"trigger_once model=*1 spawnflags=2 target=a"},
         "warning trigger-untouchable",
         "No clients"},
        {"only_monsters", {"trigger_multiple model=*1 spawnflags=3 target=a"}, ""},
        {"only_pushables", {"trigger_teleport model=*1 spawnflags=6 target=a"}, ""},
        {"only_fired",
         {"trigger_once model=*1 spawnflags=2 targetname=t target=a", "trigger_auto target=t"},
         ""},
        {"fired_teleport_still_needs_a_touch",
         {"trigger_teleport model=*1 spawnflags=2 targetname=t", "trigger_auto target=t"},
         "warning trigger-untouchable"},
        {"flags_set_later",
         {"trigger_teleport model=*1 spawnflags=2 targetname=t", "trigger_changevalue targetname=c target=t",
          "trigger_auto target=c"},
         ""},
        {"trigger_as_a_point", {"trigger_multiple spawnflags=2 target=a"}, ""},
        {"door_as_a_point", {"func_door"}, "warning brush-missing", "has no brush"},
        {"named_door_as_a_relay", {"func_door targetname=d"}, "note brush-missing"},
        {"wall_with_a_model",
         {"func_wall model=models/barney.mdl"},
         "warning brush-missing",
         "in place of a brush"},
        {"passable_train_with_a_model", {"func_train model=models/barney.mdl spawnflags=8"}, ""},
        {"scenery_with_a_model", {"func_illusionary model=models/barney.mdl"}, ""},
        {"fan_round_the_centre", {"func_rotating model=*1 speed=9 spawnflags=1"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Brushes, Rules,
                         with_only("trigger-untouchable, origin-missing, brush-missing", brushes_cases()),
                         case_name);

/// The findings for one entity whose brush lies far along x, from a .bsp. Its .map must give the same.
Strings kinds_for_far_brush(const std::string& form, const std::string& other = "info_target") {
    const Bounds box{{300, -8, 0}, {364, 8, 96}};
    const std::string rules = "trigger-untouchable,origin-missing,brush-missing";
    BspPlan plan;
    // What is not solid has no place in the trees that players touch.
    plan.models.push_back({{box, contains(form, "zhlt_noclip") ? water : -2}});
    MapTest::put_map({form + " model=*1", other}, plan);
    put("maps/m.map", entities_of({entity(form, brush(box)), other}));
    const Strings found = kinds(MapTest::check_map({"--select", rules}));
    EXPECT_EQ(kinds(check({"maps/m.map", "--select", rules})), found) << form;
    return found;
}

TEST_F(MapTest, ATriggerWithoutAHullIsUntouchable) {
    for (const char* form :
         {"trigger_hurt", "func_ladder", "trigger_push", "trigger_changelevel", "trigger_once target=a"}) {
        EXPECT_THAT(kinds_for_far_brush(form + std::string(" zhlt_noclip=1")),
                    ElementsAre("warning trigger-untouchable"))
            << form;
        EXPECT_THAT(kinds_for_far_brush(form), IsEmpty()) << form;
    }
    EXPECT_THAT(kinds_for_far_brush("trigger_changelevel zhlt_noclip=1 spawnflags=2"), IsEmpty());
    EXPECT_THAT(kinds_for_far_brush("func_wall zhlt_noclip=1"), IsEmpty());
}

TEST_F(MapTest, OnlyWhatCanTurnFarFromItsAxisLacksAnOrigin) {
    for (const char* form : {"func_door_rotating distance=90", "func_rotating speed=9 spawnflags=1",
                             "func_tracktrain", "func_rotating speed=9 spawnflags=9"}) {
        EXPECT_THAT(kinds_for_far_brush(form), ElementsAre("warning origin-missing")) << form;
    }
    for (const char* form :
         {"func_door_rotating", "func_door_rotating distance=90 targetname=locked", "func_rotating speed=9",
          "func_rotating speed=9 spawnflags=5", "func_door_rotating distance=90 origin=300_0_0"}) {
        EXPECT_THAT(kinds_for_far_brush(form), IsEmpty()) << form;
    }
    EXPECT_THAT(kinds_for_far_brush("func_rotating speed=9 targetname=f", "trigger_auto target=f"),
                ElementsAre("warning origin-missing"));
}

} // namespace
} // namespace maplint::test
