#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> res_cases() {
    const std::string crate = "item_generic model=models/m/crate.mdl";
    const Keys::value_type listed = map_res("models/m/crate.mdl\n");
    const Keys::value_type sound{"sound/m/a.wav", "x"};
    const Keys::value_type sentence_cfg{"maps/m.cfg", "sentence_file sound/m.txt\nmap_script fall_catch"};
    return {
        {"companion_unlisted",
         {crate},
         "error res-entry-missing",
         "cratet.mdl",
         {crate_model({.textures = 0}), {"models/m/cratet.mdl", build_model()}, listed}},
        {"model_unlisted", {crate}, "warning res-entry-missing", "there is no maps/m.res", {crate_model()}},
        {"precached_by_a_script",
         {crate},
         "",
         "",
         {crate_model(), main_script(R"(void MapInit() { g_Game.PrecacheModel("models/m/crate.mdl"); })")}},
        {"only_named_by_a_script",
         {crate},
         "warning res-entry-missing",
         "",
         {crate_model(), main_script(R"(string crate = "models/m/crate.mdl";)")}},
        {"precached_sound_of_a_catch",
         {a_catch("sound=m/a.wav")},
         "error res-entry-missing",
         "",
         {sound, main_script(R"(void MapInit() { g_SoundSystem.PrecacheSound("m/a.wav"); })")}},
        {"substitute_that_is_never_loaded",
         {},
         "warning res-entry-missing, note res-entry-missing",
         "cratet.mdl",
         {crate_model({.textures = 0}),
          {"models/m/cratet.mdl", build_model()},
          {"maps/m.cfg", "globalmodellist l.gmr"},
          {"models/m/l.gmr", "models/barney.mdl models/m/crate.mdl"}}},
        {"word_that_nothing_says", {}, "", "", {sound, sentence_cfg, {"sound/m.txt", "INTRO1 m/a"}}},
        {"word_that_a_monster_may_say",
         {"monster_human_grunt"},
         "warning res-entry-missing",
         "",
         {sound, sentence_cfg, {"sound/m.txt", "HG_ALERT0 m/a"}}},
        {"word_that_a_script_may_say",
         {},
         "warning res-entry-missing",
         "",
         {sound, sentence_cfg, {"sound/m.txt", "INTRO1 m/a"}, main_script(R"(string said = "!INTRO1";)")}},
        {"server_files_are_one_finding",
         {},
         "note res-entry-invalid",
         "\"maps/m.cfg\" and \"a.as\"",
         {map_res("maps/m.cfg\na.as\n")}},
        {"doubled_slash_in_res",
         {"ambient_generic message=m/a.wav"},
         "",
         "",
         {sound, map_res("sound/m//a.wav // why")}},
        {"res_cannot_send",
         {},
         "warning res-entry-invalid, note res-entry-invalid, note res-entry-invalid",
         "",
         {map_res("maps/m.cfg\n../a.wav\nsound\\a.wav\n")}},
        {"res_unquoted_space", {}, "warning res-entry-invalid", "splits", {map_res("sound/my song.wav\n")}},
        {"res_absent_files",
         {},
         "warning res-entry-invalid",
         "2 files",
         {map_res("sound/a.wav\nsound/b.wav\n")}},
        {"res_unused", {}, "note res-entry-unused", "", {sound, map_res("sound/m/a.wav")}},
        {"res_repeats",
         {"ambient_generic message=m/a.wav"},
         "note res-entry-unused",
         "1 file a second time: sound/m/a.wav",
         {sound, map_res(repeated("sound/m/a.wav\n", 3))}},
        {"res_too_long",
         {"ambient_generic message=m/a.wav"},
         "warning res-too-long, note res-entry-unused",
         "900 entries",
         {sound, map_res(repeated("sound/m/a.wav\n", 900))}},
    };
}

INSTANTIATE_TEST_SUITE_P(Res, Rules,
                         with_only("res-entry-missing, res-entry-invalid, res-too-long, res-entry-unused",
                                   res_cases()),
                         case_name);

TEST_F(MapTest, AWordThatOnlyAMonsterMaySayIsANote) {
    put_map({});
    put("maps/m.cfg", "sentence_file sound/shared.txt\n");
    put("sound/shared.txt", "BA_HELLO other/hello\n");
    put("sound/other/hello.wav");
    EXPECT_THAT(kinds(check_map({"--notes", "--select", "res-entry-missing"})),
                ElementsAre("note res-entry-missing"));
}

} // namespace
} // namespace maplint::test
