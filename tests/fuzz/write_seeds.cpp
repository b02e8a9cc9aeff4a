#include "libmap/base/staged_file.h"
#include "tests/support/builders.h"

#include <iostream>

// Writes the binary seeds, each into FOLDER/TARGET/. The text seeds are in seeds/.
int main(int argc, char** argv) try {
    using namespace maplint;
    using namespace maplint::test;
    if (argc != 2) {
        std::cerr << "usage: write_seeds FOLDER\n";
        return 2;
    }
    const auto write = [argv](const char* target, const char* name, const std::string& bytes) {
        fs::create_directories(fs::path(argv[1]) / target);
        write_file(fs::path(argv[1]) / target / name, bytes);
    };
    const Bounds box{{0, 0, 0}, {64, 64, 16}};
    const EditorPlan plan{{{keys_of("func_door targetname=gate"), {}, 1, {{"wall", box}, {"ORIGIN", box}}},
                           {keys_of("trigger_fall_catch watch=gate"), {0, 0, -64}}},
                          {{0, 0, 0}, {64, 0, 0}, {64, 64, 0}},
                          2};
    write("editor_files", "a.rmf", build_rmf(plan));
    write("editor_files", "a.jmf", build_jmf(plan));
    write("assets", "a.wad", build_wad({"floor", "{fence"}));
    write("assets", "a.mdl",
          build_model({0, 1, 2, {{5004, "a/b.wav"}, {5005, "flash.txt"}, {5001, "sprites/a.spr"}}}));
    write("headers", "a.spr", build_sprite(3));
    write("headers", "a.wav", build_wave(1));
    write("headers", "a.tga", build_tga());
    write("api", "small.txt", small_api());
    write("bsp", "a.bsp",
          build_bsp(
              {entity("worldspawn") + entity("func_wall model=*1"), {{{box}}, {{box, water}}}, {"floor"}}));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
