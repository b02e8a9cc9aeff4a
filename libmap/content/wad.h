#pragma once

#include "libmap/base/bytes.h"

namespace maplint {

struct WadEntry {
    std::string name; ///< In lower case.
    std::int64_t offset = 0;
};

/// Throws FileError.
std::vector<WadEntry> read_wad_entries(const FileReader& file);
/// The names in a WAD's directory, in lower case. Throws FileError.
std::vector<std::string> read_wad_textures(const FileReader& file);

} // namespace maplint
