#pragma once

#include "libgame/game.h"

// What a map's release or mirror may give to strangers. A downloaded map can name any file of a server, so
// being named is not enough: both the file's place and its kind must be a map's content.
namespace maplint {

/// Why a file is not published. Each is known by its address.
struct HoldReason {
    std::string_view words;
};

namespace hold_reasons {
inline constexpr HoldReason servers_own{"it lies where the server's own files do"};
inline constexpr HoldReason saved_state{"it holds what the game or a script has saved"};
inline constexpr HoldReason hidden{"a part of its path starts with a dot"};
inline constexpr HoldReason other_place{"it lies outside the folders for a map's files"};
inline constexpr HoldReason other_kind{"the game uses no file of its kind there"};
inline constexpr HoldReason not_its_own{"it lies in maps/, and is not this map's own"};
inline constexpr HoldReason other_map{"it is another map"};
inline constexpr HoldReason linked{"it is a link to a file that is not a map's content"};
inline constexpr HoldReason linked_out{
    "it is a link to a text elsewhere, which only --follow-links publishes"};
} // namespace hold_reasons

/// What to do about a file that is held back, if players need it.
constexpr std::string_view way_to_publish = "move it into a folder such as sound/ and name it under [files] "
                                            "in maplint.toml, or give it to `pack --add`";

/// How a map names a file, from the weakest claim to the strongest.
enum class Naming : std::uint8_t {
    by_pattern,
    by_name, ///< In a script, a model, a list or the .res.
    by_key,  ///< Of an entity, or a setting of the cfg.
};

/// Whether it lies where the files of maps do. The server's own settings, logs and programs lie elsewhere.
bool is_map_content(const Game& game, std::string_view path);

/// Null for a map's content. `path` starts at a content folder.
const HoldReason* why_not_content(const Game& game, std::string_view path, std::string_view map_name,
                                  Naming naming);

/// Whether `[files]` in a maplint.toml may publish it. That takes any kind of file in the folders for a map's
/// files, and models, sprites, sounds and pictures in any other that is not the server's own.
bool may_be_declared(const Game& game, std::string_view path);
/// Whether the server's own files or saved state lie there, whatever their kind is.
bool is_private_place(const Game& game, std::string_view path);

/// Whether it looks like a list that a mapper has put in the wrong place, and not like a server's own.
bool is_misplaced_list(const Game& game, std::string_view path);

/// Every player of Half-Life has these, so its engine sends no file whose name ends like one of them.
const Names& common_files();
bool ends_like_a_common_file(std::string_view path);
/// Why this game refuses to send a file of that name.
std::optional<std::string_view> why_never_sent(const Game& game, std::string_view path);
/// The path as one entry of this game's .res. None when no entry can hold it.
std::optional<std::string> as_res_entry(const Game& game, std::string_view path);

/// Whether a server's settings and lists of people have this kind of name.
bool may_hold_settings(std::string_view path);

} // namespace maplint
