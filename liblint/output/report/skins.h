#pragma once

#include "liblint/output/report/mesh.h"
#include "libmap/content/texture_image.h"

namespace maplint {

/// Past this many bytes of pixels and colours, a page has no textures.
constexpr std::size_t most_texture_bytes = std::size_t{3} << 20U;

struct SkinImages {
    std::vector<std::optional<TextureImage>> images; ///< For each skin. None where no file at hand has it.
    bool are_left_out = false;
};

/// From the .bsp and from the map's WADs, and as large as there is room for.
SkinImages images_of(const MapFacts& facts, std::span<const Mesh::Skin> skins);

} // namespace maplint
