#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> targets_cases() {
    const auto loader = [](const std::string& path) {
        return Keys::value_type{"scripts/maps/fall_catch.as",
                                "void MapInit() { g_EntityLoader.LoadFromFile(" + path + "); }"};
    };
    return {
        {"manager_suffix", {"multi_manager door=0 door#1=2 wait=1", "func_door targetname=door"}, ""},
        {"killtarget_typed_as_text",
         {"trigger_relay killtarget=w"},
         "warning target-missing",
         "\"w\"",
         {game_fgd()}},
        {"leftovers_are_one_finding",
         {"func_button target=alpha", "func_button target=alpha", "func_button target=omega"},
         "warning target-missing",
         "2 names"},
        {"essential_stands_alone",
         {"func_button target=alpha", "trigger_teleport target=omega"},
         "warning target-missing, warning target-missing",
         "cannot work"},
        {"series_is_no_slip",
         {"func_button target=door2", "func_door targetname=door1"},
         "warning target-missing",
         "leftovers"},
        {"placeholder", {"func_button target=null"}, "note target-missing"},
        {"lights_aim_at_compile_time", {"light_spot target=gone"}, ""},
        {"class_for_a_name", {"scripted_sequence m_iszEntity=monster_barney"}, ""},
        {"key_of_another_class", {"env_sprite target=gone"}, "", "", {game_fgd()}},
        {"link_from_an_fgd",
         {"new_in_this_version follows=gone"},
         "warning target-missing",
         "gone",
         {game_fgd()}},
        {"created_name", {"func_button target=kid", "trigger_createentity -targetname=kid"}, ""},
        {"loaded_entities",
         {"func_button target=extra"},
         "",
         "",
         {loader("\"ents/\" + g_Engine.mapname + \".txt\""),
          {"scripts/maps/ents/m.txt", "\"entity\"\n" + entity("info_target targetname=extra")}}},
        {"entities_from_an_unknown_file",
         {"func_button target=extra"},
         "note target-missing",
         "",
         {loader("Choose()")}},
        {"master_absent", {"func_door master=lock"}, "warning master-invalid"},
        {"master_of_wrong_class",
         {"func_door master=lock", "info_target targetname=lock", "multisource targetname=lock"},
         "warning master-invalid",
         "info_target"},
        {"master_right", {"func_door master=lock", "multisource targetname=lock"}, ""},
        {"name_on_an_info_null",
         {"env_laser LaserTarget=spot", "info_null targetname=spot"},
         "warning target-missing",
         "the game removes"},
        {"path_stands_alone",
         {"path_corner targetname=a target=far_stop", "trigger_once target=other"},
         "warning target-missing, warning target-missing",
         "\"far_stop\", so the path ends here"},
        {"keys_that_the_fgd_calls_text",
         {"path_condition npc_trigger_target=aaaa starttrigger=bbbb", "trigger_track_goal path_name=cccc",
          "cycler_weapon TriggerTarget=dddd"},
         "warning target-missing",
         "4 names"},
        {"spawn_point_that_never_fires", {"info_player_dm2 target=gone"}, ""},
        {"fits_a_built_name",
         {"trigger_once target=wave_3_go"},
         "",
         "",
         {main_script(R"(void f(int n) { e.pev.targetname = "wave_" + n + "_go"; })")}},
        {"unread_entities_excuse_no_slip",
         {"trigger_once target=gaate", "func_door targetname=gate", "trigger_once target=strange"},
         "warning target-missing, note target-missing",
         "unless the entity file that",
         {main_script("void f() { g_EntityLoader.LoadFromFile(Pick()); }")}},
    };
}

INSTANTIATE_TEST_SUITE_P(Targets, Rules, with_only("target-missing, master-invalid", targets_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
