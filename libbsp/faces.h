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
    using Point = std::array<float, 3>;

    explicit Corners(const BspFile& bsp)
        : surfedges_(bsp.records(Lump::surfedges)), edges_(bsp.records(Lump::edges)),
          vertices_(bsp.records(Lump::vertices)) {}

    /// None where the way there leaves a table.
    std::optional<Vec3> at(const Face& face, int corner) const {
        const std::int64_t vertex = vertex_of(face.first_corner + corner);
        if (!vertices_.has(vertex)) {
            return std::nullopt;
        }
        const auto [x, y, z] = vertices_.as<Point>(vertex);
        return Vec3{x, y, z};
    }

    /// Of the box around the corners that can be found.
    Point size_of(const Face& face) const {
        constexpr float huge = std::numeric_limits<float>::max();
        Point least{huge, huge, huge};
        Point most{-huge, -huge, -huge};
        for (int corner = 0; corner < face.corner_count; ++corner) {
            if (const std::int64_t vertex = vertex_of(face.first_corner + corner); vertices_.has(vertex)) {
                const std::string_view record = vertices_[vertex];
                const Point point{field<float>(record, 0), field<float>(record, 4), field<float>(record, 8)};
                least = {std::min(least[0], point[0]), std::min(least[1], point[1]),
                         std::min(least[2], point[2])};
                most = {std::max(most[0], point[0]), std::max(most[1], point[1]),
                        std::max(most[2], point[2])};
            }
        }
        return {std::abs(most[0] - least[0]), std::abs(most[1] - least[1]), std::abs(most[2] - least[2])};
    }

private:
    /// Negative where the way there leaves a table.
    std::int64_t vertex_of(std::int64_t surfedge) const {
        if (!surfedges_.has(surfedge)) {
            return -1;
        }
        const std::int64_t edge = surfedges_.as<std::int32_t>(surfedge);
        if (!edges_.has(std::abs(edge))) {
            return -1;
        }
        // Half of the edges run backwards, in no order, so this must not become a branch.
        return static_cast<std::uint16_t>(edges_.as<std::uint32_t>(std::abs(edge)) >> (edge < 0 ? 16U : 0U));
    }

    const Records& surfedges_;
    const Records& edges_;
    const Records& vertices_;
};

/// Null where the face has none, or the way there leaves a table.
const Texture* texture_of(const BspFile& bsp, const Face& face);
/// The names, in lower case, of the textures that a face has. None where the faces do not tell.
std::optional<StringSet> shown_textures(const BspFile& bsp);

} // namespace maplint
