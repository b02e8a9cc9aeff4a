#include "tests/support/rule_case.h"

#include <fmt/core.h>

// The older rules, where Half-Life and its mods differ from Sven Co-op.
namespace maplint::test {
namespace {

std::vector<RuleCase> other_game_cases() {
    const Keys::value_type life = for_game("valve");
    const Keys::value_type strike = for_game("cstrike");
    const auto sound = [&](const std::string& name, const std::string& bytes) {
        return Keys{life, {"sound/" + name, bytes}};
    };
    const auto wave_with = [](std::size_t offset, std::int16_t value) {
        return Packer{build_wave()}.put_at(offset, value).bytes;
    };
    std::string manager = "multi_manager targetname=all";
    for (int number = 0; number < 17; ++number) {
        manager += fmt::format(" all#{}=1", number);
    }
    return {
        {"a_catch", {a_catch("watch=nothing")}, "error class-unknown", "runs no scripts", {life}},
        {"a_class_of_sven",
         {"squadmaker targetname=s", "func_button target=s"},
         "warning class-unknown",
         "is a class of Sven Co-op, and not of Half-Life",
         {life}},
        {"a_class_of_half_life",
         {"weapon_crowbar"},
         "warning class-unknown",
         "of Half-Life, and not of Counter-Strike",
         {strike}},
        {"its_own_class", {"armoury_entity", "env_fog", "info_compile_parameters"}, "", "", {strike}},
        {"a_class_of_opposing_force", {"monster_otis", "env_rope"}, "", "", {for_game("gearbox")}},
        {"a_mod_without_its_fgd", {"monster_own"}, "", "", {for_game("mymod")}},
        {"no_wildcards",
         {"trigger_teleport model=*1 target=door*", "info_target targetname=door1"},
         "warning target-missing",
         "",
         {life}},
        {"no_cfg", {}, "", "", {life, {"maps/m.cfg", "starthelth 5\nmap_script gone\n"}}},
        {"a_model_that_is_ignored",
         {"monster_barney model=models/gone.mdl"},
         "note file-missing",
         "maybe this class does not read",
         {life}},
        {"an_absent_model",
         {"cycler model=models/gone.mdl"},
         "error file-missing",
         "stops as it loads",
         {life}},
        {"one_that_may_be_packed",
         {"cycler model=models/gone.mdl"},
         "warning file-missing",
         "pak0.pak",
         {life, {"pak0.pak", "PACK"}}},
        {"a_blank_sky", {"worldspawn skyname=\t"}, "", "", {life}},
        {"a_plain_wave",
         {"ambient_generic message=a.wav"},
         "note res-entry-missing",
         "sends by itself",
         sound("a.wav", build_wave())},
        {"stereo",
         {"ambient_generic message=a.wav"},
         "warning file-damaged, note res-entry-missing",
         "only mono",
         sound("a.wav", wave_with(22, 2))},
        {"packed",
         {"ambient_generic message=a.wav"},
         "warning file-damaged, note res-entry-missing",
         "",
         sound("a.wav", wave_with(20, 2))},
        {"bits_24",
         {"ambient_generic message=a.wav"},
         "warning file-damaged, note res-entry-missing",
         "",
         sound("a.wav", wave_with(34, 24))},
        {"an_mp3",
         {"ambient_generic message=a.wav"},
         "warning file-damaged, note res-entry-missing",
         "",
         sound("a.wav", "ID3 and so on")},
        {"two_dots",
         {"ambient_generic message=a.b.wav"},
         "warning path-malformed, note res-entry-missing",
         "second dot",
         sound("a.b.wav", build_wave())},
        {"an_entry_that_is_not_sent",
         {},
         "note res-entry-invalid",
         "three letters",
         {life, map_res("sound/a.flac\n")}},
        {"seventeen_targets", {manager}, "warning limit-exceeded", "only 16", {life}},
        {"an_actor_from_before",
         {"worldspawn", "info_player_start origin=0_0_60", "info_landmark targetname=a",
          "scripted_sequence m_iszEntity=guard"},
         "note target-missing",
         "map before",
         {life}},
    };
}

INSTANTIATE_TEST_SUITE_P(OtherGames, Rules,
                         with_only("class-unknown, target-missing, watch-missing, script-not-loaded, "
                                   "script-missing, setting-unknown, file-missing, "
                                   "file-damaged, path-malformed, res-entry-missing, res-entry-invalid, "
                                   "limit-exceeded, exit-missing, pit-no-way-out",
                                   other_game_cases()),
                         case_name);

class OtherGame : public MapTest {
public:
    static Strings found(const std::string& game, const std::string& rules) {
        return kinds(check_map({"--mod", game, "--select", rules}));
    }
};

TEST_F(OtherGame, NeedsEveryWadUnlessAllTexturesAreInside) {
    const std::string rules = "file-missing,texture-missing";
    put("used.wad", build_wad({"brick"}));
    put_map({"worldspawn wad=used.wad;spare.wad;tempdecal.wad"}, {.wad_textures = {"brick"}});
    EXPECT_THAT(found("svencoop", rules), IsEmpty());
    EXPECT_THAT(found("valve", rules), ElementsAre("error file-missing"));
    put("spare.wad", build_wad({}));
    EXPECT_EQ(sync_map({"--mod", "valve"}).status, 0);
    EXPECT_EQ(contents("maps/m.res"), "spare.wad\nused.wad\n");

    put_map({"worldspawn wad=used.wad"}, {.wad_textures = {"stone"}});
    EXPECT_THAT(found("valve", rules), ElementsAre("error texture-missing"));
    put_map({"worldspawn wad=gone.wad"}, {.embedded_textures = {"brick"}});
    EXPECT_THAT(found("valve", rules), IsEmpty());
}

TEST_F(OtherGame, LoadsVersion29) {
    put_map({});
    put("maps/m.bsp", Packer{contents("maps/m.bsp")}.put_at(0, std::int32_t{29}).bytes);
    EXPECT_THAT(found("valve", "bsp-damaged,syntax"), IsEmpty());
    EXPECT_THAT(run({"check", "maps/m.bsp"}).err, HasSubstr("Sven Co-op uses BSP version 30"));
}

/// The most of each kind with which ReHLDS loaded a map. With one more it stopped.
struct Room {
    std::string game;
    std::string form; ///< With {} for a number.
    int most = 0;
};

TEST_F(OtherGame, HasTheRoomThatTheEngineHas) {
    const std::string wall = "func_wall model=*{}";
    const std::string sound = "ambient_generic message=m/{}.wav";
    const std::string point = "info_target targetname=a{}";
    // The world, a spawn point and an end come before these entities.
    for (const auto& [game, form, most] : std::vector<Room>{{"valve", wall, 429},
                                                            {"valve", sound, 351},
                                                            {"valve", point, 1628 - 3},
                                                            {"cstrike", wall, 341},
                                                            {"cstrike", sound, 218},
                                                            {"cstrike", point, 2233 - 3},
                                                            {"gearbox", wall, 379},
                                                            {"gearbox", sound, 283}}) {
        for (const auto& [count, expected] : {std::pair(most / 3, ""),
                                              {most, "warning limit-exceeded"},
                                              {most + 1, "error limit-exceeded"}}) {
            Strings forms;
            for (int number = 1; number <= count; ++number) {
                forms.push_back(fmt::format(fmt::runtime(form), number));
            }
            put_map(forms);
            EXPECT_THAT(found(game, "limit-exceeded"), testing::ElementsAreArray(split(expected, ',')))
                << game << " " << form << " " << count;
        }
    }
}

TEST_F(OtherGame, MonstersFillTheTablesToo) {
    put_map({"monster_nihilanth", "monster_bigmomma", "monster_gargantua", "monster_alien_grunt",
             "monster_bullchicken", "monster_houndeye", "monster_tentacle", "monster_alien_controller",
             "monster_zombie", "monster_ichthyosaur", "monster_osprey", "monster_alien_slave",
             "monster_headcrab", "monster_human_grunt", "monstermaker monstertype=monster_sentry"});
    EXPECT_THAT(found("valve", "limit-exceeded"), ElementsAre("warning limit-exceeded"));
}

TEST_F(MapTest, AWadThatHalfLifeNeverSendsIsAnError) {
    for (const auto& [wad, expected] : Keys{{"my_xeno.wad", "error path-malformed"},
                                            {"newHalfLife.wad", "error path-malformed"},
                                            {"m.v2.wad", "error path-malformed"},
                                            {"xeno.wad", ""},
                                            {"xeno2.wad", ""}}) {
        put_map({"worldspawn wad=" + wad}, {.wad_textures = {"own"}});
        put(wad, build_wad({"own"}));
        EXPECT_THAT(kinds(check_map({"--mod", "valve", "--select", "path-malformed"})),
                    testing::ElementsAreArray(split(expected, ',')))
            << wad;
        EXPECT_THAT(kinds(check_map({"--select", "path-malformed"})), IsEmpty()) << wad;
    }
}

TEST_F(MapTest, WhatAPakHoldsIsStockAndNothingElse) {
    put("pak0.pak", build_pak({"models\\First.mdl"}));
    put("pak1.pak", build_pak({"models/second.mdl"}));
    put_map(
        {"cycler model=models/first.mdl", "cycler model=models/second.mdl", "cycler model=models/gone.mdl"});
    const Strings arguments{"--mod", "valve", "--select", "file-missing"};
    EXPECT_THAT(kinds(check_map(arguments)), ElementsAre("error file-missing"));
    EXPECT_THAT(texts(check_map(arguments)), HasSubstr("models/gone.mdl does not exist"));
    for (const int size : {-64, 128, 1 << 30}) {
        put("pak1.pak", Packer{build_pak({"models/second.mdl"})}.put_at(8, size).bytes);
        EXPECT_THAT(kinds(check_map(arguments)), ElementsAre("warning file-missing", "warning file-missing"))
            << size;
    }
}

} // namespace
} // namespace maplint::test
