#include "libgame/goldsrc/tables.h"
#include "libgame/sven_co_op/tables.h"

namespace maplint {
namespace {

PlayTable sven_co_op_play() {
    PlayTable table = goldsrc_play();
    table.moves.speed = 270;
    // The reach of a climb is not confirmed, and so is generous.
    table.moves.climb = 72;
    table.settings = {.gravity = "sv_gravity",
                      .speed = "sv_maxspeed",
                      .fall_damage = "mp_falldamage",
                      .no_climbing = "mp_disable_autoclimb",
                      .closed_exit = "nomaptrans",
                      .limits = words("mp_timelimit mp_fraglimit"),
                      .survival = words("mp_survival_supported mp_survival_starton")};
    table.ending_calls = words("ChangeLevel ServerCommand");
    table.moving_calls = words("SetOrigin");
    table.survival_call = "EnableMapSupport";
    table.survival_classes = words("point_checkpoint");
    table.giving_calls = words("GiveNamedItem Create CreateEntity ItemMapping");
    table.harmless_keys =
        words("renderamt rendercolor renderfx rendermode frame framerate scale message speed dmg");
    return table;
}

Game sven_co_op() {
    Game game{.name = default_game_name,
              .title = default_game_title,
              .has = {.map_cfg = true,
                      .scripts = true,
                      .rich_names = true,
                      .extended_entities = true,
                      .sound_modes = true,
                      .sound_formats = true,
                      .hovering_items = true,
                      .error_model = true},
              .classes = sven_co_op_classes(),
              .classes_of_its_fgd = {"squadmaker", "info_player_dm2"},
              .fired_names = word_set(goldsrc_fired_names),
              .keys = sven_co_op_keys()};
    game.cfg = sven_co_op_cfg(game.classes);
    game.play = sven_co_op_play();
    // Only the first is confirmed.
    game.limits = {.entities = 8192,
                   .brush_models = 4096,
                   .models = 8192,
                   .sounds = 4096,
                   .manager_targets = 64,
                   .multisource_inputs = 32,
                   .key_bytes = 255,
                   .value_bytes = 1023,
                   .download_path_bytes = 63,
                   .res_entries = 1000,
                   .shown_text_bytes = 511,
                   .texture_pixels = 1'048'576,
                   .face_extent = 64,
                   .lightmap_blocks = 1024,
                   .samples_in_a_block = 128 * 128,
                   .coordinate = 32'768,
                   .world_reach = 32'768,
                   .newest_version = 526};
    game.install = {
        .content = words("svencoop_addon svencoop_hd svencoop svencoop_downloads"),
        .stock = words("svencoop svencoop_hd"),
        .base = "svencoop",
        .addon = "svencoop_addon",
        .downloads = "svencoop_downloads",
        .fgd = "sven-coop.fgd",
        .marks = words("sven-coop.fgd halflife.wad"),
        .stock_marks =
            words("barney.wad neilm2.wad nw.wad opfor.wad svencoop1.wad models/v_m16a2.mdl "
                  "models/v_medkit.mdl models/v_minigun.mdl models/v_uzi.mdl models/player/aswat/aswat.mdl")};
    std::ranges::copy(words(half_life_stock_marks), std::back_inserter(game.install.stock_marks));
    game.folders = {.assets = words("models sound sprites gfx scripts events overviews"),
                    .lower_case = words("scripts/maps/ gfx/env/ gfx/detail/"),
                    .scripts = map_scripts_folder,
                    .script_store = script_store_folder,
                    .server_side_files = words(".cfg .res _skl.cfg _readme.txt"),
                    .offered_side_files = words(".res .txt _motd.txt .gmr .gsr"),
                    .carried_side_files = words("_skl.cfg .cfg _motd.txt _detail.txt _readme.txt .txt"),
                    .stock_sentences = "sound/default_sentences.txt",
                    .saved_state = ".save"};
    game.server = goldsrc_server();
    game.server.map_votes = {"mapvote.cfg", "mapvotecfgfile"};
    game.server.plugin_list = {"default_plugins.txt", "plugin_list_file"};
    game.server.add_vote_command = "addvotemap";
    game.server.default_cfg = "default_map_settings.cfg";
    game.server.map_content.push_back(map_scripts_folder);
    game.scripts = {
        .entry_points = words("MapInit MapActivate MapStart"),
        .plugin_entry_point = "PluginInit",
        .trigger_modes = {{1, "Trigger",
                           "CBaseEntity@ activator, CBaseEntity@ caller, USE_TYPE type, float value"},
                          {2, "Think", "CBaseEntity@ script"}},
        .registering_words = word_set("RegisterCustomEntity IsCustomEntity RegisterWeapon RegisterItem "
                                      "PrecacheOther AlertMessage for while"),
        .plain_monster = "monster_zombie",
        .monster_keys = words("TriggerCondition displayname classify is_player_ally bloodcolor freeroam"),
        .api_files = words("outputdocs.txt asdocs.txt")};
    constexpr std::string_view lists = "txt gmr gsr conf";
    constexpr std::string_view data = "as txt gmr gsr conf ent ini cfg json csv xml dat";
    game.published_folders = {
        {"sound/", lists, "gsr"}, {"models/", lists, ""},    {"sprites/", lists, "txt"},
        {"gfx/", lists, ""},      {"events/", lists, "txt"}, {"overviews/", lists, "txt"},
        {"media/", "", ""},       {"maps/", "gmr gsr", ""},  {game.folders.scripts, data, data}};
    game.published_side_files = words(".bsp .cfg .res _skl.cfg .txt _motd.txt _readme.txt _detail.txt");
    return game;
}

} // namespace

const Game& default_game() {
    static const Game game = sven_co_op();
    return game;
}

} // namespace maplint
