#include "tests/support/rule_case.h"

namespace maplint::test {

decltype(testing::ValuesIn(std::vector<RuleCase>{})) with_only(const std::string& rules,
                                                               std::vector<RuleCase> cases) {
    for (RuleCase& one : cases) {
        one.rules = replace_all(rules, " ", "");
    }
    return testing::ValuesIn(cases);
}

Keys::value_type main_script(const std::string& text) {
    return {"scripts/maps/fall_catch.as", text};
}

Keys::value_type uncalled_thing_script() {
    return {"scripts/maps/thing.as", registering_script("thing", "Register")};
}

Keys::value_type for_game(const std::string& name) {
    return {"maplint.toml", "mod = '" + name + "'\n"};
}

Keys::value_type map_res(const std::string& text) {
    return {"maps/m.res", text};
}

Keys::value_type crate_model(const ModelPlan& plan) {
    return {"models/m/crate.mdl", build_model(plan)};
}

std::string case_name(const testing::TestParamInfo<RuleCase>& info) {
    return info.param.name;
}

std::string a_catch(const std::string& keys) {
    return "trigger_fall_catch targetname=catch origin=400_0_-100 " + keys +
           (contains(keys, "spawnflags") ? "" : " spawnflags=1");
}

BspPlan room_with_pit() {
    BspPlan plan{.models = {room({{-512, -512, -256}, {512, 512, 256}})}};
    plan.models[0].push_back({{{-512, -512, -256}, {256, 512, 0}}});
    return plan;
}

Keys::value_type game_fgd() {
    return {"sven-coop.fgd", R"(
@BaseClass = Named [ targetname(target_source) ]
@PointClass base(Named) = squadmaker [ monstertype(string) monstercount(integer) : "" : 1 ]
@PointClass = info_player_dm2 []
@PointClass studio("models/barney.mdl") = monster_barney []
@PointClass base(Named) = trigger_relay [ target(target_destination) killtarget(string) delay(string) triggerstate(choices) spawnflags(flags) = [ 1 : "a" 64 : "b" ] ]
@PointClass base(Named) = env_sprite [ framerate(integer) ]
@PointClass base(Named) = new_in_this_version [ follows(target_destination) ]
)"};
}

TEST_P(Rules, FindExactlyWhatIsWrong) {
    const RuleCase& tried = GetParam();
    put_map(tried.entities, room_with_pit());
    for (const auto& [path, bytes] : tried.files) {
        put(path, bytes);
    }
    const std::vector<Found> findings = check_map({"--notes", "--select", tried.rules});
    EXPECT_THAT(kinds(findings), testing::UnorderedElementsAreArray(split(tried.expected, ',')))
        << texts(findings);
    EXPECT_THAT(texts(findings), HasSubstr(tried.words));
}

} // namespace maplint::test
