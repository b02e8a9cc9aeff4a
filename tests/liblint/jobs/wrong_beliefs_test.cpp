#include "libgame/games.h"
#include "tests/support/program.h"
#include "tests/support/property.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

// Whatever maplint is told of the game and its stock files, it loses nothing and gives nothing away.
namespace maplint::test {
namespace {

std::string any_of_these(const Strings& choices) {
    return choices.at(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, choices.size())));
}

bool by_chance() {
    return any_of_these({"yes", "no"}) == "yes";
}

Strings marks_of(const std::string& game) {
    const auto known = game == default_game_name ? default_game() : make_game({game, game});
    return collect(known.install.stock_marks, [](std::string_view mark) { return std::string(mark); });
}

/// An installed game, a custom map that is being released, and what maplint is told of both.
struct ReleaseSituation {
    ReleaseSituation() {
        install_game();
        run({"stock", is_sven ? "install" : own_folder, "-o", "right.txt"});
        // The game has had an update since.
        stock.emplace_back("sound/newer.wav");
        put(own_folder + "/" + stock.back());
        place_map(root);
        if (by_chance()) {
            place_map(own_folder);
        }
        name_a_list();
        write_settings();
        if (by_chance()) {
            flags.insert(flags.end(), {"--mod", game});
        }
        if (by_chance()) {
            flags.insert(flags.end(), {"--game", is_sven ? "install" : own_folder});
        }
    }

    void install_game() {
        stock = marks_of(game);
        stock.insert(stock.end(), {"sound/ambience/hum.wav", "models/crate.mdl", "sprites/glow.spr"});
        const Strings borrowed = marks_of("valve");
        for (const std::string& path : stock) {
            const bool is_borrowed = !is_sven && std::ranges::count(borrowed, path) > 0;
            put((is_borrowed ? "install/valve" : own_folder) + "/" + path);
        }
        put(own_folder + "/liblist.gam", fmt::format("game \"{}\"\n", title_of(game)));
    }

    void place_map(const std::string& folder) const {
        Strings entities{"worldspawn wad=halflife.wad;own.wad;idle.wad",
                         "info_player_start origin=0_0_40",
                         "info_player_deathmatch origin=200_0_40",
                         "ambient_generic message=mine/a.wav health=5",
                         "ambient_generic message=ambience/hum.wav health=5",
                         sign};
        put(folder + "/maps/m.bsp", build_bsp({.entities = entities_of(entities), .wad_textures = {"own"}}));
        put(folder + "/own.wad", build_wad({"own"}));
        put(folder + "/idle.wad", build_wad({"idle"}));
        put(folder + "/sound/mine/a.wav");
        put(folder + "/sound/spare.wav");
    }

    void name_a_list() {
        const std::string kind = any_of_these({"none", "right", "right", "empty", "other", "used", "res"});
        put("empty.txt", "");
        put("m.res", "own.wad\nsound/mine/a.wav\n");
        Strings other_games{"svencoop", "valve", "cstrike", "dod"};
        std::erase(other_games, game);
        std::string other;
        for (const std::string& mark : marks_of(any_of_these(other_games))) {
            other += mark + "\n";
        }
        put("other.txt", other);
        run({"stock", is_sven ? "install" : own_folder, "-o", "used.txt"});
        if (kind != "none") {
            flags = {"--stock", kind == "res" ? "m.res" : kind + ".txt"};
        }
    }

    void write_settings() const {
        std::string named;
        for (const std::string path :
             {"server.cfg", "admins.txt", "addons/users.ini", "logs/a.log", "cfgs/a.cfg"}) {
            put(root + "/" + path, "SECRET\n");
            named += by_chance() ? "'" + path + "', " : "";
        }
        put("home/sound/diary.txt", "SECRET\n");
        put("home/keys.txt", "SECRET\n");
        if (by_chance()) {
            put(root + "/maplint.toml",
                fmt::format("{}[files]\n'*' = [{}]\n",
                            by_chance() ? fmt::format("roots = ['.', '{}']\n", to_utf8(fs::absolute("home")))
                                        : "",
                            named + (by_chance() ? "'sound/*.txt', '*.txt'" : "")));
        }
    }

    Ran run_with_flags(Strings arguments) const {
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        return run(arguments);
    }

    Strings needed() const {
        return is_sven ? Strings{"maps/m.bsp", "own.wad", "sound/mine/a.wav"}
                       : Strings{"maps/m.bsp", "own.wad", "sound/mine/a.wav", "idle.wad"};
    }

    Scratch scratch;
    std::string game = any_of_these({"svencoop", "svencoop", "cstrike", "valve"});
    bool is_sven = game == default_game_name;
    std::string own_folder = "install/" + game;
    std::string root = any_of_these({own_folder, own_folder + "_addon", "release"});
    std::string sign_of_game = is_sven ? "info_player_dm2 origin=0_200_40" : "func_buyzone";
    std::string sign = by_chance() || game == "valve" ? "info_target" : sign_of_game;
    Strings stock;
    Strings flags;
};

TEST(WrongBeliefs, NoNeededOrStockFileIsUnused) {
    int audits_with_unused = 0;
    holds(200, [&] {
        const ReleaseSituation now;
        const Ran ran = now.run_with_flags({"audit", now.root, "--format", "json"});
        const nlohmann::json unused =
            ran.out.empty() ? nlohmann::json::array() : nlohmann::json::parse(ran.out).at("unused");
        for (const nlohmann::json& file : unused) {
            RC_ASSERT(file.at("path").get<std::string>() == "sound/spare.wav");
        }
        audits_with_unused += unused.empty() ? 0 : 1;
    });
    EXPECT_GE(audits_with_unused, 10);
}

TEST(WrongBeliefs, NoArchiveLacksACustomFileOrHasAStockOrPrivateOne) {
    int archives = 0;
    holds(300, [&] {
        const ReleaseSituation now;
        const std::string map = now.root + "/maps/m.bsp";
        now.run_with_flags({"sync", map, "--prune"});
        now.run_with_flags({"pack", map, "--ignore", "file-held-back"});
        if (!fs::exists("m.zip")) {
            return;
        }
        ++archives;
        const std::string names = shell("unzip -Z1 m.zip").out;
        for (const std::string& path : now.needed()) {
            RC_ASSERT(contains(names, path + "\n"));
        }
        for (const std::string& path : now.stock) {
            RC_ASSERT(!contains(names, path + "\n"));
        }
        RC_ASSERT(!contains(shell("unzip -p m.zip").out, "SECRET"));
    });
    EXPECT_GE(archives, 60);
}

} // namespace
} // namespace maplint::test
