#include "tests/support/hall.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

constexpr const char* cannot = "error exit-unreachable";
constexpr const char* probably_cannot = "warning exit-unreachable";
constexpr const char* has_pit = "warning pit-no-way-out";

struct HallCase {
    std::string name;
    Hall hall;
    std::string expected;
    std::string words;            ///< Of the findings, or of the route when there are none.
    std::string verdict = "ends"; ///< Or the start of it, unless the map is blocked.
};

Hall with_door(const std::string& keys = "targetname=door") {
    return Hall().wall().in_doorway("func_door angles=-90_0_0 " + keys);
}

std::vector<HallCase> door_cases() {
    return {
        {"open_hall", Hall(), "", "1. Touch trigger_once"},
        {"door_for_anyone", with_door(""), "", "1. Touch trigger_once"},
        {"named_door_to_use", with_door("targetname=door spawnflags=256"), "", ""},
        {"door_that_starts_open", with_door("targetname=door spawnflags=1"), "", ""},
        {"door_without_a_button", with_door(), cannot, "nothing fires func_door \"door\""},
        {"door_with_a_wrong_name", with_door().switch_at("func_button target=dor", 500), cannot,
         "fires \"dor\""},
        {"door_by_wildcard", with_door().switch_at("func_button target=do*", 500), "", "opens \"door\""},
        {"door_that_is_removed", with_door().across("trigger_once killtarget=door", 500), "",
         "opens \"door\""},
        {"door_with_a_dead_master",
         with_door("master=lock")
             .point("multisource targetname=lock")
             .point("trigger_relay targetname=key target=lock"),
         cannot, "\"key\""},
        {"door_by_a_new_target",
         with_door()
             .switch_at("func_button targetname=b", 500)
             .across("trigger_once target=change", 300)
             .point("trigger_changetarget targetname=change target=b m_iszNewTarget=door"),
         "", "opens \"door\""},
        {"swinging_door",
         Hall().wall().brushes("func_door_rotating targetname=door distance=90 origin=1040_-48_0",
                               {{-8, 0, 0}, {8, 96, 96}}),
         cannot, "\"door\""},
        {"wall_in_the_doorway", Hall().wall().in_doorway("func_wall"), cannot,
         "func_wall at 1040 0 48 is in the way"},
        {"illusion_in_the_doorway", Hall().wall().in_doorway("func_illusionary"), "", ""},
        {"wall_that_toggles",
         Hall().wall().in_doorway("func_wall_toggle targetname=w").switch_at("func_button target=w", 500), "",
         "opens \"w\""},
        {"wall_that_never_toggles", Hall().wall().in_doorway("func_wall_toggle targetname=w"), cannot,
         "\"w\""},
        {"boards", Hall().wall().in_doorway("func_breakable health=20"), "", "Break func_breakable"},
        {"boards_only_for_a_trigger",
         Hall().wall().in_doorway("func_breakable targetname=boards spawnflags=1"), cannot, "\"boards\""},
        {"no_doorway", Hall().wall(false), cannot, "no opening leads there"},
        {"door_by_a_monsters_trigger",
         with_door()
             .brushes("trigger_once spawnflags=1 target=door", {{1200, -64, 0}, {1264, 64, 64}})
             .point("monster_zombie origin=1300_0_1"),
         "", ""},
        {"door_by_a_crushed_monster",
         with_door()
             .brushes("trigger_hurt dmg=100", {{1200, -64, 0}, {1264, 64, 64}})
             .point("monster_zombie origin=1232_0_1 TriggerCondition=4 TriggerTarget=door"),
         "", ""},
        {"door_by_a_sealed_monster",
         with_door().point("monster_zombie origin=1500_0_1 TriggerCondition=4 TriggerTarget=door"), cannot,
         "players cannot get to monster_zombie"},
        {"sealed_monsters_may_fight",
         with_door()
             .point("monster_zombie origin=1500_0_1 TriggerCondition=4 TriggerTarget=door")
             .point("monster_barney origin=1600_0_1"),
         probably_cannot, ""},
        {"door_by_an_animation",
         with_door()
             .point("trigger_relay targetname=scan target=door origin=500_0_40")
             .point("scripted_sequence m_iszPlay=scan origin=500_0_0"),
         "", ""},
        {"door_by_a_spawn_point",
         with_door().point("info_player_deathmatch origin=128_0_37 spawnflags=32 target=door"), "", ""},
        {"door_by_a_key_item", with_door().point("item_security origin=500_0_8 target=door"), "",
         "Take item_security"},
        {"door_by_a_script",
         with_door().script("void Open() { g_EntityFuncs.FireTargets(\"door\", null, null, USE_ON); }"), "",
         "a script"},
        {"script_for_another_door",
         with_door().script("void Open() { g_EntityFuncs.FireTargets(\"hatch\", null, null, USE_ON); }"),
         cannot, ""},
        {"script_that_moves_players",
         with_door().script("void Move(CBasePlayer@ p) { g_EntityFuncs.SetOrigin(p, Vector(1200, 0, 37)); }"),
         probably_cannot, ""},
        {"door_for_the_map_before", with_door().point("info_landmark targetname=here"), probably_cannot, ""},
        {"script_that_is_absent", with_door().cfg("map_script gone"), "", "not known", "unknown"},
        {"script_that_may_end_it", with_door().script("void End() { g_EngineFuncs.ChangeLevel(\"next\"); }"),
         "", "not known", "unknown"},
        {"door_by_an_unknown_class", with_door().point("my_lever origin=500_0_40 opens=door"), "", ""},
    };
}

