#include "libmap/formats/sources.h"

#include "libmap/base/numbers.h"
#include "libmap/formats/binary_cursor.h"
#include "libmap/formats/editor_export.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

#include <array>

namespace maplint {
namespace {

class RmfReader {
public:
    explicit RmfReader(const std::shared_ptr<const Source>& source)
        : view_(source), source_(*source), in_(*source) {}

    Map read() {
        read_version();
        in_.take(3);
        constexpr std::size_t visgroup_size = 140;
        in_.skip_list(visgroup_size);
        EntityBrushes world_brushes;
        read_object(world_brushes, 0);
        // The file has the world last, after the objects that it holds.
        if (!world_) {
            in_.fail();
        }
        view_.add(std::move(*world_), std::move(world_brushes));
        for (auto& [entity, brushes] : entities_) {
            view_.add(std::move(entity), std::move(brushes));
        }
        for (const EditorPath& path : paths_) {
            export_path(path, view_);
        }
        return view_.finish();
    }

private:
    void read_version() {
        const auto version = in_.number<float>();
        const float tenths = std::round(version * 10);
        if (tenths != 16 && tenths != 18 && tenths != 22) {
            throw FileError(source_.name(),
                            fmt::format("RMF version {:.1f} is not read, only 1.6, 1.8 and 2.2; save it "
                                        "again in Hammer or J.A.C.K., or export a .map",
                                        version));
        }
        texture_name_size_ = tenths == 16 ? 40 : 260;
        has_axes_ = tenths == 22;
        unknown_size_ = tenths == 16 ? 4 : 16;
    }

    std::string_view string() { return in_.text(in_.number<std::uint8_t>()); }

    void read_object(EntityBrushes& owner, std::size_t depth) {
        limits::group_depth.enforce(depth, source_.name());
        const SourceLocation location = in_.location();
        const std::string_view type = string();
        in_.take(7); // visgroup and colour
        EntityBrushes own;
        for (std::size_t children = in_.count(); children > 0; --children) {
            read_object(type == "CMapEntity" ? own : owner, depth + 1);
        }
        if (type == "CMapSolid") {
            read_solid(owner, location);
        } else if (type == "CMapEntity") {
            limits::entities.enforce(entities_.size(), source_.name());
            Entity entity = read_keys(location);
            in_.take(2);
            const Vec3 origin = in_.vector();
            in_.take(4);
            if (own.all.empty()) {
                set_from_field(entity, "origin", view_.map().keep(show(origin)));
            }
            entities_.emplace_back(std::move(entity), std::move(own));
        } else if (type == "CMapWorld") {
            world_ = read_keys(location);
            for (std::size_t paths = in_.count(); paths > 0; --paths) {
                read_path();
            }
        } else if (type != "CMapGroup") {
            in_.fail();
        }
    }

    void read_solid(EntityBrushes& owner, SourceLocation location) {
        view_.count_brush();
        const std::size_t faces = in_.count();
        limits::faces.enforce(faces, source_.name());
        Bounds bounds;
        SourceBrush brush{location};
        for (std::size_t face = 0; face < faces; ++face) {
            brush.faces.push_back(read_face(bounds));
        }
        owner.add(std::move(brush), bounds);
    }

    SourceFace read_face(Bounds& bounds) {
        SourceFace face{.offset = in_.location().offset};
        face.texture = in_.text(texture_name_size_);
        std::array<double, 2> scales{};
        if (has_axes_) {
            in_.read_axes(face, 4);
        } else {
            in_.take(12); // rotation and shifts
            scales = {in_.real(), in_.real()};
        }
        in_.take(unknown_size_);
        for (std::size_t corners = in_.count(12); corners > 0; --corners) {
            bounds.add(in_.vector());
        }
        const std::array points{in_.vector(), in_.vector(), in_.vector()};
        face.set_plane(points[0], points[1], points[2]);
        if (!has_axes_) {
            face.set_scales(scales[0], scales[1]);
        }
        return face;
    }

    std::vector<Pair> read_pairs() {
        std::vector<Pair> pairs;
        for (std::size_t left = in_.count(); left > 0; --left) {
            const std::uint32_t offset = in_.location().offset;
            const std::string_view key = string();
            add_pair(pairs, {game_key(key), string(), offset}, source_);
        }
        return pairs;
    }

    Entity read_keys(SourceLocation location) {
        const std::string_view classname = string();
        in_.take(4);
        const auto flags = in_.number<std::int32_t>();
        Entity entity{.pairs = read_pairs(), .location = location};
        in_.take(12);
        set_from_field(entity, "classname", classname);
        // Hammer keeps the flags in the field; J.A.C.K. may leave that 0 and keep a key.
        if (flags != 0) {
            set_from_field(entity, "spawnflags", view_.map().keep(std::to_string(flags)));
        }
        return entity;
    }

    void read_path() {
        constexpr std::size_t name_size = 128;
        EditorPath& path = paths_.emplace_back();
        path.name = in_.text(name_size);
        path.classname = in_.text(name_size);
        path.set_direction(in_.number<std::int32_t>());
        for (std::size_t nodes = in_.count(); nodes > 0; --nodes) {
            EditorPath::Node node{.location = in_.location(), .position = in_.vector()};
            in_.take(4);
            node.name = in_.text(name_size);
            node.pairs = read_pairs();
            path.nodes.push_back(std::move(node));
        }
    }

    CompiledView view_;
    const Source& source_;
    BinaryCursor in_;
    std::size_t texture_name_size_ = 0;
    std::size_t unknown_size_ = 0; ///< After a face's scales.
    bool has_axes_ = false;
    std::optional<Entity> world_;
    std::vector<std::pair<Entity, EntityBrushes>> entities_;
    std::vector<EditorPath> paths_;
};

} // namespace

bool is_rmf(std::string_view start) {
    // Versions 0.8 and 0.9 have no letters after the number.
    const auto is_early = [&] {
        const auto version = field<float>(start, 0);
        return version == 0.8F || version == 0.9F;
    };
    return start.size() >= 7 && (start.substr(4, 3) == "RMF" || is_early());
}

Map read_rmf(const std::shared_ptr<const Source>& source) {
    return RmfReader(source).read();
}

} // namespace maplint
