#pragma once

#include "libbsp/bsp_file.h"

#include <cstdlib>
#include <optional>

namespace maplint {

/// Its numbers are as the file has them, so any may lie past its table.
struct Face {
    std::uint16_t plane = 0;
    bool is_flipped = false;
    std::int64_t first_corner = 0; ///< In the surfedges.
    std::int16_t corner_count = 0;
    std::uint16_t texinfo = 0;

    /// No compiler makes more corners, and a face that claims more is slow to follow.
    bool has_usual_corners() const { return corner_count >= 3 && corner_count <= 256; }
};

inline Face face_from(std::string_view record) {
    return {field<std::uint16_t>(record, 0), field<std::int16_t>(record, 2) != 0, int_field(record, 4),
            field<std::int16_t>(record, 8), field<std::uint16_t>(record, 10)};
}

/// Follows a face to its corners, relative to its model's origin.
class Corners {
public:
    explicit Corners(const BspFile& bsp)
        : surfedges_(bsp.records(Lump::surfedges)), edges_(bsp.records(Lump::edges)),
          vertices_(bsp.records(Lump::vertices)) {}

    /// None where the way there leaves a table.
    std::optional<Vec3> at(const Face& face, int corner) const {
        const std::int64_t surfedge = face.first_corner + corner;
        if (!surfedges_.has(surfedge)) {
            return std::nullopt;
        }
        const std::int64_t edge = surfedges_.as<std::int32_t>(surfedge);
        if (!edges_.has(std::abs(edge))) {
            return std::nullopt;
        }
        // Half of the edges run backwards, in no order, so this must not become a branch.
        const std::uint32_t ends = edges_.as<std::uint32_t>(std::abs(edge));
        const auto vertex = static_cast<std::uint16_t>(ends >> (edge < 0 ? 16U : 0U));
        if (!vertices_.has(vertex)) {
            return std::nullopt;
        }
        const auto [x, y, z] = vertices_.as<std::array<float, 3>>(vertex);
        return Vec3{x, y, z};
    }

private:
    const Records& surfedges_;
    const Records& edges_;
    const Records& vertices_;
};

/// Null where the face has none, or the way there leaves a table.
const Texture* texture_of(const BspFile& bsp, const Face& face);
/// The names, in lower case, of the textures that a face has. None where the faces do not tell.
std::optional<StringSet> shown_textures(const BspFile& bsp);

} // namespace maplint
