#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> sequences_cases() {
    const std::string guard = "monster_generic targetname=g model=models/m/crate.mdl";
    const std::string act = "scripted_sequence m_iszEntity=g ";
    const Keys::value_type waves = crate_model({.sequence = "wave"});
    const Keys::value_type sits{"sits.mdl", build_model({.sequence = "sit_down"})};
    const Keys::value_type cfg{"maps/m.cfg", "globalmodellist l.gmr"};
    const Keys::value_type list{"models/m/l.gmr", "models/m/crate.mdl sits.mdl"};
    return {
        {"slip",
         {guard, act + "m_iszPlay=wvae"},
         "warning sequence-missing",
         "did you mean \"wave\"",
         {waves}},
        {"idle_one",
         {guard, act + "m_iszIdle=sit_down"},
         "warning sequence-missing",
         "\"sit_down\" in models/m/crate.mdl",
         {waves}},
        {"other_case", {guard, act + "m_iszPlay=WAVE"}, "", "", {waves}},
        {"placeholder", {guard, act + "m_iszPlay=null"}, "note sequence-missing", "", {waves}},
        {"named_by_class",
         {guard, "scripted_sequence m_iszEntity=monster_generic m_iszPlay=sit_down"},
         "warning sequence-missing",
         "",
         {waves}},
        {"a_namesake_has_it",
         {guard, "monster_generic targetname=g model=sits.mdl", act + "m_iszPlay=sit_down"},
         "",
         "",
         {waves, sits}},
        {"a_namesake_is_not_on_disk",
         {guard, "monster_barney targetname=g", act + "m_iszPlay=sit_down"},
         "",
         "",
         {waves, game_fgd()}},
        {"default_model",
         {"monster_barney targetname=g", act + "m_iszPlay=sit_down"},
         "warning sequence-missing",
         "models/barney.mdl",
         {{"models/barney.mdl", waves.second}, game_fgd()}},
        {"a_maker_gives_the_name",
         {guard, "squadmaker netname=g", act + "m_iszPlay=sit_down"},
         "",
         "",
         {waves}},
        {"model_changes",
         {guard, act + "m_iszPlay=sit_down", "trigger_changemodel targetname=c target=g",
          "trigger_auto target=c"},
         "",
         "",
         {waves}},
        {"substitute_has_it", {guard, act + "m_iszPlay=sit_down"}, "", "", {waves, sits, cfg, list}},
        {"substitute_lacks_it",
         {guard, act + "m_iszPlay=wave"},
         "note sequence-missing",
         "in sits.mdl",
         {waves, sits, cfg, list}},
        {"list_is_absent", {guard, act + "m_iszPlay=sit_down"}, "", "", {waves, cfg}},
    };
}

INSTANTIATE_TEST_SUITE_P(Sequences, Rules, with_only("sequence-missing", sequences_cases()), case_name);

} // namespace
} // namespace maplint::test
