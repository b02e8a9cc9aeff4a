#pragma once

#include "libgame/cfg_settings.h"
#include "libgame/classes.h"
#include "libgame/keys.h"
#include "libgame/match.h"
#include "libgame/play.h"
#include "libgame/server_files.h"

#include <deque>
#include <memory>

namespace maplint {

/// What the game and its engine have at all. A rule about one that is lacking does not run.
struct GameFeatures {
    bool map_cfg = false;
    bool scripts = false;    ///< And so the catch.
    bool rich_names = false; ///< Wildcards, !activator, and a mode after a multi_manager's delay.
    /// Half-Life's classes read further keys and flags there. Their code is closed, and may differ from
    /// Valve's in odd cases.
    bool extended_entities = false;
    bool sound_modes = false;   ///< An ambient_generic's "playmode", and names that make a sound loop.
    bool sound_formats = false; ///< It plays more than mono PCM WAVs of 8 or 16 bits.
    bool hovering_items = false;
    bool error_model = false;  ///< It may show one in place of an absent model, and not stop.
    bool bitmap_skies = false; ///< It surely takes a sky's .bmp files where there are no .tga files.
    bool bsp_version_29 = false;
    bool opens_every_wad = false;      ///< Of worldspawn's list, unless the .bsp holds all its textures.
    bool may_keep_backslashes = false; ///< Some of its servers read one in a key as it is written.
    bool downloads = true;             ///< Players join a server, and so need a .res.
    bool sends_precached = false;      ///< Players surely get the files of entities without a .res.
    bool strict_downloads = false;     ///< It sends only names with one dot and three letters after it.
    bool known_classes = false; ///< The table has every class, so no FGD is needed to tell a wrong one.
};

/// Room in the engine's tables.
struct Slots {
    std::size_t models = 0, sounds = 0, entities = 0;
};

/// What the game loads by itself.
struct OwnLoad {
    Slots always;             ///< The world is one of these models.
    bool is_measured = false; ///< Otherwise the figures are another game's.
    Names folders;            ///< Where those files lie.
    ViewMap<Slots> by_class;  ///< What the first entity of a class adds, roughly.
};

/// The game's limits, as against maplint's own on its input.
struct GameLimits {
    bool are_confirmed = false; ///< In the engine's source, and in a running engine.
    std::size_t entities, brush_models;
    std::size_t models; ///< With sprites and brush models.
    std::size_t sounds, manager_targets, multisource_inputs, key_bytes, value_bytes, download_path_bytes;
    std::size_t res_entries;      ///< About so many, a server's plugins included.
    std::size_t shown_text_bytes; ///< Of one message on the screen.
    std::uint64_t texture_pixels;
    double face_extent; ///< In steps of 16 pixels of its texture.
    double lightmap_blocks, samples_in_a_block, coordinate;
    double world_reach;          ///< Players see entities only so far from 0 0 0, on each axis.
    std::int32_t newest_version; ///< As "scversion2" writes it.
    std::size_t entities_of_old_servers = 0;
    std::size_t entities_for_each_player = 0; ///< So many more, for each after the first.
    // These are 0 where no limit is known.
    std::size_t entities_in_view = 0;
    std::size_t resources = 0; ///< Models, sounds, decals and downloads together.
    std::size_t shown_line_bytes = 0;
};

/// A value of a trigger_script's "m_iMode", and the parameters that its function must then have.
struct TriggerMode {
    int value;
    std::string_view name;
    std::string_view parameters;
};

struct ScriptTable {
    Names entry_points; ///< The global functions that the game calls. A module can have each only once.
    std::string_view plugin_entry_point;
    std::vector<TriggerMode> trigger_modes;
    /// Words before a bracket that a script needs in order to register a class, and that do nothing else.
    ViewSet registering_words;
    /// A script's monster has the keys of this class, which adds none to those of every monster.
    std::string_view plain_monster;
    Names monster_keys; ///< Some of them, for when there is no FGD.
    Names api_files;    ///< The names under which the game writes its API.
};

/// Models, sprites, sounds and pictures are published from each such folder. The lists are extensions.
struct PublishedFolder {
    std::string_view folder;
    std::string_view named_texts;
    std::string_view matched_texts; ///< Those that a pattern takes too.
};

/// All that we know of one game. Code asks it for a fact, and never which game it is. Another game starts as
/// a copy, with its own rows added.
struct Game {
    std::string_view name; ///< As --mod takes it.
    std::string_view title;
    GameFeatures has;
    MatchRules match;
    OwnLoad own_load;
    ClassTable classes;
    Names classes_of_its_fgd; ///< An FGD that has these is the game's own.
    ViewSet fired_names;      ///< The game's rules fire these.
    KeyTables keys;
    CfgTable cfg;
    GameLimits limits;
    InstallFolders install;
    ContentFolders folders;
    ServerFiles server;
    ScriptTable scripts;
    PlayTable play;
    std::vector<PublishedFolder> published_folders;
    Names published_side_files; ///< What follows a map's name in its own files.
    /// Holds the names that were read from a mod's own files, of which the tables have views.
    std::shared_ptr<std::deque<std::string>> kept_names;
};

constexpr std::string_view default_game_name = "svencoop";
constexpr std::string_view default_game_title = "Sven Co-op";

/// Sven Co-op ships these too.
constexpr std::string_view half_life_stock_marks =
    "halflife.wad liquids.wad xeno.wad models/barney.mdl models/hgrunt.mdl models/scientist.mdl "
    "models/v_crowbar.mdl";

const Game& default_game();

} // namespace maplint
