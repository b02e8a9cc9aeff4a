#pragma once

#include "libmap/content/model.h"

#include <optional>

namespace maplint {

/// What is wrong with a file's content.
struct Damage {
    std::string words;     ///< "it is a web page, and not a model"
    bool is_fatal = false; ///< The game surely cannot load it.
};

/// What the start and the tables of a model, sprite, sound or sky image tell.
struct Asset {
    std::optional<Damage> damage;
    std::optional<Model> model;    ///< For a whole model.
    bool is_sequence_file = false; ///< It holds only animations of another model.
    bool has_cue_point = false;    ///< So the game loops the sound.
};

/// Whether read_asset() knows files of this name.
bool is_asset_name(std::string_view path);
/// `path` says what the game takes the file for. Apart from a model's tables, it is read from start to end
/// and never backwards. Throws FileError when the file cannot be read.
Asset read_asset(const FileReader& file, std::string_view path);

} // namespace maplint
