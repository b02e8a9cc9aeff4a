#include "tests/fuzz/targets.h"

#include "tests/fuzz/map_input.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"
#include "tests/support/source_room.h"

namespace maplint::test {
namespace {

std::vector<std::string> with_maps_to_play(std::vector<std::string> seeds) {
    const auto course = [](const char* name) {
        return contents(fs::path(MAPLINT_SCENES "/../play/maps") / name);
    };
    for (const char* name : {"crossing.bsp", "button_behind_door.bsp", "ditch_no_ladder.bsp", "moat.bsp",
                             "maker_too_few.bsp", "button_to_shoot.bsp", "checkpoint_all_off.bsp"}) {
        seeds.push_back(course(name));
    }
    seeds.push_back(build_map(source_room()));
    const std::string match = with_more_entities(
        course("door_never_fired.bsp"),
        entity("info_player_start origin=64_0_40") + entity("info_player_start origin=96_0_40") +
            entity("info_bomb_target origin=2000_0_40") + entity("hostage_entity origin=200_0_0") +
            entity("func_hostage_rescue model=*1") + entity("info_landmark targetname=gate") +
            entity("trigger_changelevel model=*1 map=m landmark=gate"));
    for (const char* game : {"valve\n", "cstrike\n", "gearbox\n", "tfc\n", "a_mod\n"}) {
        seeds.push_back(game + match);
    }
    return seeds;
}

} // namespace

std::vector<std::string> FuzzTarget::seeds() const {
    std::vector<std::string> all = built_seeds;
    if (const fs::path folder = fs::path(MAPLINT_SEEDS) / name; fs::exists(folder)) {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            all.push_back(contents(entry.path()));
        }
    }
    return all;
}

bool FuzzTarget::run(std::string_view bytes) const {
    try {
        read(bytes);
    } catch (const FileError&) {
        return false;
    }
    return true;
}

std::vector<FuzzTarget> fuzz_targets(std::size_t stride) {
    const auto scene = [](const char* name) { return contents(fs::path(MAPLINT_SCENES "/maps") / name); };
    const Bounds box{{0, 0, 0}, {64, 64, 16}};
    const EditorPlan plan{{{keys_of("func_door targetname=gate"), {}, 1, {{"wall", box}, {"ORIGIN", box}}},
                           {keys_of("trigger_fall_catch watch=gate"), {0, 0, -64}}},
                          {{0, 0, 0}, {64, 0, 0}, {64, 64, 0}},
                          2};
    const std::vector<std::string> maps{
        scene("slope.bsp"), scene("train_followed.bsp"), scene("spawn_wet.bsp"), scene("hurt_first.bsp"),
        build_bsp(
            {entity("worldspawn") + entity("func_wall model=*1"), {{{box}}, {{box, water}}}, {"floor"}})};
    const std::vector<std::string> courses = courses_as_inputs(stride);
    std::vector<std::string> logic = recordings_as_inputs(stride);
    logic.insert(logic.end(), courses.begin(), courses.end());
    std::vector<std::string> pictures = with_maps_to_play(courses_as_inputs(4 * stride));
    pictures.insert(pictures.end(), maps.begin(), maps.end());
    return {
        {"api", fuzz_api, {small_api()}},
        {"assets",
         fuzz_assets,
         {build_wad({"floor", "{fence"}), contents(MAPLINT_SCENES "/scenes.wad"),
          build_pak({"sound/a.wav", "B\\c.mdl"}),
          build_model({0, 1, 2, {{5004, "a/b.wav"}, {5005, "flash.txt"}, {5001, "sprites/a.spr"}}})}},
        {"bsp", fuzz_bsp, maps},
        {"check", fuzz_check, with_maps_to_play(maps)},
        {"compile_log",
         fuzz_compile_log,
         {"hlcsg: Error: Entity 0, Brush 6: outside world\r\n\r\nhlbsp: Error: \r\n A LEAK\r\n",
          "-----  BEGIN  hlrad -----\r\r\nCommand line: hlrad m -onlyents\nWarning: styles(1,2,3)\n-----   "
          "END   hlrad -----\n",
          "0 0 40\n1.5 2 3 - 4 5 6\n"}},
        {"editor_files", fuzz_editor_files, {build_rmf(plan), build_jmf(plan)}},
        {"fgd", fuzz_fgd},
        {"fire", fuzz_fire, logic},
        {"headers", fuzz_headers, {build_sprite(3), build_wave(1), build_tga()}},
        {"map_text", fuzz_map_text, {scene("train_followed.map")}},
        {"report", fuzz_report, pictures},
        {"route", fuzz_route, courses},
        {"script", fuzz_script},
        {"settings", fuzz_settings},
        {"side_files", fuzz_side_files},
    };
}

} // namespace maplint::test
