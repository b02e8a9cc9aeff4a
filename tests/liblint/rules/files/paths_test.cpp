#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> paths_cases() {
    const Keys::value_type listed = map_res("models/m/crate.mdl\n");
    const Keys::value_type sound{"sound/m/a.wav", "x"};
    return {
        {"space",
         {R"({"classname" "ambient_generic" "message" "m/my song.wav"})"},
         "warning path-malformed",
         "space",
         {{"sound/m/my song.wav", "x"}, map_res("\"sound/m/my song.wav\"")}},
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
         {crate_model(), listed}},
        {"backslash_with_filler", {"monster_barney model=models\\!barney.mdl"}, "warning path-malformed"},
        {"leading_slash",
         {"ambient_generic message=/m/a.wav"},
         "note path-malformed",
         "",
         {sound, map_res("sound/m/a.wav")}},
        {"doubled_folder", {}, "error path-malformed", "", {{"maps/m.cfg", "map_script scripts/maps/gone"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Paths, Rules, with_only("path-malformed", paths_cases()), case_name);

} // namespace
} // namespace maplint::test
