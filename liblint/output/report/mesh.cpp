#include "liblint/output/report/mesh.h"

#include "libbsp/lightmaps.h"
#include "libbsp/surfaces.h"
#include "liblint/analysis/compile/solids.h"

#include <map>

namespace maplint {
namespace {

constexpr std::size_t most_mesh_numbers = 4'000'000;
constexpr std::int64_t most_light_bytes = std::int64_t{12} << 20U;

using TextureAxes = std::array<float, 8>;

class MeshBuilder {
public:
    Mesh of_compiled(const BspFile& bsp) {
        mesh_.lacks_light = bsp.count(Lump::lighting) > most_light_bytes;
        const Records& faces = bsp.records(Lump::faces);
        // In a whole map, no two models share a face.
        std::size_t faces_left = faces.size();
        for (const BrushModel& model : bsp.models()) {
            mesh_.models.push_back({face_count_});
            for (std::int64_t at = 0;
                 at < model.face_count && faces.has(model.first_face + at) && faces_left > 0;
                 ++at, --faces_left) {
                add_compiled(bsp, faces[model.first_face + at]);
            }
        }
        return std::move(mesh_);
    }

    Mesh of_source(const MapFacts& facts) {
        constexpr std::size_t most_sides = 256;
        std::map<std::size_t, std::vector<const Solid*>> by_model;
        for (const Solid& solid : facts.solids()) {
            if (solid.shows_textures() && solid.is_closed() && solid.brush->faces.size() <= most_sides) {
                by_model[solid.is_in_world() ? 0 : solid.brush->entity].push_back(&solid);
            }
        }
        for (const auto& [model, solids] : by_model) {
            mesh_.models.resize(model + 1, {face_count_});
            for (const Solid* solid : solids) {
                add_brush(*solid->brush);
            }
        }
        return std::move(mesh_);
    }

private:
    void add_compiled(const BspFile& bsp, std::string_view record) {
        const Face face = face_from(record);
        const Texture* texture = texture_of(bsp, face);
        const Records& texinfo = bsp.records(Lump::texinfo);
        if (const std::optional<Surface> surface = surface_of(bsp, face);
            surface && texinfo.has(face.texinfo)) {
            const bool has_room = !mesh_.lacks_light && std::ssize(mesh_.light) <= most_light_bytes;
            add(skin_of(texture != nullptr ? std::string_view(texture->name) : "", texture), surface->corners,
                field<TextureAxes>(texinfo[face.texinfo], 0), has_room ? light_of(bsp, record) : FaceLight{});
        }
    }

    void add_brush(const SourceBrush& brush) {
        const std::vector<Plane> planes = brush.planes();
        for (const SourceFace& face : brush.faces) {
            const std::optional<std::size_t> skin =
                face.has_plane() && !mesh_.lacks_faces ? skin_of(face.texture, nullptr) : std::nullopt;
            Polygon corners = skin ? face_on(face.plane, planes) : Polygon{};
            if (corners.size() >= 3) {
                Vec3 area;
                for (std::size_t at = 2; at < corners.size(); ++at) {
                    area = area + cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
                }
                if (dot(area, face.plane.normal) > 0) {
                    std::ranges::reverse(corners);
                }
                add(skin, corners, {face.u.x, face.u.y, face.u.z, 0, face.v.x, face.v.y, face.v.z, 0}, {});
            }
        }
    }

    /// None for the sky, and for the textures of tools.
    std::optional<std::size_t> skin_of(std::string_view name, const Texture* of_bsp) {
        const auto [index, is_new] = skins_.insert(name);
        if (is_new && kind_of_texture(name).is_lit) {
            skins_.at(index) = mesh_.skins.size();
            mesh_.skins.push_back({lower(name), of_bsp});
        }
        return skins_.at(index);
    }

    void add(std::optional<std::size_t> skin, const Polygon& corners, const TextureAxes& axes,
             const FaceLight& light) {
        mesh_.lacks_faces = mesh_.numbers.size() > most_mesh_numbers;
        if (!skin || mesh_.lacks_faces) {
            return;
        }
        const auto put = [this](auto... numbers) {
            constexpr double farthest = 1e9;
            (mesh_.numbers.push_back(
                 static_cast<float>(std::clamp(static_cast<double>(numbers), -farthest, farthest))),
             ...);
        };
        put(*skin, corners.size(), light.width, light.height, light.left, light.top);
        mesh_.numbers.insert(mesh_.numbers.end(), axes.begin(), axes.end());
        for (const Vec3 corner : corners) {
            put(corner.x, corner.y, corner.z);
        }
        mesh_.light += light.samples;
        ++mesh_.models.back().faces;
        ++face_count_;
    }

    Mesh mesh_;
    ViewMap<std::optional<std::size_t>> skins_;
    std::size_t face_count_ = 0;
};

} // namespace

Mesh mesh_of(const MapFacts& facts) {
    return facts.bsp() != nullptr ? MeshBuilder().of_compiled(*facts.bsp()) : MeshBuilder().of_source(facts);
}

} // namespace maplint
