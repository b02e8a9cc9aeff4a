#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> file_cases() {
    const std::string spawn = "info_player_deathmatch origin=0_0_40";
    const std::string crate = "item_generic model=models/m/crate.mdl";
    const auto res = [](const std::string& text) { return Keys::value_type{"maps/m.res", text}; };
    const auto model = [](const ModelPlan& plan = {}) {
        return Keys::value_type{"models/m/crate.mdl", build_model(plan)};
    };
    const Keys::value_type listed = res("models/m/crate.mdl\n");
    const Keys::value_type sound{"sound/m/a.wav", "x"};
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
        {"companion_unlisted",
         {crate},
         "error res-entry-missing",
         "cratet.mdl",
         {model({.textures = 0}), {"models/m/cratet.mdl", build_model()}, listed}},
        {"model_unlisted", {crate}, "warning res-entry-missing", "there is no maps/m.res", {model()}},
        {"damaged_model",
         {crate, "ambient_generic message=gone.wav"},
         "warning syntax, error file-missing",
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
        {"cfg_overrides_worldspawn",
         {"worldspawn globalmodellist=gone.gmr", spawn},
         "note setting-overridden",
         "",
         {model_list, {"models/m/l.gmr", "\n"}}},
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
        {"space",
         {R"({"classname" "ambient_generic" "message" "m/my song.wav"})"},
         "warning path-malformed",
         "space",
         {{"sound/m/my song.wav", "x"}, res("\"sound/m/my song.wav\"")}},
        {"drive_letter",
         {"custom_precache sound_1=C:/Games/svencoop/sound/m/a.wav"},
         "error path-malformed",
         "write \"m/a.wav\"",
         {sound}},
        {"climbs_out", {"ambient_generic message=../../../etc/a.wav"}, "error path-malformed", "leads out"},
        {"backslash",
         {"item_generic model=models\\m\\crate.mdl"},
         "error path-malformed",
         "models/m/crate.mdl",
         {model(), listed}},
        {"backslash_with_filler", {"monster_barney model=models\\!barney.mdl"}, "warning path-malformed"},
        {"leading_slash",
         {"ambient_generic message=/m/a.wav"},
         "warning path-malformed",
         "",
         {sound, res("sound/m/a.wav")}},
        {"doubled_slash_in_res",
         {"ambient_generic message=m/a.wav"},
         "",
         "",
         {sound, res("sound/m//a.wav // why")}},
        {"res_cannot_send",
         {},
         "warning res-entry-invalid, warning res-entry-invalid, warning res-entry-invalid",
         "",
         {res("maps/m.cfg\n../a.wav\nsound\\a.wav\n")}},
        {"res_unquoted_space", {}, "warning res-entry-invalid", "splits", {res("sound/my song.wav\n")}},
        {"res_absent_files", {}, "warning res-entry-invalid", "2 files", {res("sound/a.wav\nsound/b.wav\n")}},
        {"res_unused", {}, "note res-entry-unused", "", {sound, res("sound/m/a.wav")}},
        {"res_too_long",
         {"ambient_generic message=m/a.wav"},
         "warning res-too-long",
         "900 entries",
         {sound, res(repeated("sound/m/a.wav\n", 900))}},
        {"stock_overwritten",
         {"ambient_generic message=stock.wav"},
         "warning stock-overwritten",
         "",
         {{"sound/stock.wav", "x"}}},
        {"next_map",
         {"trigger_changelevel map=gone", "trigger_changelevel map=stadium4"},
         "warning next-map-missing",
         "maps/gone.bsp"},
        {"sentence",
         {"scripted_sentence sentence=!NOPE", "monster_barney UseSentence=BA_OK"},
         "warning sentence-missing",
         "NOPE",
         {{"sound/default_sentences.txt", "BA_OK0 barney/ok\n"}}},
        {"sentence_list_unseen", {"scripted_sentence sentence=!NOPE"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Files, Rules, testing::ValuesIn(file_cases()), case_name);

TEST_F(MapTest, NamesTheTexturesThatNoWadSupplies) {
    put_map({"worldspawn wad=C:\\wads\\halflife.wad;gone.wad", "info_player_start origin=0_0_40"},
            {.wad_textures = {"STOCKWALL", "mine"}, .embedded_textures = {"inside"}});
    EXPECT_THAT(kinds(check_map()), ElementsAre("error texture-missing"));
    EXPECT_THAT(texts(check_map()), HasSubstr("1 texture: mine; gone.wad was not found"));
    put("gone.wad", "junk");
    EXPECT_THAT(kinds(check_map()), AllOf(Contains("warning syntax"), Contains("warning texture-missing")));
}

TEST_F(MapTest, FollowsNoLinkOutOfTheRoot) {
    fs::create_directory("sound");
    fs::create_symlink(MAPLINT_SCENES "/sound/scenes/whoosh.wav", "sound/out.wav");
    put_map({"ambient_generic message=out.wav"});
    EXPECT_THAT(kinds(check_map()), ElementsAre("error path-malformed"));
    run({"pack", "maps/m.bsp", "-o", "m.zip", "--force"});
    EXPECT_THAT(shell("unzip -Z1 m.zip").out, AllOf(HasSubstr("maps/m.bsp"), Not(HasSubstr("out.wav"))));
}

} // namespace
} // namespace maplint::test
