#include "libbsp/faces.h"

#include <algorithm>
#include <utility>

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
    const Records& texinfo = bsp.records(Lump::texinfo);
    std::vector<std::uint8_t> is_seen(texinfo.size());
    std::vector<const std::optional<Texture>*> slots;
    for (std::int64_t index = 0; faces.has(index); ++index) {
        const Face face = face_from(faces[index]);
        if (!texinfo.has(face.texinfo) || std::exchange(is_seen[face.texinfo], 1) == 0) {
            slots.push_back(slot_of(bsp, face));
        }
    }
    std::ranges::sort(slots);
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    StringSet shown;
    for (const std::optional<Texture>* slot : slots) {
        if (slot == nullptr) {
            return std::nullopt;
        }
        if (slot->has_value()) {
            shown.insert(lower(slot->value().name));
        }
    }
    return faces.size() > 0 ? std::optional(std::move(shown)) : std::nullopt;
}

} // namespace maplint
