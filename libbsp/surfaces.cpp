#include "libbsp/surfaces.h"

#include "libmap/base/text.h"

namespace maplint {

std::vector<Surface> Surfaces::of(const BrushModel& model) const {
    const Records& faces = bsp_.records(Lump::faces);
    std::vector<Surface> found;
    const std::int64_t end = std::int64_t{model.first_face} + model.face_count;
    for (std::int64_t face = model.first_face; face < end && faces.has(face); ++face) {
        if (std::optional<Surface> read = surface(face_from(faces[face]))) {
            found.push_back(std::move(*read));
        }
    }
    return found;
}

std::optional<Surface> Surfaces::surface(const Face& face) const {
    const Records& planes = bsp_.records(Lump::planes);
    if (!planes.has(face.plane) || !face.has_usual_corners()) {
        return std::nullopt;
    }
    Surface result{.normal = vector_field(planes[face.plane], 0) * (face.is_flipped ? -1 : 1)};
    for (int index = 0; index < face.corner_count; ++index) {
        const std::optional<Vec3> corner = corners_.at(face, index);
        if (!corner || !is_finite(*corner)) {
            return std::nullopt;
        }
        result.corners.push_back(*corner);
    }
    if (const Texture* texture = texture_of(bsp_, face)) {
        result.is_sky = istarts_with(texture->name, "sky");
        result.is_liquid = texture->name.starts_with('!');
    }
    return is_finite(result.normal) ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace maplint
