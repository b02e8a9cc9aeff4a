#include "libgame/goldsrc/tables.h"

namespace maplint {
namespace {

/// The game ignores a model or sound in any other key.
KeyTable<FileKey> half_life_file_keys() {
    return {
        {"monster_generic monster_furniture cycler cycler_weapon cycler_sprite cycler_wreckage env_sprite "
         "env_glow "
         "env_spritetrain item_generic hostage_entity",
         "model", FileKey::model},
        {"func_breakable func_pushable", "gibmodel", FileKey::model},
        {"env_shooter", "shootmodel", FileKey::model},
        {"env_beam env_lightning env_laser", "texture", FileKey::model},
        {"env_laser", "EndSprite", FileKey::model},
        {"func_tank func_tanklaser func_tankrocket func_tankmortar", "spritesmoke spriteflash",
         FileKey::model},
        {"ambient_generic func_rotating", "message", FileKey::sound},
        {"env_message", "messagesound", FileKey::sound},
        {"func_tank func_tanklaser func_tankrocket func_tankmortar", "rotatesound", FileKey::sound},
        {"worldspawn", "skyname", FileKey::sky},
        {"monster_*", "UseSentence UnUseSentence", FileKey::sentence},
        {"scripted_sentence", "sentence", FileKey::sentence},

        {"*", "targetname target killtarget master globalname", FileKey::none},
        {"trigger_once trigger_multiple worldspawn env_message path_corner path_track", "message",
         FileKey::none},
        {"infodecal", "texture", FileKey::none},
    };
}

GameLimits half_life_limits(std::size_t entities) {
    constexpr std::size_t before_the_update_of_2023 = 900;
    // The first slot for models and for sounds stays empty.
    return {.are_confirmed = true,
            .entities = entities,
            .brush_models = 511,
            .models = 511,
            .sounds = 511,
            .manager_targets = 16,
            .multisource_inputs = 32,
            .key_bytes = 255,
            .value_bytes = 1023,
            .download_path_bytes = 63,
            .res_entries = 511,
            .shown_text_bytes = 511,
            .texture_pixels = 262'144,
            .face_extent = 32,
            .lightmap_blocks = 64,
            .samples_in_a_block = 128 * 128,
            .coordinate = 32'768,
            .world_reach = 4096,
            .newest_version = std::numeric_limits<std::int32_t>::max(),
            .entities_of_old_servers = entities == Mod().entities ? before_the_update_of_2023 : entities,
            .entities_for_each_player = 15};
}

void add_half_life_files(Game& game, const Mod& mod) {
    game.folders = {.assets = words("models sound sprites gfx events overviews"),
                    .lower_case = words("gfx/env/ gfx/detail/"),
                    .scripts = default_game().folders.scripts,
                    .script_store = default_game().folders.script_store,
                    .server_side_files = words(".res _readme.txt"),
                    .carried_side_files = words("_detail.txt _readme.txt .txt"),
                    .briefing = ".txt",
                    .stock_sentences = "sound/sentences.txt",
                    .saved_state = ".sav"};
    game.server = default_game().server;
    game.server.map_votes = game.server.plugin_list = {};
    game.server.add_vote_command = game.server.default_cfg = {};
    game.server.map_content = words("maps/ models/ sound/ sprites/ gfx/env/ gfx/detail/ overviews/");
    game.published_folders = {{"sound/"}, {"models/"}, {"sprites/", "txt"}, {"gfx/"}, {"overviews/", "txt"},
                              {"media/"}, {"maps/"}};
    game.published_side_files = words(".bsp .res .txt _readme.txt _detail.txt");
    for (const std::string_view suffix : mod.server_side_files) {
        game.folders.server_side_files.push_back(suffix);
        game.published_side_files.push_back(suffix);
    }
}

} // namespace

Game game_of(const Mod& mod) {
    const bool has_servers = mod.match.modes != std::vector{PlayMode::single_player};
    Game game{
        .title = mod.title,
        .has = {.bitmap_skies = true,
                .bsp_version_29 = true,
                .opens_every_wad = true,
                .may_keep_backslashes = true,
                .downloads = has_servers,
                .sends_precached = true,
                .strict_downloads = has_servers,
                .known_classes = mod.is_known_in_full},
        .match = mod.match,
        .own_load =
            {mod.own_load, mod.is_known_in_full,
             words(
                 "models/ sprites/ sound/agrunt/ sound/ambience/ sound/buttons/ sound/common/ sound/debris/ "
                 "sound/fvox/ sound/hornet/ sound/items/ sound/plats/ sound/player/ sound/squeek/ "
                 "sound/weapons/")},
        .classes_of_its_fgd = {"func_door", "func_wall"},
        .fired_names = default_game().fired_names,
        .keys = default_game().keys,
        .limits = half_life_limits(mod.entities)};
    std::ranges::copy(words(mod.own_folders), std::back_inserter(game.own_load.folders));
    std::ranges::for_each(words(mod.fired_names),
                          [&](std::string_view name) { game.fired_names.insert(name); });
    game.keys.files = half_life_file_keys();
    game.keys.links.add({{"info_player_deathmatch", "message", {.is_link = false}},
                         {"func_vehiclecontrols", "target", {LinkKind::refers}},
                         {"func_vehicle", "target", {LinkKind::path, LinkImportance::essential}}});
    game.play.moves = default_game().play.moves;
    game.play.moves.speed = 320;
    game.play.moves.climb = game.play.moves.crouch_lift;
    game.play.landmark = default_game().play.landmark;
    add_mod_classes(game, mod);
    add_half_life_files(game, mod);
    return game;
}

} // namespace maplint
