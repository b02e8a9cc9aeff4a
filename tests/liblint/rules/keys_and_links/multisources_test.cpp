#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> multisources_cases() {
    const std::string door = "func_door master=lock";
    const std::string lock = "multisource targetname=lock";
    const std::string button = "func_button target=lock";
    const std::string idle = "trigger_relay targetname=idle target=lock";
    return {
        {"no_input", {door, lock}, "warning master-invalid", "always open"},
        {"caller_that_is_no_input",
         {door, lock, "monster_barney TriggerCondition=4 TriggerTarget=lock"},
         "warning master-invalid",
         "through a trigger_relay"},
        {"global_state", {door, lock + " globalstate=power"}, ""},
        {"locks_nothing", {lock}, ""},
        {"manager_as_input", {door, lock, "multi_manager targetname=m lock=0"}, ""},
        {"kept_shut_on_purpose", {door, lock, idle}, ""},
        {"two_live_inputs", {door, lock, button, idle, "trigger_auto target=idle"}, ""},
        {"dead_input",
         {door, lock, button, idle},
         "warning master-invalid",
         "nothing fires trigger_relay \"idle\""},
        {"last_slot_is_toggled",
         {door, lock, button, idle, "monster_barney TriggerCondition=4 TriggerTarget=lock"},
         ""},
        {"first_slot_is_not",
         {door, lock, idle, button, "monster_barney TriggerCondition=4 TriggerTarget=lock"},
         "warning master-invalid",
         "",
         {for_game("valve")}},
        {"sven_co_op_may_switch_any_slot",
         {door, lock, idle, button, "monster_barney TriggerCondition=4 TriggerTarget=lock"},
         ""},
        {"managers_come_last",
         {door, lock, "multi_manager lock=0", button, "monster_barney TriggerCondition=4 TriggerTarget=lock"},
         ""},
        {"always_open_for_logic",
         {"game_counter master=lock", "multisource targetname=lock"},
         "note master-invalid"},
    };
}

INSTANTIATE_TEST_SUITE_P(Multisources, Rules, with_only("master-invalid", multisources_cases()), case_name);

} // namespace
} // namespace maplint::test
