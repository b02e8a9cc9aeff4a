#include "libbsp/faces.h"

#include <unordered_set>

namespace maplint {
namespace {

/// Null where the way there leaves a table.
const std::optional<Texture>* slot_of(const BspFile& bsp, const Face& face) {
    const Records& texinfo = bsp.records(Lump::texinfo);
    const std::vector<std::optional<Texture>>& slots = bsp.textures().slots;
    const std::size_t number =
        texinfo.has(face.texinfo) ? field<std::uint32_t>(texinfo[face.texinfo], 32) : SIZE_MAX;
    return number < slots.size() ? &slots[number] : nullptr;
}

} // namespace

const Texture* texture_of(const BspFile& bsp, const Face& face) {
    const std::optional<Texture>* slot = slot_of(bsp, face);
    return slot != nullptr && slot->has_value() ? &slot->value() : nullptr;
}

std::optional<StringSet> shown_textures(const BspFile& bsp) {
    const Records& faces = bsp.records(Lump::faces);
    std::unordered_set<const std::optional<Texture>*> seen;
    StringSet shown;
    for (std::int64_t index = 0; faces.has(index); ++index) {
        const std::optional<Texture>* slot = slot_of(bsp, face_from(faces[index]));
        if (slot == nullptr) {
            return std::nullopt;
        }
        if (seen.insert(slot).second && slot->has_value()) {
            shown.insert(lower(slot->value().name));
        }
    }
    return faces.size() > 0 ? std::optional(std::move(shown)) : std::nullopt;
}

} // namespace maplint
