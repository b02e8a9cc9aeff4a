#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> keys_cases() {
    const std::string script = R"(class T : ScriptBaseEntity { int m_iCount = 3;
        bool KeyValue(const string& in k, const string& in v) { if (k == "shot_count") { m_iCount = atoi(v); return true; } return BaseClass.KeyValue(k, v); } }
        void MapInit() { g_CustomEntityFuncs.RegisterCustomEntity("T", "thing"); })";
    return {
        {"clean",
         {a_catch("offset=-8 scantime=0.01 health=0 pitch=255 cooldown=.5 radius=1e3 $s_mine=a _tb_group=1")},
         ""},
        {"retired_key", {a_catch("teleport_cooldown=1")}, "warning key-unknown", "use \"cooldown\""},
        {"no_master", {a_catch("master=nobody")}, "warning key-unknown"},
        {"entvar_in_any_case", {a_catch("Target=catch")}, ""},
        {"unknown_flag", {a_catch("spawnflags=5")}, "warning flag-unknown", "includes 4"},
        {"key_twice", {a_catch("radius=500 radius=600")}, "warning key-duplicate", "only the last"},
        {"same_key_twice", {a_catch("radius=500 radius=500")}, ""},
        {"heals", {"trigger_hurt dmg=-10 style=32"}, ""},
        {"unassigned_type", {"trigger_hurt dmg=5 damagetype=2056"}, "warning flag-unknown", "2048"},
        {"near_miss", {"squadmaker monstercuont=5"}, "warning key-unknown", "monstercount", {game_fgd()}},
        {"near_miss_with_default", {"squadmaker monstercuont=1"}, "note key-unknown", "", {game_fgd()}},
        {"leftover_key_and_flag",
         {"trigger_relay colour=5 spawnflags=2"},
         "note key-unknown, note flag-unknown",
         "",
         {game_fgd()}},
        {"script_class_key",
         {"thing shot_cuont=5"},
         "warning key-unknown",
         "shot_count",
         {{"scripts/maps/fall_catch.as", script}}},
        {"ammunition_as_keys",
         {"weaponbox Rocket=2"},
         "",
         "",
         {{"sven-coop.fgd", "@PointClass = weaponbox [ rockets(integer) ]"}}},
        {"strays_are_one_note",
         {"squadmaker colour=1 weight=2", "trigger_relay colour=1", "trigger_relay colour=2"},
         "note key-unknown",
         "ignores 3 keys",
         {game_fgd()}},
        {"flags_that_only_grow",
         {"{\n\"classname\" \"func_door\"\n\"spawnflags\" \"1\"\n\"spawnflags\" \"33\"\n}"},
         "note key-duplicate"},
    };
}

INSTANTIATE_TEST_SUITE_P(Keys, Rules, with_only("key-unknown, flag-unknown, key-duplicate", keys_cases()),
                         case_name);

TEST_F(MapTest, ADoorsFireOnOpenIsALink) {
    put_map({"func_door model=*1 fireonopen=alram", "trigger_relay targetname=alarm"});
    EXPECT_THAT(texts(check_map({"--select", "target-missing"})), HasSubstr("did you mean \"alarm\""));
}

TEST_F(MapTest, SvenCoopHasTheClassesOfItsProjectiles) {
    put(game_fgd().first, game_fgd().second);
    put_map({"trigger_createentity m_iszCrtEntChildClass=rpg_rocket", "squadmaker monstertype=hvr_rocket"});
    EXPECT_THAT(check_map({"--notes", "--select", "class-unknown"}), IsEmpty());
}

TEST_F(MapTest, AScriptsMonsterHasTheKeysOfEveryMonster) {
    for (const std::string classname : {"monster_own", "npc_own"}) {
        put("scripts/maps/fall_catch.as", "class Own : ScriptBaseMonsterEntity {}\nvoid MapInit() { "
                                          "g_CustomEntityFuncs.RegisterCustomEntity(\"Own\", \"" +
                                              classname + "\"); }");
        put_map({classname + " TriggerCondition=4 TriggerTarget=alram wings=2",
                 "trigger_relay targetname=alarm"});
        const std::vector<Found> findings = check_map({"--notes", "--select", "key-unknown,target-missing"});
        EXPECT_THAT(kinds(findings), UnorderedElementsAre("warning target-missing", "note key-unknown"))
            << texts(findings);
    }
}

} // namespace
} // namespace maplint::test
