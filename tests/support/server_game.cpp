#include "libgame/game.h"
#include "tests/support/scratch.h"
#include "tests/support/server_parts.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

/// The game's has 9,400 files, and 10,100 textures in 61 WADs, in 380 KB.
std::string stock_list_text() {
    std::string stock = "[DEFAULT FILES]\n";
    for (int model = 0; model < 3'400; ++model) {
        stock += fmt::format("models/stock{}/thing_{}.mdl\n", model / 30, model);
    }
    for (std::size_t sound = 0; sound < stock_sounds; ++sound) {
        stock += "sound/" + stock_sound(sound) + "\n";
    }
    stock += "[DEFAULT TEXTURES]\n[halflife.wad]\n";
    for (std::size_t texture = 0; texture < textures_of_halflife_wad; ++texture) {
        stock += fmt::format("stock_{}\n", texture);
    }
    for (int wad = 0; wad < 60; ++wad) {
        stock += fmt::format("[stock{}.wad]\n", wad);
        for (int texture = 0; texture < 117; ++texture) {
            stock += fmt::format("wall{}_{}\n", wad, texture);
        }
    }
    return stock;
}

/// The game's has 361 classes, with 1,200 keys and 2,100 choices, in 185 KB.
std::string fgd_text() {
    std::string fgd = "@BaseClass = Common [\n";
    for (const char* key : {"targetname", "target", "killtarget", "delay", "wait", "lip", "triggerstate",
                            "m_iszEntity", "m_iszPlay", "soundlist"}) {
        fgd += fmt::format("\t{}(string) : \"A key\"\n", key);
    }
    fgd += "]\n";
    for (const auto& [classname, nothing] : default_game().classes.stock()) {
        fgd +=
            fmt::format("// What a mapper should know before using it.\n"
                        "@PointClass base(Common) size(-8 -8 -8, 8 8 8) = {} : \"What the class does\"\n[\n"
                        "\tmode(choices) : \"How it works\" : 0 =\n\t[\n",
                        classname);
        for (int choice = 0; choice < 6; ++choice) {
            fgd += fmt::format("\t\t{0} : \"Way number {0} to do it\"\n", choice);
        }
        fgd += "\t]\n";
        for (int key = 0; key < 3; ++key) {
            fgd +=
                fmt::format("\tfurther_key_{}(string) : \"What this key of the class does\" : \"\"\n", key);
        }
        fgd += "]\n";
    }
    return fgd;
}

} // namespace

std::string stock_sound(std::size_t number) {
    return fmt::format("stock{}/sound_{}.wav", number / 50, number);
}

void write_stock_game() {
    put("svencoop/resguy_default_content.txt", stock_list_text());
    put("svencoop/sven-coop.fgd", fgd_text());
}

} // namespace maplint::test