std::vector<HallCase> moving_cases() {
    const Bounds against_the_ledge{{896, -64, 0}, {1024, 64, 16}};
    const Bounds in_the_ditch{{512, -128, -300}, {1280, 128, -8}};
    const auto teleport = [](const std::string& keys) {
        return Hall()
            .wall(false)
            .across("trigger_teleport target=there " + keys, 900)
            .point("info_teleport_destination targetname=there origin=1200_0_1");
    };
    const auto chasm = [] { return Hall().ditch(512, 1280, 900); };
    const auto ferry = [&](const std::string& train, const std::string& stop,
                           const std::string& way_back = "") {
        return chasm()
            .brushes(train + " target=a", {{-64, -64, -16}, {64, 64, 0}})
            .point(stop + " targetname=a target=b origin=576_0_-8")
            .point(stop + " targetname=b origin=1216_0_-8 " + way_back);
    };
    return {
        {"low_ledge", Hall().ledge(60).cfg("mp_disable_autoclimb 1"), "", ""},
        {"ledge_to_climb", Hall().ledge(110), "", ""},
        {"ledge_without_climbing", Hall().ledge(110).cfg("mp_disable_autoclimb 1"), "note exit-unreachable",
         "stand on each other"},
        {"high_ledge", Hall().ledge(400), probably_cannot, "400 units up"},
        {"high_ledge_in_low_gravity", Hall().ledge(400).cfg("sv_gravity 100"), "", ""},
        {"high_ledge_after_a_gravity_trigger", Hall().ledge(400).across("trigger_gravity gravity=0.1", 500),
         "", ""},
        {"high_ledge_with_a_gauss", Hall().ledge(400).cfg("weapon_gauss"), "note exit-unreachable", ""},
        {"ladder", Hall().ledge(400).brushes("func_ladder", {{1020, -16, 0}, {1024, 16, 400}}), "", ""},
        {"ladder_that_ends_early",
         Hall().ledge(600).brushes("func_ladder", {{1020, -16, 0}, {1024, 16, 200}}), probably_cannot,
         "units up"},
        {"crate", Hall().ledge(220).brushes("func_pushable", {{300, -32, 0}, {364, 32, 112}}), "",
         "Push func_pushable"},
        {"platform", Hall().ledge(400).brushes("func_plat height=384", against_the_ledge.moved(up(384))), "",
         "Touch func_plat at 960 0 392, and ride it"},
        {"lift_without_a_button",
         Hall().ledge(400).brushes("func_door targetname=lift angles=-90_0_0 lip=-370", against_the_ledge),
         probably_cannot, "\"lift\""},
        {"updraft", Hall().ledge(400).brushes("trigger_push speed=1000 angles=-90_0_0", against_the_ledge),
         "", "trigger_push"},
        {"updraft_that_stays_off",
         Hall().ledge(400).brushes("trigger_push targetname=fan spawnflags=2 speed=1000 angles=-90_0_0",
                                   against_the_ledge),
         probably_cannot, "\"fan\""},
        {"chasm", chasm(), probably_cannot, "a gap of 768 units"},
        {"chasm_with_a_bridge", chasm().brushes("func_wall", {{512, -32, -16}, {1280, 32, 0}}), "", ""},
        {"bridge_that_appears",
         chasm()
             .brushes("func_wall_toggle targetname=b spawnflags=1", {{512, -32, -16}, {1280, 32, 0}})
             .switch_at("func_button target=b", 300),
         "", "Use func_button"},
        {"bridge_that_never_appears",
         chasm().brushes("func_wall_toggle targetname=b spawnflags=1", {{512, -32, -16}, {1280, 32, 0}}),
         probably_cannot, "\"b\""},
        {"long_jump_on_the_way", Hall().ditch(512, 1000, 900).point("item_longjump origin=300_0_8"), "",
         "Take item_longjump"},
        {"long_jump_on_the_far_side", Hall().ditch(512, 1000, 900).point("item_longjump origin=1500_0_8"),
         probably_cannot, "gap"},
        {"pool", Hall().ditch(512, 1280, 300).brushes("func_water skin=-3", in_the_ditch), "", ""},
        {"train", ferry("func_train", "path_corner", "target=a"), "", "Ride func_train"},
        {"train_that_has_gone_as_the_map_loads", ferry("func_train", "path_corner"), probably_cannot,
         "a gap"},
        {"train_to_drive", ferry("func_tracktrain", "path_track"), "", "func_tracktrain"},
        {"train_that_nobody_may_drive", ferry("func_tracktrain targetname=tram spawnflags=2", "path_track"),
         probably_cannot, "\"tram\""},
        {"teleport", teleport(""), "", "Touch trigger_teleport"},
        {"teleport_for_monsters", teleport("spawnflags=3"), cannot, "has the flag No clients (2)"},
        {"teleport_that_stays_off", teleport("targetname=t teleport_start_inactive=1"), cannot,
         "nothing fires trigger_teleport"},
        {"teleport_that_comes_on",
         teleport("targetname=t teleport_start_inactive=1").switch_at("func_button target=t", 300), "",
         "Use func_button"},
        {"moved_by_a_respawn",
         Hall()
             .wall(false)
             .across("trigger_once target=on", 500)
             .point("info_player_deathmatch targetname=on spawnflags=2 origin=1200_0_37")
             .point("trigger_respawn targetname=on"),
         "", "Respawn at"},
        {"moved_only_by_dying",
         Hall()
             .wall(false)
             .across("trigger_once target=on", 500)
             .point("info_player_deathmatch targetname=on spawnflags=2 origin=1200_0_37"),
         probably_cannot, ""},
        {"target_across_the_chasm", chasm().switch_at("func_button health=1 target=end", 1800), "",
         "Shoot func_button"},
        {"only_the_way_back_works", with_door().across("trigger_changelevel map=back", 300),
         "note exit-unreachable", "another does not: nothing fires func_door"},
        {"no_detour_in_the_route",
         Hall()
             .switch_at("func_breakable", 200)
             .brushes("func_pushable", {{300, -32, 0}, {364, 32, 64}})
             .brushes("func_plat height=64", {{500, -64, 64}, {628, 64, 80}}),
         "", "1. Touch trigger_once"},
        {"exit_closed_by_the_cfg",
         Hall().across("trigger_changelevel map=back", 300).cfg("nomaptrans back").ledge(400),
         probably_cannot, ""},
    };
}

