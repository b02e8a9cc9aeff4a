#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> precaching_cases() {
    const auto with = [](const std::string& name, const std::string& text, const std::string& expected,
                         const Strings& entities = {}) {
        return RuleCase{name, entities, expected, "", {main_script(text), {"a.spr", build_sprite()}}};
    };
    const std::string warning = "warning precache-missing";
    const std::string shows = "g_EntityFuncs.CreateSprite('a.spr', at, false);";
    const std::string precaches = "g_Game.PrecacheModel('a.spr');";
    return {
        with("never", "void MapStart() {" + shows + "}", warning),
        with("in_map_init", "void MapInit() {" + precaches + "} void MapStart() {" + shows + "}", ""),
        with("through_a_helper",
             "void Load(string p) { g_Game.PrecacheModel(p); } void MapInit() { Load('a.spr'); " + shows +
                 "}",
             ""),
        with("in_a_class", "class A { void Precache() {" + precaches + "} } void MapStart() {" + shows + "}",
             ""),
        with("by_a_pattern", "void MapInit() { g_Game.PrecacheModel(Pick() + '.spr'); " + shows + "}", ""),
        with("only_sent", "void MapInit() { g_Game.PrecacheGeneric('a.spr'); " + shows + "}", warning),
        with("in_a_hook",
             "void Hook() {" + precaches + "} void MapInit() { g_Hooks.RegisterHook(1, @Hook); }", warning),
        with("in_a_timer",
             "void Tick() {" + precaches + "} void MapInit() { g_Scheduler.SetTimeout('Tick', 1); }",
             warning),
        with("again_in_a_timer",
             "void Tick() {" + precaches + "} void MapInit() { Tick(); g_Scheduler.SetTimeout('Tick', 1); }",
             ""),
        with("code_that_never_runs", "void Unused() {" + shows + "}", ""),
        with("stock_file", "void MapStart() { g_EntityFuncs.SetModel(e, 'models/barney.mdl'); }", ""),
        with("absent_include", "#include 'gone'\nvoid MapStart() {" + shows + "}", ""),
        with("by_an_entity", "void MapStart() {" + shows + "}", "", {"custom_precache model_1=a.spr"}),
    };
}

INSTANTIATE_TEST_SUITE_P(Precaching, Rules, with_only("precache-missing", precaching_cases()), case_name);

} // namespace
} // namespace maplint::test
