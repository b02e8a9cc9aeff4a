#pragma once

#include "libmap/brush.h"

#include <cstdint>
#include <string_view>

// What the compilers of the ZHLT family make of a texture's name.
namespace maplint {

/// Where the faces of a brush differ, the first of these wins.
enum class BrushContents : std::uint8_t {
    solid,
    water,
    slime,
    lava,
    sky,
    origin,
    current,
    translucent,
    split,
    null,
    bounding_box,
    empty
};

/// The defaults are those of a texture that players see.
struct TextureKind {
    std::string_view prefix;
    BrushContents contents = BrushContents::solid;
    bool sets_contents = false; ///< For its whole brush, whatever the other faces have.
    bool needs_wad = true;
    bool is_lit = true; ///< So its axes and scale matter.
};

const TextureKind& kind_of_texture(std::string_view name);

struct BrushFilling {
    BrushContents contents = BrushContents::solid;
    const SourceFace* deciding = nullptr;
    const SourceFace* conflicting = nullptr; ///< The first face that does not go with that one.

    /// ORIGIN and BOUNDINGBOX brushes only mark a place.
    bool is_marker() const {
        return contents == BrushContents::origin || contents == BrushContents::bounding_box;
    }
};

BrushFilling filling_of(const SourceBrush& brush);

} // namespace maplint