std::vector<HallCase> counting_cases() {
    const auto counter = [](const std::string& keys) {
        return with_door().point("game_counter targetname=n target=door " + keys);
    };
    const std::string both = std::string(cannot) + ",warning counter-short";
    return {
        {"three_boxes",
         counter("health=3")
             .switch_at("func_breakable target=n", 200)
             .switch_at("func_breakable target=n", 400)
             .switch_at("func_breakable target=n", 600),
         "", "Break 3 func_breakable"},
        {"two_boxes_of_three",
         counter("health=3")
             .switch_at("func_breakable target=n", 200)
             .switch_at("func_breakable target=n", 400),
         both, "only 2 times"},
        {"counter_with_a_head_start", counter("health=3 frags=2").switch_at("func_breakable target=n", 200),
         "", ""},
        {"counted_twice_by_a_manager",
         counter("health=2")
             .across("trigger_once target=m", 200)
             .point("multi_manager targetname=m n=0 n#1=1"),
         "", ""},
        {"counted_by_a_loop",
         counter("health=500")
             .across("trigger_once target=m", 200)
             .point("multi_manager targetname=m n=0 m=1"),
         "", ""},
        {"endless_maker",
         counter("health=50")
             .point("squadmaker monstertype=monster_zombie monstercount=-1 spawnflags=1 trigger_condition=4 "
                    "trigger_target=n origin=500_0_1"),
         "", "Kill each monster_zombie"},
        {"counter_set_by_another",
         counter("health=9")
             .across("trigger_once target=n", 200)
             .across("trigger_once target=s", 300)
             .point("game_counter_set targetname=s target=n frags=9"),
         "", ""},
        {"third_box_behind_the_door",
         counter("health=2")
             .switch_at("func_breakable target=n", 200)
             .switch_at("func_breakable target=n", 1500),
         cannot, "players cannot get to func_breakable"},
        {"side_counter",
         Hall()
             .point("trigger_counter targetname=n count=5 target=lamp")
             .point("light targetname=lamp")
             .across("trigger_once target=n", 200),
         "warning counter-short", "5 times"},
        {"last_spawn_point_removed", Hall().across("trigger_once killtarget=first", 500),
         "warning spawn-all-off", "removes"},
        {"last_spawn_point_removed_in_survival",
         Hall().across("trigger_once killtarget=first", 500).cfg("mp_survival_supported 1"), "", ""},
        {"last_spawn_point_removed_at_the_end",
         Hall().across("trigger_once killtarget=first target=end", 500), "", ""},
        {"trigger_before_its_key",
         with_door("targetname=door master=lock")
             .point("multisource targetname=lock")
             .across("trigger_once target=door", 300)
             .switch_at("func_button target=lock", 700),
         "warning one-use-wasted", "still locked"},
    };
}

