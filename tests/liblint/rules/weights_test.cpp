#include "liblint/rules/all_rules.h"
#include "tests/support/hall.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> weight_cases() {
    const std::string beam = "env_beam targetname=beam LightningStart=POLE";
    const std::string pole = "info_target targetname=pole";
    const std::string sound = "ambient_generic targetname=s health=10 spawnflags=48 message=gone.wav";
    const Keys::value_type checkpoint{"scripts/maps/point_checkpoint.as",
                                      registering_script("point_checkpoint")};
    const auto gun_script = [](const std::string& more) {
        return main_script(
            R"(void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("Gun", "weapon_gun"); g_ItemRegistry.RegisterWeapon("weapon_gun", "m"); } class Gun {})" +
            more);
    };
    return {
        {"beam_that_is_fired", {beam, pole, "trigger_auto target=beam"}, "warning target-missing"},
        {"beam_that_is_never_fired", {beam, pole}, "note target-missing", "; but it never runs"},
        {"beam_behind_a_dead_relay",
         {beam, pole, "trigger_relay targetname=r target=beam"},
         "note target-missing"},
        {"beam_that_a_script_knows",
         {beam, pole},
         "warning target-missing",
         "",
         {main_script(R"(void MapInit() { string s = "beam"; })")}},
        {"beam_beside_an_absent_script",
         {beam, pole},
         "warning target-missing",
         "",
         {{"maps/m.cfg", "map_script gone"}}},
        {"sound_that_is_played", {sound, "trigger_auto target=s"}, "error file-missing"},
        {"sound_that_is_never_played", {sound}, "note file-missing"},
        {"model_is_loaded_anyway", {"env_sprite targetname=s model=sprites/gone.spr"}, "error file-missing"},
        {"class_with_a_stand_in",
         {"monster_warpball targetname=w", "squadmaker targetname=w monstertype=monster_zombie"},
         "note class-unknown",
         "stands there",
         {game_fgd()}},
        {"class_with_a_far_namesake",
         {"monster_warpball targetname=w origin=300_0_0",
          "squadmaker targetname=w monstertype=monster_zombie"},
         "warning class-unknown",
         "",
         {game_fgd()}},
        {"old_name_beside_the_new",
         {"light targetname=lamp_left", "trigger_auto target=m",
          "multi_manager targetname=m lamp_left=0 lamp_lefd=0"},
         "note target-missing"},
        {"name_switched_off",
         {"light targetname=lamp", "trigger_auto target=lampXXX"},
         "note target-missing"},
        {"key_twice_alike",
         {"{\n\"classname\" \"func_door\"\n\"speed\" \"100\"\n\"speed\" \"100.0\"\n}"},
         "note key-duplicate"},
        {"checkpoint_without_survival",
         {"point_checkpoint"},
         "note script-not-loaded",
         "no survival mode",
         {checkpoint}},
        {"checkpoint_with_survival",
         {"point_checkpoint"},
         "error script-not-loaded",
         "",
         {checkpoint, {"maps/m.cfg", "mp_survival_supported 1"}}},
        {"hud_of_a_placed_weapon", {"weapon_gun"}, "error file-missing", "", {gun_script("")}},
        {"hud_of_a_given_weapon",
         {},
         "error file-missing",
         "",
         {gun_script(R"(void Give(CBasePlayer@ p) { p.GiveNamedItem("weapon_gun"); })")}},
        {"hud_where_any_weapon_may_be_given",
         {},
         "error file-missing",
         "",
         {gun_script("void Give(CBasePlayer@ p, string s) { p.GiveNamedItem(s); }")}},
        {"hud_of_a_weapon_for_nobody",
         {},
         "note file-missing",
         "nothing gives players that weapon",
         {gun_script("")}},
        {"res_line_that_is_skipped", {}, "note res-entry-invalid", "", {map_res("maps/m.cfg")}},
    };
}

INSTANTIATE_TEST_SUITE_P(
    Weights, Rules,
    with_only(
        "target-missing, file-missing, class-unknown, key-duplicate, script-not-loaded, res-entry-invalid",
        weight_cases()),
    case_name);

class WeightsInAHall : public MapTest {
public:
    static Strings found_in(const Hall& hall) {
        hall.write();
        return kinds(check_map({"--notes", "--select", "monster-stuck,target-missing"}));
    }

    /// Both faults are behind a wall. The exit is before it.
    static Hall with_faults_behind(bool has_doorway) {
        return Hall()
            .wall(has_doorway)
            .point("monster_zombie origin=1500_0_-40")
            .across("trigger_teleport target=gone", 1800);
    }
};

TEST_F(WeightsInAHall, FaultsInASealedRoomAreNotes) {
    EXPECT_THAT(found_in(with_faults_behind(true).across("trigger_once target=end", 300)),
                UnorderedElementsAre("warning monster-stuck", "warning target-missing"));
    EXPECT_THAT(found_in(with_faults_behind(false).across("trigger_once target=end", 300)),
                UnorderedElementsAre("note monster-stuck", "note target-missing"));
}

TEST_F(WeightsInAHall, FaultsThatOnlyAFlierGetsToStayWarnings) {
    EXPECT_THAT(found_in(Hall()
                             .ledge(500)
                             .point("monster_zombie origin=1500_0_460")
                             .brushes("trigger_teleport target=gone", {{1800, -128, 500}, {1816, 128, 700}})
                             .across("trigger_once target=end", 300)),
                UnorderedElementsAre("warning monster-stuck", "warning target-missing"));
}

TEST_F(WeightsInAHall, ACameraShowsASealedRoom) {
    EXPECT_THAT(found_in(with_faults_behind(false)
                             .across("trigger_once target=end", 300)
                             .point("trigger_camera targetname=end origin=1400_0_64")),
                Contains("warning monster-stuck"));
}

TEST_F(WeightsInAHall, NothingGetsMilderBehindABlockedWay) {
    EXPECT_THAT(found_in(with_faults_behind(false)),
                UnorderedElementsAre("warning monster-stuck", "warning target-missing"));
    EXPECT_THAT(found_in(with_faults_behind(false).across("trigger_changelevel map=back", 300)),
                UnorderedElementsAre("warning monster-stuck", "warning target-missing"));
}

TEST_F(MapTest, TheCaseOfOneFolderIsOneFindingForAllMaps) {
    for (const std::string name : {"a", "b"}) {
        put("sound/Mine/" + name + ".wav");
        put("maps/" + name + ".bsp",
            build_bsp({entities_of({"ambient_generic health=10 message=mine/" + name + ".wav"})}));
        put("maps/" + name + ".res", "sound/mine/" + name + ".wav\n");
    }
    const std::vector<Found> findings = check({"maps", "--select", "file-case"});
    EXPECT_EQ(findings.size(), 1);
    EXPECT_THAT(texts(findings), AllOf(HasSubstr("a.wav"), HasSubstr("b.wav")));
}

} // namespace
} // namespace maplint::test
