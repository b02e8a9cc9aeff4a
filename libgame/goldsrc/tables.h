#pragma once

#include "libgame/game.h"

namespace maplint {

/// How a game differs from Half-Life. The lists of classes are words.
struct Mod {
    std::string_view name;  ///< Of its folder.
    std::string_view title; ///< As its liblist.gam gives it.
    MatchRules match{{PlayMode::single_player, PlayMode::deathmatch}};
    std::string_view more_spawn_classes; ///< Besides those of its teams.
    bool is_known_in_full = false;       ///< Its classes, and what it loads.
    bool has_campaign_classes = true;    ///< Half-Life's monsters, weapons and sequences.
    std::string_view more_classes;
    std::size_t entities = 1200;
    std::size_t shown_line_bytes = 0; ///< Of a game_text, where its client is known to have a limit.
    Slots own_load{82, 160, 5};
    std::string_view own_folders; ///< Where it loads files from, besides those of Half-Life.
    std::string_view class_loads; ///< Each word is "class:models:sounds".
    Names server_side_files;
    std::string_view fired_names; ///< Its rules fire these, besides those of Half-Life.
    std::string_view stock_marks; ///< Files that it has always shipped, and Half-Life has not.
};

constexpr RequiredKey needs_class{"monstertype", "it makes nothing, and may stop the server", true};
constexpr RequiredKey needs_map{"map", "it does not say where players go next"};

// What every game on the engine starts from.
/// It has no stock classes yet.
ClassTable goldsrc_classes();
KeyTables goldsrc_keys();
PlayTable goldsrc_play();
ServerFiles goldsrc_server();
/// A game without scripts has these too, so that a script there is known for one.
constexpr std::string_view map_scripts_folder = "scripts/maps/";
constexpr std::string_view script_store_folder = "scripts/maps/store/";
constexpr std::string_view goldsrc_fired_names =
    "game_playerspawn game_playerdie game_playerkill game_playerjoin game_playerleave";

const std::vector<Mod>& known_mods();
/// One of which only the folder is known.
Mod unknown_mod();

/// Its own, and those that it has from Half-Life and the compilers.
ViewSet classes_of(const Mod& mod);
void add_mod_classes(Game& game, const Mod& mod);
/// All but its name and its folders.
Game game_of(const Mod& mod);

} // namespace maplint
