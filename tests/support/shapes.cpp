#include "tests/support/shapes.h"

#include "libbsp/bsp_file.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"
#include "tests/support/source_room.h"

#include <fmt/core.h>

#include <numbers>

namespace maplint::test {
namespace {

/// `pattern` once for each number from 0, with {0} the number and {1} the next.
std::string series(std::size_t count, const std::string& pattern) {
    std::string text;
    for (std::size_t number = 0; number < count; ++number) {
        text += fmt::format(fmt::runtime(pattern), number, number + 1);
    }
    return text;
}

std::string entities(std::size_t count, const std::string& pattern) {
    std::string text;
    for (std::size_t number = 0; number < count; ++number) {
        text += entity(fmt::format(fmt::runtime(pattern), number, number + 1));
    }
    return text;
}

std::string map_of(const std::string& more, BspPlan plan = {}, const std::string& name = "m") {
    plan.entities =
        entity("worldspawn") + entity("info_player_deathmatch origin=0_0_40") + more + entity(an_end);
    put("maps/" + name + ".bsp", build_bsp(plan));
    return "maps/" + name + ".bsp";
}

std::string scripted_map(const std::string& script) {
    put("maps/m.cfg", "map_script a\n");
    put("scripts/maps/a.as", script);
    return map_of("");
}

std::string compiled_map(const std::string& script) {
    put("outputdocs.txt", small_api());
    return scripted_map(script);
}

std::string absent_files(std::size_t scale) {
    put("stock.txt", series(1200 * scale, "sound/a/known_{0}.wav\n"));
    return map_of(entities(60 * scale, "ambient_generic message=a/absent_{0}.wav"));
}

std::string many_faces(std::size_t scale) {
    std::string faces = brush({{-4096, -4096, 0}, {4096, 4096, 64}}).substr(2);
    const std::size_t sides = (102 * scale) - 6;
    for (std::size_t side = 0; side < sides; ++side) {
        const double angle = 2 * std::numbers::pi * static_cast<double>(side) / static_cast<double>(sides);
        const double x = 1000 * std::cos(angle);
        const double y = 1000 * std::sin(angle);
        faces.insert(
            0, fmt::format("( {} {} 0 ) ( {} {} 0 ) ( {} {} 64 ) a 0 0 0 1 1\n", x - y, y + x, x, y, x, y));
    }
    put("maps/m.map", entity("worldspawn") + entity("func_wall", "{\n" + faces));
    return "maps/m.map";
}

std::string wide_floor(std::size_t scale) {
    const double half = scale == 1 ? 2530 : 8000;
    put("maps/m.cfg", "map_script fall_catch\n");
    put("scripts/maps/fall_catch.as", registering_script("trigger_fall_catch"));
    return map_of(entity("trigger_fall_catch origin=0_0_-32 spawnflags=1"),
                  {.models = {{{{{-half, -half, -16}, {half, half, 0}}},
                               {{{-half, -half, -600}, {half, half, -590}}}}}});
}

/// Both sides of each node lead to the next, so a walk of every way would never end.
std::string shared_clipnodes(std::size_t scale) {
    const std::string path =
        map_of("", {.models = {std::vector<Box>(6 * scale, {{{-64, -64, -64}, {64, 64, -32}}})}});
    Packer bsp{contents(path)};
    const std::size_t header = 4 + (8 * static_cast<std::size_t>(Lump::clipnodes));
    const auto start = static_cast<std::size_t>(int_field(bsp.bytes, header));
    for (std::size_t node = 0; node < 36 * scale; ++node) {
        const auto next = static_cast<std::int16_t>(node + 1 < 36 * scale ? static_cast<int>(node) + 1 : -1);
        bsp.put_at(start + (node * 8) + 4, next).put_at(start + (node * 8) + 6, next);
    }
    put(path, bsp.bytes);
    return path;
}

/// A row of rooms, each with a pit, a monster, and the button for the door to the next. The last door has no
/// button.
std::string row_of_rooms(std::size_t scale) {
    const std::size_t rooms = 12 * scale;
    const double length = 256.0 * static_cast<double>(rooms);
    BspPlan plan{.models = {room({{-64, -256, -256}, {length + 128, 256, 256}}),
                            {{{{0, -64, 0}, {16, 64, 256}}}},
                            {{{{0, 0, 32}, {8, 8, 48}}}}},
                 .is_like_a_compilers = true};
    plan.models[0].push_back({{{-64, -64, -256}, {length + 128, 256, 0}}});
    std::string text = entity("worldspawn") + entity("info_player_deathmatch origin=0_0_40") +
                       entity("game_end targetname=end");
    for (std::size_t number = 0; number < rooms; ++number) {
        const double wall = 256.0 * static_cast<double>(number + 1);
        plan.models[0].push_back({{{wall, -256, -256}, {wall + 16, -64, 256}}});
        plan.models[0].push_back({{{wall, 64, 0}, {wall + 16, 256, 256}}});
        text += entity(fmt::format("func_door model=*1 targetname=d{} origin={}_0_0", number, wall)) +
                entity(fmt::format("monster_zombie TriggerCondition=4 TriggerTarget=b{} origin={}_200_0",
                                   number, wall - 64)) +
                entity(fmt::format("func_button model=*2 target={} origin={}_248_0",
                                   number + 1 < rooms ? fmt::format("d{}", number) : "", wall - 128));
    }
    plan.entities =
        text + entity(fmt::format("trigger_once model=*1 target=end origin={}_0_0", length + 100));
    put("maps/m.bsp", build_bsp(plan));
    return "maps/m.bsp";
}

/// The same, with a button for the last door too.
std::string open_row_of_rooms(std::size_t scale) {
    const std::string path = row_of_rooms(scale);
    const std::size_t last = (12 * scale) - 1;
    put(path, with_more_entities(contents(path),
                                 entity(fmt::format("func_button model=*2 target=d{} origin={}_248_0", last,
                                                    (256 * last) + 64))));
    return path;
}

/// Once a trigger is touched, all of them copy a value in every frame.
std::string busy_copiers(std::size_t scale) {
    return map_of(entity("func_door targetname=door model=*1 origin=300_300_0") +
                      entity("trigger_once model=*1 target=copy") +
                      entity("info_target targetname=mark origin=300_300_0") +
                      entities(30 * scale,
                               "trigger_copyvalue targetname=copy target=door netname=mark spawnflags=136 "
                               "dmg=0.01 m_iszSrcValueName=origin m_iszDstValueName=origin"),
                  {.models = {room({{-512, -512, 0}, {512, 512, 256}}), {{{{0, 0, 0}, {64, 64, 64}}}}}});
}

std::string large_pak(std::size_t scale) {
    put("liblist.gam", "game \"Half-Life\"\n");
    const std::string paths = series(3'000 * scale, "sound/a/known_{0}.wav\n");
    put("pak0.pak",
        build_pak(collect(lines(paths), [](std::string_view path) { return std::string(path); })));
    return map_of(entities(60 * scale, "ambient_generic message=a/known_{0}.wav") +
                  entity("ambient_generic message=a/absent.wav"));
}

/// Each team has spawn points in rows, and something to get to at each.
std::string large_match(std::size_t scale) {
    put("liblist.gam", "game \"Counter-Strike\"\n");
    return map_of(entities(100 * scale, "info_player_start origin={0}00_0_40") +
                  entities(100 * scale, "info_player_deathmatch origin={0}_64_40") +
                  entities(100 * scale, "hostage_entity origin={0}_128_0") +
                  entities(100 * scale, "info_bomb_target origin={0}_-128_40"));
}

std::string many_landmarks(std::size_t scale) {
    put("liblist.gam", "type \"singleplayer_only\"\n");
    return map_of(entities(400 * scale, "info_landmark targetname=known_name_{0}") +
                  entities(400 * scale, "trigger_changelevel model=*0 map=m landmark=other_name_{0}"));
}

std::string solid_archive(std::size_t scale) {
    Keys files{{"maps/m.bsp", contents(map_of(entities(70 * scale, "item_generic model=models/m{0}.mdl")))}};
    for (std::size_t model = 0; model < 70 * scale; ++model) {
        files.emplace_back(fmt::format("models/m{}.mdl", model), build_model({.padding = 20'000}));
    }
    write_raw_archive("m.7z", files);
    return "m.7z";
}

std::string unloaded_classes(std::size_t scale) {
    for (std::size_t number = 0; number < 30 * scale; ++number) {
        const std::string classname = fmt::format("thing_{}", number);
        put("scripts/maps/" + classname + ".as",
            registering_script(classname) + series(200, "int f{0}() {{ return {1}; }}\n"));
        map_of(entity(classname), {}, classname);
    }
    return "maps";
}

std::string include_diamonds(std::size_t scale) {
    for (std::size_t level = 0; level <= 6 * scale; ++level) {
        const std::string includes =
            level < 6 * scale ? fmt::format("#include \"l{0}\"\n#include \"r{0}\"\n", level + 1) : "";
        put(fmt::format("scripts/maps/l{}.as", level), includes);
        put(fmt::format("scripts/maps/r{}.as", level), includes);
    }
    return scripted_map("#include \"l0\"\n");
}

std::string archive_claiming(int count, std::string_view extension, std::uint32_t size_of_each) {
    Keys files;
    for (int number = 0; number < count; ++number) {
        files.emplace_back(fmt::format("{}.{}", number, extension), "x");
    }
    write_raw_archive("m.zip", files);
    Packer zip{contents("m.zip")};
    for (const auto& [signature, size_at] : {std::pair{"PK\x01\x02", 24}, {"PK\x03\x04", 22}}) {
        for (std::size_t at = zip.bytes.find(signature); at != std::string::npos;
             at = zip.bytes.find(signature, at + 1)) {
            zip.put_at(at + static_cast<std::size_t>(size_at), size_of_each);
        }
    }
    put("m.zip", zip.bytes);
    return "m.zip";
}

std::string written(const std::string& path, const std::string& text) {
    put(path, text);
    return path;
}

std::string sparse(const std::string& path, std::uint64_t most, const std::string& checked) {
    put_sparse(path, "{\n", most + 1);
    return checked;
}

} // namespace

std::string write_large_source(std::size_t brushes) {
    EditorPlan plan = source_room();
    std::vector<std::string> textures{"wall"};
    for (std::size_t number = 0; plan.world.brushes.size() < brushes; ++number) {
        const auto step = [&](std::size_t every, std::size_t most) {
            return static_cast<double>(number / every % most);
        };
        const Vec3 corner{-480 + (24 * step(1, 40)), -480 + (24 * step(40, 40)), 16 * step(1600, 15)};
        const std::string texture = fmt::format("texture_{}", number % 300);
        EditorBrush& crate =
            plan.world.brushes.emplace_back(texture, Bounds{corner, corner + Vec3{12, 12, 8}});
        crate.faces[0].points[0].z += 0.125 * step(1, 3);
        crate.faces[1].v = number % 1000 == 0 ? up(1) : crate.faces[1].v;
        if (number < 300) {
            textures.push_back(texture);
        }
    }
    put("m.wad", build_wad(textures));
    return written("maps/m.map", build_map(plan));
}

std::vector<std::string> check_arguments(const std::string& path) {
    for (const char* file : {"stock.txt", "a.fgd"}) {
        if (!fs::exists(file)) {
            put(file, "\n");
        }
    }
    std::vector<std::string> arguments{"check", path,       "--stock", "stock.txt", "--fgd",
                                       "a.fgd", "--format", "json",    "--notes"};
    if (fs::exists("baseline.json")) {
        arguments.insert(arguments.end(), {"--baseline", "baseline.json"});
    }
    return arguments;
}

std::vector<std::string> arguments_for(std::string_view command, const std::string& path) {
    if (command == "check") {
        return check_arguments(path);
    }
    std::vector<std::string> arguments{std::string(command), path};
    if (command == "fire") {
        arguments.insert(arguments.end(), {"go", "--seconds", "3600"});
    }
    return arguments;
}

const std::vector<Shape>& slow_shapes() {
    static const std::vector<Shape> shapes{
        {"entities",
         [](std::size_t scale) {
             return map_of(entities(6'000 * scale, "trigger_relay targetname=r{0} target=r{1} delay=1"));
         },
         "target-missing"},
        {"brushes",
         [](std::size_t scale) {
             return written("maps/m.map",
                            entity("worldspawn") +
                                entity("func_wall", repeated(brush({{0, 0, 0}, {8, 8, 8}}), 10'000 * scale)));
         },
         "spawn-missing"},
        {"script_text",
         [](std::size_t scale) {
             return scripted_map(series(
                 9'000 * scale, "void f{0}() {{ f{1}(); g_Game.PrecacheModel(\"models/a.mdl\"); }}\n"));
         },
         "models/a.mdl"},
        {"fgd_size",
         [](std::size_t scale) {
             put("a.fgd", series(15'000 * scale,
                                 "@PointClass = c{0} : \"A class\" [ key_{0}(integer) : \"A key\" : 0 ]\n"));
             return map_of(entity("c7 key_7=abc"));
         },
         "value-not-number"},
        {"absent_files", absent_files, "absent_59.wav"},
        {"missing_names",
         [](std::size_t scale) {
             return map_of(
                 entities(410 * scale, "trigger_relay targetname=known_name_{0} target=other_name_{0}"));
         },
         "other_name_0"},
        {"namesakes",
         [](std::size_t scale) {
             return map_of(entities(819 * scale, "multi_manager targetname=a spawnflags=1 a=0"));
         },
         "trigger-loop"},
        {"wildcards",
         [](std::size_t scale) {
             return map_of(entities(819 * scale, "multi_manager targetname=a{0} spawnflags=1 a*{0}=0"));
         },
         "trigger-loop"},
        {"placed_things",
         [](std::size_t scale) {
             BspPlan plan;
             plan.models.push_back({{{{-8, -8, 0}, {8, 8, 8}}}});
             return map_of(entities(200 * scale, "func_wall model=*1 origin={0}_64_0") +
                               entities(200 * scale, "monster_zombie origin={0}_0_0") +
                               entities(200 * scale, "item_battery origin={0}_0_0") +
                               entities(200 * scale, "trigger_teleport model=*1 target=t{0}") +
                               entities(200 * scale, "info_target targetname=t{0} origin=0_0_-30"),
                           plan);
         },
         "teleport-blocked"},
        {"path_ring",
         [](std::size_t scale) {
             return map_of(
                 entities(1000 * scale, "func_train model=*0 target=p{0}") +
                 entities(1000 * scale, "path_corner targetname=p{0} target=p{1} spawnflags=2") +
                 entity(fmt::format("path_corner targetname=p{} target=p0 spawnflags=2", 1000 * scale)));
         },
         "path-invalid"},
        {"link_diamonds",
         [](std::size_t scale) {
             return map_of(entity("func_button target=r") + entity("trigger_relay targetname=r target=d0") +
                           repeated(entities(200 * scale, "multi_manager targetname=d{0} d{1}=0"), 2) +
                           entity(fmt::format("trigger_respawn targetname=d{} spawnflags=1 target=!activator",
                                              200 * scale)));
         },
         "activator-lost"},
        {"include_diamonds", include_diamonds, "\"findings\":[]"},
        {"base_diamonds",
         [](std::size_t scale) {
             put("a.fgd",
                 "@BaseClass = l0 [ n(integer) ]\n@BaseClass = r0 []\n" +
                     series(
                         10 * scale,
                         "@BaseClass base(l{0}, r{0}) = l{1} []\n@BaseClass base(l{0}, r{0}) = r{1} []\n") +
                     fmt::format("@PointClass base(l{}) = c []\n", 10 * scale));
             return map_of(entity("c n=abc"));
         },
         "value-not-number"},
        {"clipnode_diamonds", shared_clipnodes, "\"entities\":3"},
        {"doubled_string",
         [](std::size_t scale) {
             return scripted_map(
                 "const string s0 = \"ab\";\n" + series(4 * scale, "const string s{1} = s{0} + s{0};\n") +
                 fmt::format("void MapInit() {{ g_Game.PrecacheGeneric(s{}); }}\n", 4 * scale));
         },
         "scripts/maps/a.as"},
        {"faces_on_a_brush", many_faces, "spawn-missing"},
        {"world_brushes", [](std::size_t scale) { return write_large_source(2'000 * scale); },
         "texture-invalid"},
        {"log_warnings",
         [](std::size_t scale) {
             const std::string path = write_large_source(200 * scale);
             put("maps/m.log", "-----  BEGIN  hlcsg -----\n" +
                                   series(5'000 * scale, "Warning: Illegal Brush: Entity 0, Brush {0}\n") +
                                   "-----   END   hlcsg -----\n");
             return path;
         },
         "compile-warning"},
        {"floor_cells", wide_floor, "\"entities\":4"},
        {"played_rooms", row_of_rooms, "nothing fires func_door"},
        {"walked_rooms", open_row_of_rooms, "shown", "route"},
        {"reported_rooms", open_row_of_rooms, "m.html", "report"},
        {"reported_brushes", [](std::size_t scale) { return write_large_source(2'000 * scale); }, "m.html",
         "report"},
        {"fired_relays",
         [](std::size_t scale) {
             return map_of(entity("trigger_relay targetname=go target=r0") +
                           entities(1'000 * scale, "trigger_relay targetname=r{0} target=r{1} delay=0.1"));
         },
         "r999", "fire"},
        {"busy_copiers", busy_copiers, "\"entities\":36"},
        {"pak_files", large_pak, "a/absent.wav"},
        {"mess_entities",
         [](std::size_t scale) {
             return written("maps/m.map",
                            entity("worldspawn") +
                                entities(3'000 * scale, "macro_insert targetname=m{0} delay={{a+{0}}}"));
         },
         "MESS"},
        {"team_places", large_match, "spawn-crowded"},
        {"landmarks", many_landmarks, "landmark-missing"},
        {"solid_7z", solid_archive, "res-entry-missing"},
        {"who_registers", unloaded_classes, "script-not-loaded"},
        {"findings",
         [](std::size_t scale) { return map_of(entities(850 * scale, "trigger_hurt dmg=0,{0}")); },
         "value-not-number"},
    };
    return shapes;
}

std::string write_pillars_inside(std::size_t count, const std::string& short_form) {
    BspPlan plan{.is_like_a_compilers = true};
    for (int pillar = 0; pillar < 100; ++pillar) {
        const Vec3 corner{-450.0 + (90 * (pillar % 10)), -450.0 + (9 * pillar), 0};
        plan.models[0].push_back({{corner, corner + Vec3{8, 8, 64}}});
    }
    plan.models.push_back({{{{-512, -512, 0}, {512, 512, 256}}}});
    return map_of(entities(count, short_form + " model=*1"), plan);
}

const std::vector<Excess>& excesses() {
    static const std::vector<Excess> all{
        {"map_file", [] { return sparse("maps/m.map", limits::map_file.most, "maps/m.map"); }, "512 MiB"},
        {"entity_text", [] { return sparse("maps/m.ent", limits::entity_text.most, "maps/m.ent"); },
         "32 MiB"},
        {"entities", [] { return written("maps/m.ent", repeated(entity("a"), 65'537)); }, "65536 entities"},
        {"pairs", [] { return written("maps/m.ent", entity("a", repeated("\"k\" \"v\"\n", 16'384))); },
         "16384 keys"},
        {"value", [] { return written("maps/m.map", entity("a k=" + std::string((64 * 1024) + 1, 'v'))); },
         "64 KiB"},
        {"brushes", [] { return written("maps/m.map", entity("worldspawn", repeated("{\n}\n", 262'145))); },
         "262144 brushes"},
        {"faces",
         [] {
             return written(
                 "maps/m.map",
                 entity("worldspawn",
                        "{\n" + repeated("( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) a 0 0 0 1 1\n", 1025) + "}\n"));
         },
         "1024 faces"},
        {"group_depth", [] { return written("maps/m.rmf", build_rmf({.nested_groups = 257})); },
         "256 levels"},
        {"hull_depth",
         [] {
             return map_of("", {.models = {std::vector<Box>(400, {{{-900, -900, 900}, {900, 900, 908}}})}});
         },
         "2048 levels", true},
        {"play_places", [] { return write_pillars_inside(2'000, "func_ladder"); },
         "250000 places to stand on", true},
        {"play_contacts",
         [] { return write_pillars_inside(7'000, "trigger_multiple target=game_playerleave"); },
         "2000000 places to touch", true},
        {"run_events",
         [] {
             return map_of(entities(100, "trigger_relay targetname=go target=r{0}") +
                           entities(100, "trigger_relay targetname=r{0} target=s{0} delay=0.1") +
                           entities(100, "trigger_relay targetname=s{0} target=r{0} delay=0.1"));
         },
         "200000 events", false, "fire"},
        {"script_file",
         [] { return sparse("scripts/maps/a.as", limits::script_file.most, scripted_map("")); }, "8 MiB"},
        {"module_files", [] { return scripted_map(series(4'096, "#include \"f{0}\"\n")); },
         "4096 script files"},
        {"include_depth",
         [] {
             for (int level = 0; level < 65; ++level) {
                 put(fmt::format("scripts/maps/f{}.as", level), fmt::format("#include \"f{}\"\n", level + 1));
             }
             return scripted_map("#include \"f0\"\n");
         },
         "64 levels"},
        {"api_file",
         [] {
             compiled_map("");
             return sparse("outputdocs.txt", limits::api_file.most, "maps/m.bsp");
         },
         "16 MiB"},
        {"compiled_text", [] { return compiled_map(std::string(limits::compiled_text.most + 1, ' ')); },
         "4 MiB", true},
        {"compiler_messages",
         [] { return compiled_map("void f() {" + repeated("{ int a; int b = a; }\n", 25'000) + "}"); },
         "1 MiB", true},
        {"switch_cases",
         [] {
             return compiled_map("void f(int n) { switch (n) {" + series(10'000, "case {0}: n++; break;\n") +
                                 "} }");
         },
         "2048 cases", true},
        {"global_chain",
         [] { return compiled_map(series(2'000, "const int c{0} = c{1};\n") + "const int c2000 = 1;"); },
         "256 globals", true},
        {"listed_wads",
         [] {
             return written("maps/m.map", entity("worldspawn wad=" + series(513, "{0}.wad;"),
                                                 brush({{0, 0, 0}, {8, 8, 8}})));
         },
         "512 WADs"},
        {"compiler_file", [] { return sparse("maps/m.log", limits::compiler_file.most, map_of("")); },
         "64 MiB"},
        {"compiler_lines",
         [] {
             const std::string path = map_of("", {.leaks = true});
             put("maps/m.pts", repeated("0 0 0\n", 1'000'001));
             return path;
         },
         "1000000 lines"},
        {"cfg", [] { return sparse("maps/m.cfg", limits::list_file.most, map_of("")); }, "4 MiB"},
        {"res", [] { return sparse("maps/m.res", limits::list_file.most, map_of("")); }, "4 MiB"},
        {"list",
         [] {
             return sparse("sound/m/a.gsr", limits::list_file.most,
                           map_of(entity("monster_barney soundlist=a.gsr")));
         },
         "4 MiB"},
        {"settings", [] { return sparse("maplint.toml", limits::list_file.most, map_of("")); }, "4 MiB"},
        {"game_description", [] { return sparse("liblist.gam", limits::list_file.most, map_of("")); },
         "4 MiB"},
        {"stock_list", [] { return sparse("stock.txt", limits::list_file.most, map_of("")); }, "4 MiB"},
        {"baseline", [] { return sparse("baseline.json", limits::baseline_file.most, map_of("")); },
         "64 MiB"},
        {"fgd", [] { return sparse("a.fgd", limits::fgd_file.most, map_of("")); }, "16 MiB"},
        {"archive_bytes", [] { return archive_claiming(3, "wav", 3'000'000'000); }, "8 GiB"},
        {"archive_held", [] { return archive_claiming(33, "txt", limits::entity_text.most); }, "1 GiB"},
        {"archive_entries",
         [] {
             Keys files;
             for (int number = 0; number <= 200'000; ++number) {
                 files.emplace_back(std::to_string(number), "");
             }
             write_raw_archive("m.7z", files);
             return std::string("m.7z");
         },
         "200000 entries"},
    };
    return all;
}

} // namespace maplint::test
