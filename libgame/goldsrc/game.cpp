#include "libgame/goldsrc/tables.h"

namespace maplint {
namespace {

GameLimits half_life_limits(const Mod& mod) {
    const std::size_t entities = mod.entities;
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
            .entities_for_each_player = 15,
            .entities_in_view = 256,
            .resources = 1280,
            .shown_line_bytes = mod.shown_line_bytes};
}

void add_half_life_files(Game& game, const Mod& mod) {
    game.folders = {.assets = words("models sound sprites gfx events overviews"),
                    .lower_case = words("gfx/env/ gfx/detail/"),
                    .scripts = map_scripts_folder,
                    .script_store = script_store_folder,
                    .server_side_files = words(".res _readme.txt"),
                    .carried_side_files = words("_detail.txt _readme.txt .txt"),
                    .briefing = ".txt",
                    .stock_sentences = "sound/sentences.txt",
                    .saved_state = ".sav"};
    game.server = goldsrc_server();
    game.published_folders = {{"sound/"}, {"models/"}, {"sprites/", "txt"}, {"gfx/"}, {"overviews/", "txt"},
                              {"media/"}, {"maps/"}};
    game.published_side_files = words(".bsp .res .txt _readme.txt _detail.txt");
    for (const std::string_view suffix : mod.server_side_files) {
        game.folders.server_side_files.push_back(suffix);
        game.published_side_files.push_back(suffix);
    }
}

} // namespace

PlayTable goldsrc_play() {
    // The reach of Use is not confirmed, and so is generous.
    return {.moves = {.gravity = 800,
                      .speed = 320,
                      .jump = 45,
                      .long_jump = 56,
                      .long_jump_speed = 560,
                      .crouch_lift = 18,
                      .climb = 18,
                      .water_jump = 48,
                      .air_gain = 1.2,
                      .helper_height = 72,
                      .most_helpers = 2,
                      .use_reach = 96,
                      .fatal_fall_speed = 1024},
            .landmark = "info_landmark"};
}

ServerFiles goldsrc_server() {
    return {.startup_cfgs = words("autoexec.cfg server.cfg"),
            .map_cycle = {"mapcycle.txt", "mapcyclefile"},
            .admins = "admins.txt",
            .plugins = "scripts/plugins/",
            .addons = "addons/",
            .logs = "logs/",
            .player_models = "models/player/",
            .map_content = words("maps/ models/ sound/ sprites/ gfx/env/ gfx/detail/ overviews/"),
            .generated = words("maps/graphs/ maps/soundcache/"),
            .spray_wads = words("tempdecal.wad pldecal.wad")};
}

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
        .fired_names = word_set(goldsrc_fired_names),
        .keys = goldsrc_keys(),
        .limits = half_life_limits(mod)};
    std::ranges::copy(words(mod.own_folders), std::back_inserter(game.own_load.folders));
    std::ranges::for_each(words(mod.fired_names),
                          [&](std::string_view name) { game.fired_names.insert(name); });
    game.play = goldsrc_play();
    add_mod_classes(game, mod);
    add_half_life_files(game, mod);
    return game;
}

} // namespace maplint
