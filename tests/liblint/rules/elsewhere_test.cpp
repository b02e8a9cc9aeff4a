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
         {"trigger_changelevel map=gone spawnflags=2 targetname=exit"},
         "warning next-map-missing"},
    };
}

INSTANTIATE_TEST_SUITE_P(Elsewhere, Rules, with_only("next-map-missing, sentence-missing", elsewhere_cases()),
                         case_name);

} // namespace
} // namespace maplint::test
