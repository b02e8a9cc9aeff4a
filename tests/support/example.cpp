#include "tests/support/example.h"

#include "tests/support/rule_case.h"

#include <fmt/core.h>

#include <functional>
#include <map>

namespace maplint::test {
namespace {

constexpr const char* example_map = "maps/mymap.bsp";

/// An example while its lines are read. It starts as a room with a pit and a spawn point.
struct Stage {
    Stage() { plan.models.push_back({{{{-64, -64, 0}, {64, 64, 16}}}}); }

    BspPlan plan = room_with_pit();
    std::string world = entity("worldspawn");
    std::string spawn_point = entity("info_player_deathmatch origin=-400_-400_40");
    std::string entities;
    std::map<std::string, std::string> files;
    std::string command = std::string("check ") + example_map;
    std::function<void()> last_step = [] {};
};

using Meaning = std::function<void(Stage&)>;

Meaning with_file(const std::string& path, const std::string& bytes) {
    return [=](Stage& stage) { stage.files[path] = bytes; };
}

Meaning with_managers(int count, int targets) {
    return [=](Stage& stage) {
        std::string keys = "multi_manager targetname=all";
        for (int number = 0; number < targets; ++number) {
            keys += fmt::format(" door{}=0", number);
        }
        stage.entities += repeated(entity(keys), static_cast<std::size_t>(count));
    };
}

Meaning with_listed_sounds(int count) {
    return [=](Stage& stage) {
        for (int number = 0; number < count; ++number) {
            stage.files["maps/mymap.res"] += fmt::format("sound/{}.wav\n", number);
        }
    };
}

Meaning with_archive(const std::string& map, const std::string& other_file = "") {
    return [=](Stage& stage) {
        stage.command = "check mymap.zip";
        stage.last_step = [=] {
            Keys files{{map, contents(example_map)}};
            if (!other_file.empty()) {
                files.emplace_back(other_file, build_file(other_file));
            }
            write_raw_archive("mymap.zip", files);
        };
    };
}

Meaning with_new_compile(const std::string& path, const Keys& side_files = {}) {
    return [=](Stage& stage) {
        stage.last_step = [=] {
            Keys files = side_files;
            files.emplace_back(example_map, contents(example_map));
            write_raw_archive("old.zip", files);
            put(path, build_bsp({entities_of({})}));
        };
    };
}

Meaning with_source_saved(std::chrono::hours after_compile) {
    return [=](Stage& stage) {
        stage.last_step = [=] {
            fs::last_write_time("maps/mymap.map", fs::last_write_time(example_map) + after_compile);
        };
    };
}

Meaning with_wad(bool is_there) {
    return [=](Stage& stage) {
        stage.world = entity("worldspawn wad=mymap.wad");
        stage.plan.wad_textures = {"brick"};
        stage.files[is_there ? "mymap.wad" : "sources/mymap.wad"] = build_wad({"brick"});
    };
}

Meaning with_door(const Bounds& brushes, const std::string& origin) {
    return [=](Stage& stage) {
        stage.plan.models[1] = {{brushes}};
        stage.entities += entity("func_door_rotating model=*1 distance=90 origin=" + origin);
    };
}

Meaning with_scene(const std::string& name) {
    return with_file(example_map, contents(MAPLINT_SOURCE "/tests/scenes/maps/" + name + ".bsp"));
}

Meaning with_course(const std::string& name) {
    return with_file(example_map, contents(MAPLINT_SOURCE "/tests/play/maps/" + name + ".bsp"));
}

Meaning with_lift(const std::string& keys) {
    return [=](Stage& stage) {
        stage.entities += entity("func_door model=*1 targetname=lift origin=0_0_200 angles=90_0_0 lip=-184 "
                                 "wait=-1 target=end " +
                                 keys) +
                          entity("func_button target=lift origin=-300_-300_40") +
                          entity("game_end targetname=end");
    };
}

Meaning with_brush_of(const std::string& top, const std::string& others) {
    return [=](Stage& stage) {
        EditorBrush pool(others, {{0, 0, 0}, {64, 64, 64}});
        pool.faces.front().texture = top;
        stage.files["maps/mymap.map"] = build_map({.world = {keys_of("worldspawn"), {}, 0, {pool}}});
        stage.command = "check maps/mymap.map";
    };
}

Meaning with_log(const std::string& text) {
    return with_file("maps/mymap.log",
                     "-----  BEGIN  hlrad -----\n" + text + "\n-----   END   hlrad -----\n");
}

Meaning with_campaign(const std::string& after_the_second) {
    return [=](Stage& stage) {
        stage.command = "check mymap.zip";
        stage.last_step = [=] {
            const auto leading_to = [](const std::string& next) {
                return build_bsp({entity("worldspawn") +
                                  entity("trigger_changelevel targetname=game_playerleave map=" + next)});
            };
            write_raw_archive("mymap.zip", {{"maps/mymap1.bsp", leading_to("mymap2")},
                                            {"maps/mymap2.bsp", leading_to(after_the_second)},
                                            {"maps/mymap3.bsp", leading_to("stadium4")}});
        };
    };
}

Meaning with_global_door(const std::string& keys) {
    return [=](Stage& stage) {
        stage.entities += entity("func_door model=*1 targetname=gate target=end " + keys) +
                          entity("func_button target=gate origin=-300_-300_40") +
                          entity("game_end targetname=end");
        stage.files["maps/mymap2.bsp"] = build_bsp({entities_of({"func_door globalname=gate"})});
    };
}

Meaning with_exit_in_a_campaign(const std::string& keys) {
    return [=](Stage& stage) {
        stage.entities += entity("trigger_changelevel model=*1 map=mymap2 " + keys) +
                          entity("weapon_crowbar origin=0_0_32");
        for (const int number : {2, 3}) {
            stage.files[fmt::format("maps/mymap{}.bsp", number)] =
                build_bsp({entities_of({"trigger_changelevel map=mymap keep_inventory=1"})});
        }
    };
}

void as_it_starts(Stage& /*unused*/) {}

std::map<std::string_view, Meaning> sentence_meanings() {
    return {
        {"The floor is at z 0.", as_it_starts},
        {"The map has no game_end and no trigger_changelevel.", as_it_starts},
        {"mymap.zip has three maps. The exit of mymap2 leads to mymap1.", with_campaign("mymap1")},
        {"mymap.zip has three maps. The exit of mymap2 leads to mymap3.", with_campaign("mymap3")},
        {"The floor is at z 0, with a pit down to z -256 at x 400.", as_it_starts},
        {"The pit at x 400 is full of lava.",
         [](Stage& stage) { stage.plan.models[0].push_back({{{256, -512, -256}, {512, 512, -8}}, lava}); }},
        {"The map has no spawn point.", [](Stage& stage) { stage.spawn_point = ""; }},
        {"A spawn point is over a slope of 56 degrees.", with_scene("spawn_steep")},
        {"It is over flat floor.", as_it_starts},
        {"A trigger_once shuts the door behind the first player, and its button works only once.",
         with_course("door_shuts_spawns_stay")},
        {"That trigger also switches on a spawn point past the door, and switches the first one off.",
         with_course("harbour")},
        {"A button that works once opens the only door, which shuts after 4 seconds.",
         with_course("door_closes_button_once")},
        {"That door stays open.", with_course("harbour")},
        {"A lift comes down to the floor, and its arrival ends the map. It does no damage.", with_lift("")},
        {"That lift does a damage of 500.", with_lift("dmg=500")},
        {"The door to the exit has a globalname, and so has a door of mymap2.",
         with_global_door("globalname=gate")},
        {"The door to the exit has no globalname.", with_global_door("")},
        {"The exit to mymap2 has no keep_inventory, and the campaign's other exits have it.",
         with_exit_in_a_campaign("")},
        {"Each exit has keep_inventory.", with_exit_in_a_campaign("keep_inventory=1")},
        {"A room has no ceiling.", [](Stage& stage) { stage.plan.leaks = true; }},
        {"A brush with the sky texture closes the room.",
         [](Stage& stage) { stage.plan.models[0].push_back({{{-512, -512, 240}, {512, 512, 256}}, sky}); }},
        {"The map was compiled with CSG and BSP only.",
         [](Stage& stage) {
             stage.plan.lighting_size = 0;
             stage.plan.has_visibility = false;
         }},
        {"It was compiled with CSG, BSP, VIS and RAD.", as_it_starts},
        {"A func_door_rotating is only the door's own brush.",
         with_door({{200, 200, 0}, {264, 208, 96}}, "0_0_0")},
        {"It has a second brush, of the ORIGIN texture, at the hinge.",
         with_door({{0, 0, 0}, {64, 8, 96}}, "200_200_0")},
        {"The map has the textures +0fan and +2fan.",
         [](Stage& stage) { stage.plan.embedded_textures = {"+0fan", "+2fan"}; }},
        {"It has +0fan, +1fan and +2fan.",
         [](Stage& stage) { stage.plan.embedded_textures = {"+0fan", "+1fan", "+2fan"}; }},
        {"The map has a texture of mymap.wad, which is not in the content folder.", with_wad(false)},
        {"The map has a texture of mymap.wad, which is in the content folder.", with_wad(true)},
        {"A brush of mymap.map has water on one face, and stone on the others.",
         with_brush_of("!water", "stone")},
        {"It has water on all its faces.", with_brush_of("!water", "!water")},
        {"RAD stopped, and left \"Exceeded MAX_PATCHES\" in mymap.err.",
         [](Stage& stage) {
             stage.plan.lighting_size = 0;
             stage.files["maps/mymap.err"] = "hlrad: Error: Exceeded MAX_PATCHES\n";
         }},
        {"The compile left no .err.", as_it_starts},
        {"The log of the compile warns of too many light styles on a face.",
         with_log("Warning: Too many direct light styles on a face(0,0,0)")},
        {"The log has no warning.", with_log("")},
        {"A multi_manager has 70 targets.", with_managers(1, 70)},
        {"Two multi_managers of one name have 35 targets each.", with_managers(2, 35)},
        {"The file on disk is models/guard.mdl.", as_it_starts},
        {"The file is a PNG image that was renamed.",
         with_file("sprites/glow.spr", "\x89PNG\r\n\x1A\n" + std::string(64, 0))},
        {"A sprite tool made the file from that image.", with_file("sprites/glow.spr", build_sprite())},
        {"There is no maps/mymap.res.", as_it_starts},
        {"The .res lists all 950 sounds of a campaign.", with_listed_sounds(950)},
        {"It lists only the 80 sounds of this map.", with_listed_sounds(80)},
        {"mymap.zip has maps/mymap.bsp.", with_archive(example_map)},
        {"mymap.zip has mymap_v1/maps/mymap.bsp.", with_archive("mymap_v1/maps/mymap.bsp")},
        {"mymap.zip has maps/mymap.bsp and sound/old_test.wav.",
         with_archive(example_map, "sound/old_test.wav")},
        {"mymap.zip has maps/mymap.bsp, and a changed model as models/barney.mdl.",
         with_archive(example_map, "models/barney.mdl")},
        {"mymap.zip has maps/mymap.bsp, and a changed model as models/mymap/barney.mdl.",
         with_archive(example_map, "models/mymap/barney.mdl")},
        {"mymap.bsp is in old.zip. You compile it again as mymap.bsp.", with_new_compile(example_map)},
        {"mymap.bsp is in old.zip. You compile it again as mymap_v2.bsp.",
         with_new_compile("maps/mymap_v2.bsp")},
        {"mymap.bsp and mymap_motd.txt are in old.zip. You compile the map again as mymap_v2.bsp.",
         with_new_compile("maps/mymap_v2.bsp", {{"maps/mymap_motd.txt", "Welcome"}})},
        {"sound/hum.wav is in old.zip.",
         [](Stage& /*unused*/) { write_raw_archive("old.zip", {{"sound/hum.wav", build_wave()}}); }},
        {"You save a new recording as sound/hum.wav.", with_file("sound/hum.wav", build_wave(0, 999))},
        {"You save a new recording as sound/hum2.wav.", with_file("sound/hum2.wav", build_wave(0, 999))},
        {"You compile, and then change and save mymap.map.", with_source_saved(std::chrono::hours(1))},
        {"You change and save mymap.map, and then compile.", with_source_saved(std::chrono::hours(-1))},
        {"The server has models/guard.mdl, and another model as models/Guard.mdl.",
         with_file("models/Guard.mdl", build_model())},
        {"The server has models/guard.mdl, and another model as models/guard2.mdl.",
         with_file("models/guard2.mdl", build_model())},
        {"The folder sound is a link to another disk.",
         [](Stage& /*unused*/) {
             fs::rename("sound", "../sound");
             fs::create_directory_symlink("../sound", "sound");
         }},
        {"You have no permission to read maps/mymap.cfg.",
         [](Stage& stage) { stage.last_step = [] { fs::permissions("maps/mymap.cfg", fs::perms::none); }; }},
        {"You may read maps/mymap.cfg.", as_it_starts},
    };
}

void read_example_line(std::string_view line, Stage& stage) {
    const std::string_view first = before(line, " ");
    const std::string_view rest = trim(line.substr(first.size()));
    if (first == "$") {
        stage.command = rest.substr(std::string_view("maplint ").size());
    } else if (first.ends_with(':')) {
        stage.files[std::string(before(first, ":"))] += std::string(rest) + "\n";
    } else if (line.ends_with('.')) {
        sentence_meanings().at(line)(stage);
    } else {
        const std::string text = fmt::format("{{\n\"classname\" \"{}\" {}\n}}\n", first,
                                             replace_all(rest, "(brush)", R"("model" "*1")"));
        if (first == "worldspawn") {
            stage.world = text;
        } else {
            stage.entities += text;
        }
    }
}

/// What examples take for granted.
void put_example_content() {
    put("resguy_default_content.txt", "[DEFAULT FILES]\nmodels/barney.mdl\nmaps/stadium4.bsp\n");
    put(game_fgd().first, game_fgd().second);
    put("maps/mymap.cfg", "map_script mymap\n");
    put("maps/mymap2.bsp", build_bsp({entities_of({})}));
    put("scripts/maps/mymap.as", "#include \"fall_catch\"\n");
    put("scripts/maps/fall_catch.as", registering_script("trigger_fall_catch"));
    put("models/guard.mdl", build_model({.sequence = "wave"}));
    put("sound/hum.wav", build_wave());
    put("sound/default_sentences.txt", "STOCK stock\n");
}

} // namespace

Ran run_example(std::string_view text, std::string_view rule) {
    const Scratch scratch;
    fs::create_directory("content");
    fs::current_path("content");
    put_example_content();
    Stage stage;
    for (const std::string_view line : split(text, '\n')) {
        read_example_line(line, stage);
    }
    stage.plan.entities = stage.world + stage.spawn_point + stage.entities;
    put("maps/mymap.map", stage.plan.entities);
    put(example_map, build_bsp(stage.plan));
    for (const auto& [path, bytes] : stage.files) {
        put(path, bytes);
    }
    stage.last_step();
    // An ignore counts as unused only when all rules have run.
    const std::string only_rule = rule == "ignore-unused" ? "" : fmt::format("--select {}", rule);
    return run_unprivileged(
        fmt::format("{} --stock resguy_default_content.txt --notes {}", stage.command, only_rule));
}

} // namespace maplint::test
