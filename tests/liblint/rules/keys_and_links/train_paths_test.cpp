#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> train_paths_cases() {
    const std::string tram = "func_tracktrain target=a";
    const std::string corner_a = "path_corner targetname=a target=b spawnflags=2";
    const std::string corner_b = "path_corner targetname=b target=a spawnflags=2 origin=64_0_0";
    return {
        {"track_to_a_corner",
         {tram, "path_track targetname=a target=b", "path_corner targetname=b"},
         "warning path-invalid",
         "path_corner \"b\""},
        {"plain_train_takes_both",
         {"func_train target=a", "path_track targetname=a target=b", "path_corner targetname=b"},
         ""},
        {"behind_a_track_change",
         {"func_trackchange targetname=s toptrack=a", "trigger_auto target=s",
          "path_track targetname=a target=b", "info_target targetname=b"},
         "warning path-invalid"},
        {"tracks_at_one_point",
         {tram, "path_track targetname=a target=b", "path_track targetname=b target=a"},
         "warning path-invalid",
         "\"a\" and \"b\" in no time"},
        {"tracks_apart",
         {tram, "path_track targetname=a target=b", "path_track targetname=b target=a origin=1_0_0"},
         ""},
        {"ring_without_a_train", {"path_track targetname=a target=a"}, ""},
        {"corners_that_teleport",
         {"func_train target=a", "func_train target=b", corner_a, corner_b},
         "warning path-invalid",
         "give one stop"},
        {"one_corner_waits", {"func_train target=a", corner_a, corner_b + " wait=0.1"}, ""},
        {"one_corner_is_driven_to", {"func_train target=a", corner_a, corner_b + " spawnflags=0"}, ""},
        {"train_never_starts", {"func_train target=a targetname=t", corner_a, corner_b}, ""},
        {"twin_stops",
         {"path_track targetname=a", "path_track targetname=a origin=200_0_0"},
         "note path-invalid"},
        {"twin_that_fires",
         {"func_tracktrain model=*1 target=a speed=100 startspeed=100", "path_track targetname=a",
          "path_track targetname=a origin=200_0_0 message=end"},
         "warning path-invalid",
         "\"end\" is not fired"},
        {"stops_to_choose_from",
         {"path_corner targetname=s target=a spawnflags=8", "path_corner targetname=a",
          "path_corner targetname=a origin=200_0_0"},
         ""},
    };
}

INSTANTIATE_TEST_SUITE_P(TrainPaths, Rules, with_only("path-invalid", train_paths_cases()), case_name);

} // namespace
} // namespace maplint::test
