#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> elsewhere_cases() {
    return {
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
        {"nextmap_replaces_it",
         {"trigger_changelevel map=gone"},
         "",
         "",
         {{"maps/m.cfg", "nextmap stadium4"}}},
        {"trigger_keeps_its_map",
         {"trigger_changelevel map=gone spawnflags=4"},
         "warning next-map-missing",
         "",
         {{"maps/m.cfg", "nextmap stadium4"}}},
        {"absent_nextmap_replaces_nothing",
         {"trigger_changelevel map=gone"},
         "warning next-map-missing, warning next-map-missing",
         "",
         {{"maps/m.cfg", "nextmap lost"}}},
        {"use_only_with_a_name",
         {"trigger_changelevel map=gone spawnflags=2 targetname=exit", "func_button target=exit"},
         "warning next-map-missing"},
    };
}

INSTANTIATE_TEST_SUITE_P(Elsewhere, Rules, with_only("next-map-missing, sentence-missing", elsewhere_cases()),
                         case_name);

TEST_F(MapTest, NextmapOverridesOnlyALiveExitToAnotherMapThatExists) {
    put("maps/two.bsp");
    const auto found = [](const std::string& keys, const std::string& cfg) {
        put_map({"trigger_changelevel model=*1 " + keys});
        put("maps/m.cfg", cfg);
        return texts(check_map({"--select", "next-map-overridden"}));
    };
    EXPECT_THAT(found("map=two", "nextmap stadium4"),
                HasSubstr("players go to \"stadium4\", the nextmap of maps/m.cfg:1"));
    EXPECT_EQ(found("map=two", "nextmap TWO"), "");
    EXPECT_EQ(found("map=two", "nextmap gone"), "");
    EXPECT_EQ(found("map=gone", "nextmap two"), "");
    EXPECT_EQ(found("map=two spawnflags=2", "nextmap stadium4"), "");
    EXPECT_EQ(found("map=two", "nextmap stadium4\nnomaptrans two"), "");
}

} // namespace
} // namespace maplint::test
