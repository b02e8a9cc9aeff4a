#include "libbsp/surfaces.h"

#include "libmap/base/text.h"

namespace maplint {

Surfaces::Surfaces(const BspFile& bsp)
    : planes_(bsp.records(Lump::planes)), vertices_(bsp.records(Lump::vertices)),
      edges_(bsp.records(Lump::edges)), surfedges_(bsp.records(Lump::surfedges)),
      faces_(bsp.records(Lump::faces)), texinfo_(bsp.records(Lump::texinfo)),
      texture_names_(bsp.texture_names()) {}

std::vector<Surface> Surfaces::of(const BrushModel& model) const {
    std::vector<Surface> found;
    const std::int64_t end = std::int64_t{model.first_face} + model.face_count;
    for (std::int64_t face = model.first_face; face < end && faces_.has(face); ++face) {
        if (std::optional<Surface> read = surface(faces_[face])) {
            found.push_back(std::move(*read));
        }
    }
    return found;
}

std::optional<Surface> Surfaces::surface(std::string_view face) const {
    const auto plane = field<std::uint16_t>(face, 0);
    const std::int64_t first_edge = int_field(face, 4);
    const auto edge_count = field<std::int16_t>(face, 8);
    const auto texinfo = field<std::uint16_t>(face, 10);
    constexpr int most_edges = 256;
    if (!planes_.has(plane) || edge_count < 3 || edge_count > most_edges) {
        return std::nullopt;
    }
    Surface result{.normal = vector_field(planes_[plane], 0) * (field<std::int16_t>(face, 2) != 0 ? -1 : 1)};
    for (std::int64_t at = first_edge; at < first_edge + edge_count; ++at) {
        const std::int64_t edge = surfedges_.has(at) ? int_field(surfedges_[at], 0) : 0;
        if (!surfedges_.has(at) || !edges_.has(std::abs(edge))) {
            return std::nullopt;
        }
        const auto vertex = field<std::uint16_t>(edges_[std::abs(edge)], edge < 0 ? 2 : 0);
        if (!vertices_.has(vertex) || !is_finite(vector_field(vertices_[vertex], 0))) {
            return std::nullopt;
        }
        result.corners.push_back(vector_field(vertices_[vertex], 0));
    }
    const std::size_t texture =
        texinfo_.has(texinfo) ? field<std::uint32_t>(texinfo_[texinfo], 32) : SIZE_MAX;
    if (texture < texture_names_.size()) {
        result.is_sky = istarts_with(texture_names_[texture], "sky");
        result.is_liquid = texture_names_[texture].starts_with('!');
    }
    return is_finite(result.normal) ? std::optional(std::move(result)) : std::nullopt;
}

} // namespace maplint