std::vector<HallCase> class_cases() {
    const auto ledge = [] { return Hall().ledge(400); };
    const auto removing = [](const std::string& name) { return "trigger_auto killtarget=" + name; };
    const Hall glass = with_door().brushes("func_wall rendermode=2", {{0, -128, 300}, {1024, 128, 316}});
    const Hall planks = with_door().brushes("func_wall", {{0, -128, 300}, {1024, 128, 316}});
    const Hall duct = with_door()
                          .block(0, 900, 250, 266)
                          .block(916, 1024, 250, 266)
                          .brushes("func_breakable target=door", {{480, -8, 400}, {496, 8, 416}});
    const std::string watcher = "monster_barney origin=500_0_500 TriggerTarget=door TriggerCondition=";
    return {
        {"button_removed_at_the_start",
         with_door().switch_at("func_button targetname=b target=door", 500).point(removing("b")), cannot,
         "trigger_auto removes func_button \"b\""},
        {"light_control_is_no_button", with_door().point("global_light_control origin=500_0_40 target=door"),
         cannot, "global_light_control"},
        {"door_removed_at_the_start", with_door().point(removing("door")), "", "1. Touch trigger_once"},
        {"door_that_obeys_is_sent_off",
         with_door("targetname=door m_iObeyTriggerMode=1")
             .switch_at("func_button target=r", 500)
             .point("trigger_relay targetname=r target=door"),
         cannot, "only ever sent Off"},
        {"door_that_does_not_obey_is_sent_off",
         with_door().switch_at("func_button target=r", 500).point("trigger_relay targetname=r target=door"),
         "", "opens \"door\""},
        {"global_that_a_button_sets",
         with_door("master=lock")
             .point("multisource targetname=lock globalstate=g")
             .point("env_global targetname=set globalstate=g triggermode=1")
             .switch_at("func_button target=set", 500),
         "", "1. Use func_button"},
        {"global_of_another_map", with_door("master=lock").point("multisource targetname=lock globalstate=g"),
         "", "1. Touch"},
        {"monster_sees_through_glass", Hall(glass).point(watcher + "10"), "", "Be noticed by monster_barney"},
        {"monster_sees_through_no_planks", Hall(planks).point(watcher + "10"), probably_cannot,
         "monster_barney"},
        {"monster_hears_through_planks", Hall(planks).point(watcher + "8"), "",
         "Be noticed by monster_barney"},
        {"target_behind_a_duct", Hall(duct).cfg("weapon_crowbar"), probably_cannot, "func_breakable"},
        {"grenade_through_a_duct", Hall(duct).cfg("weapon_handgrenade"), "", "Shoot func_breakable"},
        {"shells_around_a_target",
         with_door()
             .brushes("func_breakable target=door", {{492, -8, 692}, {508, 8, 708}})
             .brushes("func_breakable", {{484, -16, 684}, {516, 16, 716}})
             .brushes("func_breakable", {{476, -24, 676}, {524, 24, 724}}),
         "", "opens \"door\""},
        {"pushable_is_shot",
         with_door().brushes("func_pushable spawnflags=128 target=door", {{500, -16, 700}, {532, 16, 732}}),
         "", "Shoot func_pushable"},
        {"door_with_a_skin", with_door("targetname=door skin=1"), "", "1. Touch"},
        {"clip_blocks", Hall().wall().in_doorway("func_clip targetname=clip"), cannot, "func_clip"},
        {"clip_for_monsters", Hall().wall().in_doorway("func_clip spawnflags=12"), "", "1. Touch"},
        {"passable_wall_is_a_ladder",
         ledge().brushes("func_rotating spawnflags=64 skin=-16", {{1020, -16, 0}, {1024, 16, 400}}), "",
         "1. Touch"},
        {"gravity_of_one_player",
         ledge()
             .across("trigger_once target=g", 300)
             .point("trigger_changevalue targetname=g target=!activator m_iszValueName=gravity "
                    "m_iszNewValue=0.1"),
         "", "2. Touch"},
        {"gravity_by_an_effect",
         ledge().across("trigger_once target=g", 300).point("trigger_effect targetname=g effect_gravity=10"),
         "", "2. Touch"},
        {"sequence_without_its_monster",
         with_door()
             .switch_at("func_button target=s", 500)
             .point("scripted_sequence targetname=s m_iszEntity=nobody target=door"),
         cannot, "\"nobody\""},
        {"trigger_for_monsters_with_one",
         with_door()
             .across("trigger_once target=door spawnflags=3", 500)
             .point("monster_zombie origin=900_0_1"),
         "", ""},
        {"trigger_for_monsters_with_none", with_door().across("trigger_once target=door spawnflags=3", 500),
         cannot, "nothing else that can"},
        {"track_switch_without_its_train",
         with_door()
             .switch_at("func_trackchange targetname=s train=none toptrack=a", 500)
             .switch_at("func_button target=s", 300)
             .point("path_track targetname=a message=door"),
         cannot, ""},
        {"teleport_into_a_wall_with_a_trigger",
         Hall()
             .across("trigger_teleport target=there", 300)
             .block(1000, 2048, 0, 768)
             .point("info_teleport_destination targetname=there origin=1500_0_100")
             .brushes("trigger_once target=end", {{1490, -8, 100}, {1510, 8, 120}}),
         "", "2. Touch trigger_once"},
        {"box_of_a_scripts_class",
         with_door().point("trigger_once_mp target=door minhullsize=500_-128_0 maxhullsize=516_128_96"), "",
         "1. Touch trigger_once_mp"},
    };
}

