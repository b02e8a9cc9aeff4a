#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> required_keys_cases() {
    return {
        {"each_class",
         {"env_sprite", "monster_generic", "monster_furniture", "env_shooter", "ambient_generic"},
         "warning key-required, warning key-required, warning key-required, warning key-required, warning "
         "key-required",
         "no \"shootmodel\""},
        {"one_finding_for_a_class", {"env_sprite", "env_sprite"}, "warning key-required", "1 more place"},
        {"set_later",
         {"trigger_teleport targetname=t", "trigger_changetarget targetname=c target=t",
          "func_button target=c"},
         ""},
        {"setter_never_fired",
         {"trigger_teleport targetname=t", "trigger_changetarget target=t"},
         "warning key-required"},
        {"known_to_a_script",
         {"env_sprite targetname=lamp"},
         "",
         "",
         {main_script("void MapInit() { Find(\"lamp\"); }")}},
        {"train_as_scenery", {"func_train", "func_tracktrain targetname=t"}, ""},
        {"fired_train",
         {"func_train targetname=t", "func_button target=t"},
         "warning key-required",
         "no path"},
        {"exit", {"trigger_changelevel"}, "warning key-required", "no \"map\""},
        {"exit_with_a_nextmap", {"trigger_changelevel"}, "", "", {{"maps/m.cfg", "nextmap stadium4"}}},
        {"nothing_to_copy",
         {"trigger_setorigin targetname=o target=a", "func_button target=o"},
         "warning key-required",
         "copypointer"},
        {"at_the_centre_of_a_room",
         {"point_checkpoint"},
         "",
         "",
         {{"maps/m.cfg", "mp_survival_supported 1"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(RequiredKeys, Rules, with_only("key-required", required_keys_cases()), case_name);

TEST_F(MapTest, ACheckpointWithoutAnOriginIsOutsideTheMap) {
    put("maps/m.cfg", "mp_survival_supported 1");
    BspPlan plan;
    plan.models[0].push_back({{{-200, -200, -200}, {200, 200, 256}}});
    put_map({"point_checkpoint"}, plan);
    EXPECT_THAT(texts(check_map({"--select", "key-required"})), HasSubstr("has no \"origin\""));
}

} // namespace
} // namespace maplint::test
