#include "tests/support/rule_case.h"

// What running engines have shown. Group "engine" of tests/faults has more.
namespace maplint::test {
namespace {

std::vector<RuleCase> engine_cases() {
    const std::string start = "trigger_auto target=e";
    const std::string walk = "scripted_sequence m_iszEntity=";
    const std::string wave = build_wave(0, 4'001);
    return {
        {"sunk_18", {"monster_zombie origin=0_0_-18"}, ""},
        {"sunk_19", {"monster_zombie origin=0_0_-19"}, "warning monster-stuck"},
        {"monsters_side_by_side", {"monster_zombie origin=0_0_0", "monster_zombie origin=30_0_0"}, ""},
        {"monster_hidden_in_a_crate",
         {"monster_zombie origin=0_0_0", "func_breakable model=*1 origin=0_0_40"},
         ""},
        {"health_kit_over_the_pit", {"item_healthkit origin=400_0_128"}, "warning item-lost"},
        {"scenery_over_the_pit", {"item_generic origin=400_0_128"}, "warning item-lost"},
        {"scenery_that_hovers", {"item_generic origin=400_0_128 movetype=5"}, ""},
        {"world_item_over_the_pit", {"world_items origin=400_0_128 type=44"}, "warning item-lost"},
        {"cycler_without_a_model", {"cycler"}, "warning key-required"},
        {"osprey_without_a_path", {"monster_osprey"}, "warning key-required", "no path"},
        {"maker_with_a_model", {"squadmaker monstertype=monster_generic new_model=models/barney.mdl"}, ""},
        {"actor_in_reach", {walk + "monster_zombie m_flRadius=300", "monster_zombie origin=200_0_0"}, ""},
        {"actor_out_of_reach",
         {walk + "monster_zombie m_flRadius=64", "monster_zombie origin=200_0_0"},
         "warning target-missing",
         "200 units away"},
        {"actor_that_follows_players",
         {walk + "monster_scientist m_flRadius=64", "monster_scientist origin=200_0_0"},
         "note target-missing"},
        {"loud_train",
         {"func_train model=*1 volume=10 movesnd=1"},
         "warning value-out-of-range",
         "louder than 1"},
        {"loud_train_without_a_sound", {"func_train model=*1 volume=10"}, "note value-out-of-range"},
        {"longest_text", {"game_text targetname=e message=" + std::string(511, 'a'), start}, ""},
        {"text_too_long",
         {"game_text targetname=e message=" + std::string(750, 'a'), start},
         "warning value-out-of-range",
         "750 bytes"},
        {"known_decal", {"infodecal texture={Blood"}, "", "", {{"decals.wad", build_wad({"{blood"})}}},
        {"unknown_decal",
         {"infodecal texture={blod"},
         "warning texture-invalid",
         "decals.wad",
         {{"decals.wad", build_wad({"{blood"})}}},
        {"decal_without_its_wad", {"infodecal texture={blod"}, ""},
        {"play_once_without_a_name",
         {"ambient_generic health=10 message=stock.wav playmode=1"},
         "note sound-silent",
         "Play Once"},
        {"user_only_without_a_name",
         {"ambient_generic health=10 message=stock.wav spawnflags=64"},
         "note sound-silent",
         "User Only"},
        {"wave_cut_short",
         {"ambient_generic health=10 message=a.wav"},
         "warning file-damaged",
         "cut short",
         {{"sound/a.wav", wave.substr(0, 2'000)}}},
        {"wave_a_little_short",
         {"ambient_generic health=10 message=a.wav"},
         "",
         "",
         {{"sound/a.wav", wave.substr(0, wave.size() - 40)}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Engine, Rules,
                         with_only("monster-stuck, item-lost, key-required, target-missing, "
                                   "value-out-of-range, texture-invalid, sound-silent, file-damaged",
                                   engine_cases()),
                         case_name);

TEST_F(MapTest, ASequenceFileCountsUnderItsStoredName) {
    Packer model{build_model({.sequence_groups = 2})};
    model.put_at(176, static_cast<std::int32_t>(model.bytes.size()))
        .zeros(104 + 32)
        .text("models\\old01.mdl", 72);
    put("models/new.mdl", model.bytes);
    put_map({"item_generic model=models/new.mdl"});
    EXPECT_THAT(kinds(check_map({"--select", "file-missing"})), ElementsAre("error file-missing"));
    put("models/old01.mdl", "not a model");
    EXPECT_THAT(kinds(check_map({"--select", "file-missing,file-damaged"})),
                ElementsAre("error file-damaged"));
}

} // namespace
} // namespace maplint::test
