#pragma once

#include "libmap/base/bytes.h"

#include <optional>

namespace maplint {

constexpr std::int64_t wad_header_size = 12;

struct WadDirectory {
    std::int64_t offset = 0;
    std::int64_t size = 0;
};

/// None when the bytes are not a WAD's header.
std::optional<WadDirectory> wad_directory(std::string_view header);

/// The names in a WAD's directory, in lower case. Throws FileError.
std::vector<std::string> read_wad_textures(const FileReader& file);

} // namespace maplint