std::vector<HallCase> pit_cases() {
    const auto ditch = [](double depth) { return Hall().ditch(512, 640, depth); };
    const Bounds bottom{{512, -128, -300}, {640, 128, -280}};
    return {
        {"pit", ditch(300), has_pit, "falls 300 units"},
        {"two_pits", ditch(300).ditch(1200, 1328, 200), std::string(has_pit) + "," + has_pit,
         "falls 200 units"},
        {"fall_that_kills", ditch(700), "", ""},
        {"fall_that_the_cfg_softens", ditch(700).cfg("mp_falldamage 0"), has_pit, ""},
        {"pit_with_a_ladder", ditch(300).brushes("func_ladder", {{636, -16, -300}, {640, 16, 0}}), "", ""},
        {"pit_with_a_teleport", ditch(300).brushes("trigger_teleport target=first", bottom), "", ""},
        {"pit_of_lava", ditch(300).brushes("func_water skin=-5", bottom), "", ""},
        {"pit_with_a_fan", ditch(300).brushes("trigger_push speed=1000 angles=-90_0_0", bottom), "", ""},
        {"pit_with_a_battery", ditch(300).point("item_battery origin=576_0_-290"), has_pit, ""},
        {"pit_with_a_grapple", ditch(300).cfg("weapon_grapple"), "", ""},
        {"pit_with_a_grate", ditch(300).brushes("func_wall", {{512, -128, -8}, {640, 128, 0}}), "", ""},
        {"pit_behind_the_exit", ditch(300).across("trigger_changelevel map=next", 300), "", ""},
        {"pit_on_a_ledge_that_nobody_gets_to",
         Hall().across("trigger_once target=end", 300).block(1024, 1200, 0, 400), "", ""},
    };
}

