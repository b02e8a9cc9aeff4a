#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> ambient_sounds_cases() {
    const std::string loud = "ambient_generic message=a.wav health=10 ";
    const std::string alarm = loud + "targetname=s spawnflags=48";
    const std::string button = "func_button target=s";
    const Keys::value_type cued{"sound/a.wav", build_wave(1)};
    return {
        {"no_volume", {"ambient_generic message=a.wav health=0"}, "warning sound-silent", "the volume is 0"},
        {"low_volume", {"ambient_generic message=a.wav health=0.5"}, ""},
        {"preset", {"ambient_generic message=a.wav health=0 preset=3"}, ""},
        {"volume_set_later",
         {"ambient_generic message=a.wav health=0 targetname=s", "trigger_changevalue targetname=c target=s",
          "trigger_auto target=c"},
         ""},
        {"starts_silent_without_a_name", {loud + "spawnflags=16"}, "note sound-silent", "Start Silent"},
        {"unlooped_without_a_name", {loud + "spawnflags=32"}, "warning sound-silent", "Un-looped"},
        {"loop_mode_cancels_unlooped", {loud + "spawnflags=32 playmode=6"}, ""},
        {"cue_point", {alarm, button}, "warning sound-never-stops", "it has a cue point", {cued}},
        {"empty_cue_list", {alarm, button}, "", "", {{"sound/a.wav", build_wave(0)}}},
        {"played_once", {alarm + " playmode=1", button}, "", "", {cued}},
        {"looped_on_purpose", {alarm + " playmode=2", button}, "", "", {cued}},
        {"never_fired", {alarm}, "", "", {cued}},
        {"named_once", {alarm + " message=a_once.wav", button}, "", "", {{"sound/a_once.wav", cued.second}}},
        {"named_loop", {alarm + " message=a_LOOP.ogg", button}, "warning sound-never-stops", "ends in _loop"},
        {"substitute_ends",
         {alarm, button},
         "",
         "",
         {cued, {"maps/m.cfg", "globalsoundlist l.gsr"}, {"sound/m/l.gsr", "a.wav stock.wav"}}},
        {"spare_copy", {loud + "spawnflags=48", alarm}, "note sound-silent"},
        {"named_and_muted",
         {"ambient_generic targetname=s message=a.wav health=0", button},
         "note sound-silent"},
        {"only_sent_off",
         {alarm, "trigger_relay targetname=r target=s", "func_button target=r"},
         "warning sound-silent",
         "nothing sends it On"},
        {"stopped_as_the_map_starts",
         {loud + "targetname=s", "trigger_auto target=s"},
         "warning sound-silent",
         "triggerstate"},
        {"stopped_later",
         {loud + "targetname=s", "trigger_relay targetname=r target=s", "func_button target=r"},
         ""},
        {"toggled_by_a_button",
         {loud + "targetname=s spawnflags=16", button},
         "warning sound-silent",
         "every second firing",
         {{"sound/a.wav", build_wave()}}},
        {"toggled_once",
         {loud + "targetname=s spawnflags=16", "trigger_once model=*1 target=s"},
         "",
         "",
         {{"sound/a.wav", build_wave()}}},
        {"toggled_loop", {loud + "targetname=s spawnflags=16", button}, "", "", {cued}},
        {"loop_that_is_fired_once",
         {alarm, "trigger_once model=*1 target=s"},
         "note sound-never-stops",
         "",
         {cued}},
    };
}

INSTANTIATE_TEST_SUITE_P(AmbientSounds, Rules,
                         with_only("sound-silent, sound-never-stops", ambient_sounds_cases()), case_name);

} // namespace
} // namespace maplint::test
