#include "libmap/formats/sources.h"

#include "libmap/base/numbers.h"
#include "libmap/formats/binary_cursor.h"
#include "libmap/formats/editor_export.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

namespace maplint {
namespace {

class JmfReader {
public:
    explicit JmfReader(const std::shared_ptr<const Source>& source)
        : view_(source), source_(*source), in_(*source) {}

    Map read() {
        read_header();
        std::vector<EditorPath> paths;
        for (std::size_t left = in_.count(); left > 0; --left) {
            paths.push_back(read_path());
        }
        do {
            read_entity();
        } while (!in_.at_end());
        for (const EditorPath& path : paths) {
            export_path(path, view_);
        }
        return view_.finish();
    }

private:
    static constexpr std::size_t surface_size = 128;
    static constexpr std::size_t texture_name_size = 64;

    std::string_view string() {
        const auto size = in_.number<std::int32_t>();
        return in_.text(size == -1 ? 0 : static_cast<std::uint32_t>(size));
    }

    void skip_strings(std::size_t count, std::size_t bytes_after_each = 0) {
        for (; count > 0; --count) {
            string();
            in_.take(bytes_after_each);
        }
    }

    void read_header() {
        in_.take(4);
        const auto version = in_.number<std::int32_t>();
        if (version != 121 && version != 122) {
            throw FileError(
                source_.name(),
                fmt::format("JMF version {} is not read, only 121 and 122; export a .map", version));
        }
        skip_strings(in_.count());                // recent export paths
        skip_strings(version == 122 ? 3 : 0, 32); // background images
        in_.skip_list(20);                        // groups
        skip_strings(in_.count(), 9);             // visgroups
        in_.take(24);                             // cordon
        in_.skip_list(32);                        // cameras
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

    EditorPath read_path() {
        EditorPath path;
        path.classname = string();
        path.name = string();
        path.set_direction(in_.number<std::int32_t>());
        in_.take(8); // flags and colour
        for (std::size_t nodes = in_.count(); nodes > 0; --nodes) {
            limits::entities.enforce(path.nodes.size(), source_.name());
            EditorPath::Node node{.location = in_.location()};
            node.name = string();
            const std::string_view fire_on_pass = string();
            node.position = in_.vector();
            const Vec3 angles = in_.vector();
            const auto flags = in_.number<std::int32_t>();
            in_.take(4); // colour
            node.pairs = read_pairs();
            // A pair of the same key comes later, and so wins.
            if (flags != 0) {
                node.pairs.insert(node.pairs.begin(), {"spawnflags", view_.map().keep(std::to_string(flags)),
                                                       node.location.offset});
            }
            if (!(angles == Vec3{})) {
                node.pairs.insert(node.pairs.begin(),
                                  {"angles", view_.map().keep(show(angles)), node.location.offset});
            }
            if (!fire_on_pass.empty()) {
                node.pairs.push_back({"message", fire_on_pass, node.location.offset});
            }
            path.nodes.push_back(std::move(node));
        }
        return path;
    }

    void read_entity() {
        Entity entity{.location = in_.location()};
        const std::string_view classname = string();
        const Vec3 origin = in_.vector();
        in_.take(16); // flags, groups and colour
        skip_strings(13);
        const auto flags = in_.number<std::int32_t>();
        in_.take(76); // the editor's state
        entity.pairs = read_pairs();
        in_.skip_list(4); // visgroups
        EntityBrushes brushes;
        for (std::size_t left = in_.count(); left > 0; --left) {
            read_brush(brushes);
        }
        set_from_field(entity, "classname", classname);
        if (brushes.all.empty() && classname != "worldspawn") {
            set_from_field(entity, "origin", view_.map().keep(show(origin)));
        }
        if (flags != 0 && entity.find("spawnflags") == nullptr) {
            set_from_field(entity, "spawnflags", view_.map().keep(std::to_string(flags)));
        }
        view_.add(std::move(entity), std::move(brushes));
    }

    void read_brush(EntityBrushes& owner) {
        view_.count_brush();
        SourceBrush brush{in_.location()};
        constexpr std::size_t patch_size = 8 + surface_size + 4 + (std::size_t{32} * 32 * 36);
        const std::size_t patches = in_.count(patch_size);
        in_.take(16);     // flags, groups and colour
        in_.skip_list(4); // visgroups
        const std::size_t faces = in_.count();
        limits::faces.enforce(faces, source_.name());
        Bounds bounds;
        for (std::size_t face = 0; face < faces; ++face) {
            brush.faces.push_back(read_face(bounds));
        }
        in_.take(patches * patch_size);
        // A patch is no brush for the game's compilers.
        brush.damaged = patches > 0;
        owner.add(std::move(brush), bounds);
    }

    SourceFace read_face(Bounds& bounds) {
        SourceFace face{.offset = in_.location().offset};
        in_.take(4);
        const std::size_t corners = in_.count(24);
        in_.read_axes(face, 0);
        in_.take(24); // rotation, alignment and contents
        face.texture = in_.text(texture_name_size);
        const Vec3 normal = in_.vector();
        const double distance = in_.real();
        if (const double size = length(normal); size > 0) {
            face.plane = {normal * (1 / size), distance / size};
        }
        in_.take(4);
        for (std::size_t corner = 0; corner < corners; ++corner) {
            const Vec3 position = in_.vector();
            in_.take(12);
            bounds.add(position);
            face.point = small_vector(position);
        }
        return face;
    }

    CompiledView view_;
    const Source& source_;
    BinaryCursor in_;
};

} // namespace

bool is_jmf(std::string_view start) {
    return start.starts_with("JHMF");
}

Map read_jmf(const std::shared_ptr<const Source>& source) {
    return JmfReader(source).read();
}

} // namespace maplint
