#pragma once

#include "libmap/base/bytes.h"

namespace maplint {

constexpr std::size_t model_header_size = 244;

/// What a .mdl says of its animations, and of the files that it needs.
struct Model {
    bool needs_texture_file = false;
    int sequence_files = 0;
    std::vector<std::string> stored_sequence_files; ///< As the model names them, from the root.
    std::vector<std::string> sounds;                ///< Under sound/.
    std::vector<std::string> sprites;               ///< From the root.
    std::vector<std::string> muzzle_flashes;        ///< Under events/.
    std::vector<std::string> sequences;
};

/// For a model of version 10, whose header is whole. Throws FileError when a table is damaged.
Model read_model(const FileReader& file, std::string_view header);

} // namespace maplint
