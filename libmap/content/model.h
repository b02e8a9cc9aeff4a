#pragma once

#include "libmap/base/bytes.h"

namespace maplint {

/// What a .mdl says of the files that it needs.
struct Model {
    bool needs_texture_file = false;
    int sequence_files = 0;
    std::vector<std::string> sounds;         ///< Under sound/.
    std::vector<std::string> sprites;        ///< From the root.
    std::vector<std::string> muzzle_flashes; ///< Under events/.
};

/// Throws FileError.
Model read_model(const FileReader& file);

} // namespace maplint