class SecondCourse : public MapTest, public testing::WithParamInterface<HallCase> {};

TEST_P(SecondCourse, GivesItsExpectedResult) {
    GetParam().hall.write();
    const std::vector<Found> findings = check_map({"--notes", "--select", play_rules});
    const Ran route = run({"route", "maps/m.bsp"});
    EXPECT_THAT(kinds(findings), testing::UnorderedElementsAreArray(split(GetParam().expected, ',')))
        << texts(findings) << route.out;
    EXPECT_THAT(findings.empty() ? route.out : texts(findings), HasSubstr(GetParam().words));
    EXPECT_EQ(route.status,
              contains(GetParam().expected, cannot) || contains(GetParam().expected, probably_cannot) ? 1
                                                                                                      : 0);
    EXPECT_THAT(verdict_of(), testing::StartsWith(route.status == 1 ? "blocked" : GetParam().verdict));
}

std::string hall_case_name(const testing::TestParamInfo<HallCase>& info) {
    return info.param.name;
}

INSTANTIATE_TEST_SUITE_P(Doors, SecondCourse, testing::ValuesIn(door_cases()), hall_case_name);
INSTANTIATE_TEST_SUITE_P(Moving, SecondCourse, testing::ValuesIn(moving_cases()), hall_case_name);
INSTANTIATE_TEST_SUITE_P(Counting, SecondCourse, testing::ValuesIn(counting_cases()), hall_case_name);
INSTANTIATE_TEST_SUITE_P(Classes, SecondCourse, testing::ValuesIn(class_cases()), hall_case_name);
INSTANTIATE_TEST_SUITE_P(Pits, SecondCourse, testing::ValuesIn(pit_cases()), hall_case_name);

} // namespace
} // namespace maplint::test
