#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> files_cases() {
    const std::string spawn = "info_player_deathmatch origin=0_0_40";
    const std::string crate = "item_generic model=models/m/crate.mdl";
    const auto res = [](const std::string& text) { return Keys::value_type{"maps/m.res", text}; };
    const auto model = [](const ModelPlan& plan = {}) {
        return Keys::value_type{"models/m/crate.mdl", build_model(plan)};
    };
    const Keys::value_type listed = res("models/m/crate.mdl\n");
    const Keys::value_type model_list{"maps/m.cfg", "globalmodellist l.gmr"};
    return {
        {"many_entities_one_finding", {crate, crate, crate}, "error file-missing"},
        {"nearest_file",
         {"ambient_generic message=m/alram.wav"},
         "error file-missing",
         "sound/m/alarm.wav",
         {{"sound/m/alarm.wav", "x"}}},
        {"sky_is_one_finding", {"worldspawn skyname=x", spawn}, "error file-missing", "gfx/env/xup.tga"},
        {"key_of_unknown_class", {"thing noise=gone.wav"}, "warning file-missing"},
        {"names_and_prose",
         {"info_target targetname=a.wav", "game_text message=b.wav", "ambient_generic message=!HI",
          "func_door noise1=3"},
         ""},
        {"event_sound",
         {crate},
         "warning file-missing",
         "event sound of models/m/crate.mdl",
         {model({.events = {{5004, "gone.wav"}}}), listed}},
        {"texture_file", {crate}, "error file-missing", "crateT.mdl", {model({.textures = 0}), listed}},
        {"no_meshes_no_texture_file", {crate}, "", "", {model({.textures = 0, .meshes = 0}), listed}},
        {"damaged_model",
         {crate, "ambient_generic message=gone.wav"},
         "error file-missing",
         "",
         {{"models/m/crate.mdl", "junk"}, listed}},
        {"player_preview",
         {"worldspawn forcepmodels=p;", spawn},
         "warning file-missing",
         "p.bmp",
         {{"models/player/p/p.mdl", build_model()}, res("models/player/p/p.mdl")}},
        {"substitute_missing",
         {},
         "error file-missing",
         "",
         {model_list, {"models/m/l.gmr", "\"models/barney.mdl\" \"models/gone.mdl\""}}},
        {"substitute_of_nothing",
         {},
         "warning file-missing",
         "",
         {model_list, {"models/m/l.gmr", "models/none.mdl models/gone.mdl"}}},
        {"replaced_original",
         {crate},
         "warning file-missing",
         "substitute",
         {model_list, {"models/m/l.gmr", "models/m/crate.mdl models/barney.mdl"}}},
        {"case_of_custom_file",
         {"item_generic model=models/M/Crate.mdl"},
         "warning file-case",
         "",
         {model(), listed}},
        {"case_of_stock_file", {"monster_barney model=models/Barney.mdl"}, ""},
        {"case_twins",
         {crate},
         "warning file-case",
         "differ only by case",
         {model(), {"models/M/crate.mdl", build_model()}, listed}},
        {"case_in_res", {crate}, "warning file-case", "", {model(), res("models/M/crate.mdl")}},
        {"placeholder_is_no_file",
         {},
         "",
         "",
         {main_script("void MapInit() { string s = \"m/%1_%2.spr\"; }")}},
        {"string_like_a_file",
         {},
         "note file-missing",
         "old/barney.mdl",
         {main_script(
             R"(void MapInit() { g_Game.PrecacheModel("models/" + "barney.mdl"); string s = "models/old/barney.mdl"; })")}},
        {"precache_missing",
         {},
         "error file-missing",
         "models/gone.mdl",
         {main_script("void MapInit() { g_Game.PrecacheModel(\"models/gone.mdl\"); }")}},
        {"precache_under_condition",
         {},
         "warning file-missing",
         "",
         {main_script("void MapInit() { if (x) g_Game.PrecacheModel(\"models/gone.mdl\"); }")}},
        {"keys_that_the_fgd_calls_text",
         {"env_weather drop_model=sprites/a.spr splash_model=sprites/b.spr",
          "world_items wpn_w_model=models/c.mdl"},
         "error file-missing, error file-missing, error file-missing"},
        {"hud_of_a_satchel",
         {"monster_satchel CustomSpriteDir=mine"},
         "warning file-missing",
         "sprites/mine/"},
    };
}

INSTANTIATE_TEST_SUITE_P(Files, Rules, with_only("file-missing, file-case", files_cases()), case_name);

} // namespace
} // namespace maplint::test
