#pragma once

#include "libmap/content/model.h"

#include <optional>

namespace maplint {

/// What is wrong with a file's content.
struct Damage {
    std::string words;     ///< "it is a web page, and not a model"
    bool is_fatal = false; ///< The game surely cannot load it.
    std::string_view cure = "replace it with an undamaged copy";
};

/// What the start and the tables of a model, sprite, sound or sky image tell.
struct Asset {
    std::optional<Damage> damage;
    std::optional<Model> model;    ///< For a whole model.
    bool is_sequence_file = false; ///< It holds only animations of another model.
    bool is_plain_wave = false;    ///< Mono PCM of 8 or 16 bits.
    bool is_cut_out = false;       ///< A sprite whose format makes parts of it see-through.
    bool has_cue_point = false;    ///< So the game loops the sound.
};

/// Whether read_asset() knows files of this name.
bool is_asset_name(std::string_view path);
/// `path` says what the game takes the file for. Apart from a model's tables, it is read from start to end
/// and never backwards. Throws FileError when the file cannot be read.
Asset read_asset(const FileReader& file, std::string_view path);

/// For a file that starts with RIFF. `start` is its first bytes.
Asset read_wave(const FileReader& file, std::string_view start);
/// The game goes by the content, so an MP3 plays under any name.
bool may_be_other_audio(std::string_view start, std::string_view extension);

// `start` is the first bytes of the file.

/// For a file that starts with IDSP.
std::optional<Damage> sprite_damage(const FileReader& file, std::string_view start);
/// A TGA, as the game reads one for a sky. A packed one is not unpacked, so a small cut does not show.
std::optional<Damage> sky_image_damage(const FileReader& file, std::string_view start);

} // namespace maplint
