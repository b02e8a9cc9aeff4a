#include "liblint/analysis/compile/brush_contents.h"

#include "libmap/base/text.h"

#include <algorithm>
#include <array>

namespace maplint {
namespace {

constexpr TextureKind tool_texture(std::string_view prefix, BrushContents contents) {
    return {.prefix = prefix, .contents = contents, .is_lit = false};
}

/// The compiler removes its faces before it opens a WAD.
constexpr TextureKind removed_texture(std::string_view prefix, BrushContents contents,
                                      bool sets_contents = false) {
    return {prefix, contents, sets_contents, false, false};
}

/// The first row that fits counts.
constexpr auto texture_kinds = std::to_array<TextureKind>({
    removed_texture("contentwater", BrushContents::water, true),
    removed_texture("contentempty", BrushContents::empty, true),
    removed_texture("contentsky", BrushContents::sky, true),
    removed_texture("content", BrushContents::solid, true),
    removed_texture("clip", BrushContents::empty, true),
    removed_texture("null", BrushContents::null),
    removed_texture("noclip", BrushContents::null),
    removed_texture("bevel", BrushContents::null),
    removed_texture("splitface", BrushContents::split),
    removed_texture("aaatrigger", BrushContents::solid),
    {.prefix = "skip", .contents = BrushContents::empty, .sets_contents = true, .is_lit = false},
    tool_texture("hint", BrushContents::empty),
    tool_texture("solidhint", BrushContents::null),
    tool_texture("sky", BrushContents::sky),
    tool_texture("env_sky", BrushContents::sky),
    tool_texture("origin", BrushContents::origin),
    tool_texture("boundingbox", BrushContents::bounding_box),
    tool_texture("*", BrushContents::solid),
    {"!lava", BrushContents::lava},
    {"!slime", BrushContents::slime},
    {"!cur_", BrushContents::current},
    {"!", BrushContents::water},
    {"@", BrushContents::translucent},
    {"translucent", BrushContents::translucent},
    {""},
});

bool goes_with(const TextureKind& face, const TextureKind& brush) {
    using enum BrushContents;
    const bool is_overruled = brush.sets_contents && !face.sets_contents && face.contents != origin &&
                              face.contents != split && face.contents != bounding_box;
    return is_overruled || face.contents == sky || face.contents == null || face.contents == brush.contents;
}

} // namespace

const TextureKind& kind_of_texture(std::string_view name) {
    return *std::ranges::find_if(texture_kinds,
                                 [name](const TextureKind& kind) { return istarts_with(name, kind.prefix); });
}

BrushFilling filling_of(const SourceBrush& brush) {
    BrushFilling filling;
    const TextureKind* deciding = nullptr;
    for (const SourceFace& face : brush.faces) {
        const TextureKind& kind = kind_of_texture(face.texture);
        if (deciding == nullptr ||
            (!deciding->sets_contents && (kind.sets_contents || kind.contents < deciding->contents))) {
            deciding = &kind;
            filling = {kind.contents == BrushContents::null ? BrushContents::solid : kind.contents, &face};
        }
    }
    const auto conflicting = std::ranges::find_if(brush.faces, [&](const SourceFace& face) {
        return face.texture != filling.deciding->texture &&
               !goes_with(kind_of_texture(face.texture), *deciding);
    });
    filling.conflicting = conflicting != brush.faces.end() ? &*conflicting : nullptr;
    return filling;
}

} // namespace maplint
