#pragma once

#include "libmap/base/bytes.h"

namespace maplint {

/// The names in a WAD's directory, in lower case. Throws FileError.
std::vector<std::string> read_wad_textures(const FileReader& file);

} // namespace maplint
