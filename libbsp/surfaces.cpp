#include "libbsp/surfaces.h"

#include <numeric>

namespace maplint {

Vec3 Surface::middle() const {
    return std::accumulate(corners.begin(), corners.end(), Vec3{}) *
           (1.0 / static_cast<double>(corners.size()));
}

std::optional<Surface> surface_of(const BspFile& bsp, const Face& face) {
    const Records& planes = bsp.records(Lump::planes);
    if (!planes.has(face.plane) || !face.has_usual_corners()) {
        return std::nullopt;
    }
    const Corners corners(bsp);
    Surface result{.normal = vector_field(planes[face.plane], 0) * (face.is_flipped ? -1 : 1)};
    result.corners.reserve(static_cast<std::size_t>(face.corner_count));
    for (int index = 0; index < face.corner_count; ++index) {
        const std::optional<Vec3> corner = corners.at(face, index);
        if (!corner || !is_finite(*corner)) {
            return std::nullopt;
        }
        result.corners.push_back(*corner);
    }
    return is_finite(result.normal) ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace maplint
