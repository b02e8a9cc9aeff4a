#pragma once

#include "tests/support/program.h"

#include <nlohmann/json.hpp>

namespace maplint::test {

/// Half-Life's folder, with Counter-Strike and a mod that falls back on it.
class HalfLifeFolder : public testing::Test {
public:
    HalfLifeFolder() {
        put("hl/valve/liblist.gam", "game \"Half-Life\"\ntype \"singleplayer_only\"\n");
        put("hl/valve/sound/life.wav", build_wave());
        put("hl/cstrike/liblist.gam", "// Valve\r\ngame \"Counter-Strike\"\r\n");
        put("hl/cstrike/sound/strike.wav", build_wave());
        put("hl/cstrike/cstrike.wad", build_wad({"brick"}));
        put("hl/mine/liblist.gam",
            "game \"Half-Life\"\nfallback_dir \"cstrike\"\ntype \"multiplayer_only\"\n");
    }

    static void put_match(const std::string& path, const std::string& more = "info_target") {
        put(path, build_bsp({.entities = entities_of({"worldspawn wad=\\hl\\cstrike\\cstrike.wad",
                                                      "info_player_start origin=0_0_40",
                                                      "info_player_deathmatch origin=200_0_40",
                                                      "ambient_generic message=life.wav health=5",
                                                      "ambient_generic message=strike.wav health=5", more}),
                             .wad_textures = {"brick"}}));
    }

    static std::string game_of_map(Strings arguments, const std::vector<fs::path>& steam = {}) {
        put_match(arguments.front());
        arguments.insert(arguments.begin(), {"check", "--format", "json"});
        const Ran ran = run(arguments, steam);
        return ran.status == 2
                   ? ran.err
                   : nlohmann::json::parse(ran.out).at("maps").at(0).at("game").get<std::string>();
    }

    Scratch scratch;
};

} // namespace maplint::test
