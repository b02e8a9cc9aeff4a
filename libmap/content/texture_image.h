#pragma once

#include "libmap/base/bytes.h"

#include <optional>

namespace maplint {

/// One of the four sizes in which a WAD or a .bsp holds a texture.
struct TextureImage {
    std::uint32_t full_width = 0;
    std::uint32_t full_height = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::string pixels;  ///< Numbers of colours, row by row.
    std::string palette; ///< 256 colours of three bytes.
};

/// The largest size that has no side over `longest_side`, or else the smallest. None for a texture that is
/// damaged, or has no pixels in this file. Throws FileError when the file cannot be read.
std::optional<TextureImage> read_texture_image(const FileReader& file, std::int64_t offset,
                                               std::uint32_t longest_side);

} // namespace maplint
