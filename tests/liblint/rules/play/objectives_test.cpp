#include "tests/support/hall.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> objective_cases() {
    const Keys strike{for_game("cstrike")};
    const std::string start = "info_player_start origin=-300_-300_40";
    return {
        {"none_for_a_plugin", {start}, "", "", strike},
        {"vip_zone_alone",
         {start, "func_vip_safetyzone model=*1"},
         "warning objective-invalid",
         "no info_vip_start",
         strike},
        {"vip_start_alone",
         {start, "info_vip_start origin=0_0_40"},
         "warning objective-invalid",
         "no func_vip_safetyzone",
         strike},
        {"vip_whole",
         {start, "info_vip_start origin=0_0_40", "func_vip_safetyzone model=*1"},
         "",
         "",
         strike},
        {"rescue_alone",
         {start, "info_hostage_rescue origin=0_0_40"},
         "warning objective-invalid",
         "no hostage_entity",
         strike},
        {"hostages_need_no_zone", {start, "hostage_entity origin=0_0_0"}, "", "", strike},
        {"sven", {"func_vip_safetyzone model=*1"}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(Objectives, Rules, with_only("objective-invalid", objective_cases()), case_name);

/// The terrorists start near x 0, and the others at the far end.
class TeamHall : public MapTest {
public:
    TeamHall() { put("maplint.toml", for_game("cstrike").second); }

    static Hall hall() { return Hall().point("info_player_start origin=1900_0_300"); }
    static std::vector<Found> objective_findings(const Hall& built) {
        built.write();
        std::vector<Found> findings = check_map({"--select", "objective-invalid"});
        EXPECT_EQ(verdict_of(), findings.empty() ? "ends" : "blocked");
        return findings;
    }
};

TEST_F(TeamHall, EachTeamGoesFromItsOwnSpawnPoints) {
    const std::string site = "func_bomb_target";
    EXPECT_THAT(objective_findings(hall().wall().across(site, 1500)), IsEmpty());
    EXPECT_THAT(texts(objective_findings(hall().wall(false).across(site, 1500))),
                HasSubstr("for the terrorists, players cannot get to func_bomb_target"));
    EXPECT_EQ(run({"route", "maps/m.bsp"}).status, 1);
    EXPECT_THAT(objective_findings(hall().wall(false).point("hostage_entity origin=1500_0_0")), IsEmpty());
    EXPECT_THAT(texts(objective_findings(hall().wall(false).point("hostage_entity origin=500_0_0"))),
                HasSubstr("for the counter-terrorists"));
}

TEST_F(TeamHall, APointCountsFromAfarAndNobodyClimbs) {
    EXPECT_THAT(objective_findings(hall().wall(false).point("info_bomb_target origin=1200_0_40")), IsEmpty());
    hall().ledge(90).across("func_bomb_target", 1500).write();
    EXPECT_THAT(run({"route", "maps/m.bsp"}).out, HasSubstr("if players stand on each other"));
}

TEST_F(TeamHall, TheCauseIsNamed) {
    EXPECT_THAT(texts(objective_findings(
                    hall().wall().in_doorway("func_door targetname=gate").across("func_bomb_target", 1500))),
                HasSubstr("nothing fires func_door \"gate\""));
}

TEST_F(TeamHall, TheRouteLeadsEachTeam) {
    hall()
        .wall()
        .in_doorway("func_door targetname=gate angles=-90_0_0 wait=-1")
        .switch_at("func_button target=gate", 500)
        .across("func_bomb_target", 1500)
        .point("hostage_entity origin=1700_0_0")
        .write();
    EXPECT_THAT(lines(run({"route", "maps/m.bsp"}).out),
                ElementsAre(HasSubstr("shown: a player of each team"),
                            HasSubstr("For the terrorists: Use func_button"), HasSubstr("plants the bomb"),
                            HasSubstr("For the counter-terrorists: Use hostage_entity")));
    EXPECT_THAT(run({"route", "maps/m.bsp", "--format", "json"}).out,
                HasSubstr(R"("team":"counter-terrorists")"));
    EXPECT_EQ(run({"report", "maps/m.bsp", "-o", "m.html", "--select", "objective-invalid"}).status, 0);
    EXPECT_THAT(contents("m.html"), HasSubstr("plants the bomb"));
}

TEST_F(TeamHall, ANamePromisesItsObjective) {
    hall().across("func_bomb_target", 1500).write();
    for (const auto& [name, count] : {std::pair("de_m", 0), {"cs_m", 1}, {"as_m", 1}, {"fy_m", 0}}) {
        put(std::string("maps/") + name + ".bsp", contents("maps/m.bsp"));
        EXPECT_THAT(check({std::string("maps/") + name + ".bsp", "--select", "objective-invalid"}),
                    testing::SizeIs(count))
            << name;
    }
}

} // namespace
} // namespace maplint::test
