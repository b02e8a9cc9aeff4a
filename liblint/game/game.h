#pragma once

#include "liblint/game/cfg_settings.h"
#include "liblint/game/classes.h"
#include "liblint/game/keys.h"
#include "liblint/game/play.h"
#include "liblint/game/server_files.h"

namespace maplint {

/// The game's limits, as against maplint's own on its input.
struct GameLimits {
    std::size_t entities, brush_models;
    std::size_t models; ///< With sprites and brush models.
    std::size_t sounds, manager_targets, multisource_inputs, key_bytes, value_bytes, download_path_bytes;
    std::size_t res_entries;      ///< About so many, a server's plugins included.
    std::size_t shown_text_bytes; ///< Of one message on the screen.
    std::uint64_t texture_pixels;
    double face_extent; ///< In steps of 16 pixels of its texture.
    double lightmap_blocks, samples_in_a_block, coordinate;
    std::int32_t newest_version; ///< As "scversion2" writes it.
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
    Names api_files; ///< The names under which the game writes its API.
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
    ClassTable classes;
    Names classes_of_its_fgd; ///< An FGD that has these is the game's own.
    ViewSet fired_names;      ///< The game fires these, with a player as activator.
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
};

/// Sven Co-op.
const Game& default_game();

} // namespace maplint
