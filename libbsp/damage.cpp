#include "libbsp/damage.h"

#include "libbsp/faces.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

/// The places that a record takes up in another table.
struct Reach {
    std::int64_t first = 0;
    std::int64_t count = 1;
};

class DamageFinder {
public:
    explicit DamageFinder(const BspFile& bsp) : bsp_(bsp) {}

    std::vector<LumpDamage> find() {
        if (bsp_.models().empty()) {
            found_.push_back({Lump::models, "it has no world model"});
        }
        check_textures();
        check(Lump::faces, Lump::planes, [](std::string_view face) { return Reach{face_from(face).plane}; });
        check(Lump::faces, Lump::texinfo,
              [](std::string_view face) { return Reach{face_from(face).texinfo}; });
        check(Lump::faces, Lump::surfedges, [](std::string_view record) {
            const Face face = face_from(record);
            return Reach{face.first_corner, face.corner_count};
        });
        check(Lump::surfedges, Lump::edges,
              [](std::string_view surfedge) { return Reach{std::abs(int_field(surfedge, 0))}; });
        check(Lump::edges, Lump::vertices, [](std::string_view edge) {
            return Reach{std::max(field<std::uint16_t>(edge, 0), field<std::uint16_t>(edge, 2))};
        });
        check(Lump::marksurfaces, Lump::faces,
              [](std::string_view mark) { return Reach{field<std::uint16_t>(mark, 0)}; });
        stops_loading_ = false;
        check(Lump::leaves, Lump::marksurfaces, [](std::string_view leaf) {
            return Reach{field<std::uint16_t>(leaf, 20), field<std::uint16_t>(leaf, 22)};
        });
        if (bsp_.count(Lump::visibility) > 0) {
            check(Lump::leaves, Lump::visibility,
                  [](std::string_view leaf) { return Reach{std::max<std::int64_t>(int_field(leaf, 4), 0)}; });
        }
        return std::move(found_);
    }

private:
    template <class ReachOf>
    void check(Lump from, Lump to, ReachOf reach_of) {
        if (std::ranges::find(found_, from, &LumpDamage::lump) != found_.end()) {
            return;
        }
        const Records& records = bsp_.records(from);
        const std::int64_t size = to == Lump::textures ? std::ssize(bsp_.textures().slots) : bsp_.count(to);
        for (std::int64_t index = 0; records.has(index); ++index) {
            const auto [first, count] = reach_of(records[index]);
            if (count > 0 && (first < 0 || first + count > size)) {
                found_.push_back(
                    {from,
                     fmt::format("number {} of its {} points to number {} of its {}, which has only {}",
                                 index, name_of(from), first < 0 ? first : first + count - 1, name_of(to),
                                 size),
                     stops_loading_});
                return;
            }
        }
    }

    void check_textures() {
        const TextureList& list = bsp_.textures();
        if (!list.has_table) {
            found_.push_back({Lump::textures, "its list of textures cannot be read"});
            return;
        }
        const auto is_cut = [](const std::optional<Texture>& texture) {
            return texture && texture->is_cut_short;
        };
        if (list.stray_slots > 0 || std::ranges::any_of(list.slots, is_cut)) {
            found_.push_back({Lump::textures, "a texture is past the end of the space for textures"});
        }
        check(Lump::texinfo, Lump::textures,
              [](std::string_view texinfo) { return Reach{int_field(texinfo, 32)}; });
    }

    const BspFile& bsp_;
    std::vector<LumpDamage> found_;
    bool stops_loading_ = true;
};

bool is_contents(std::int64_t value) {
    constexpr std::int64_t last_contents = -16;
    return value < 0 && value >= last_contents;
}

bool is_plane(const Records& planes, std::int64_t index) {
    const Vec3 normal = planes.has(index) ? vector_field(planes[index], 0) : Vec3{};
    return std::abs(dot(normal, normal) - 1) < 0.1;
}

} // namespace

std::vector<LumpDamage> find_lump_damage(const BspFile& bsp) {
    return DamageFinder(bsp).find();
}

std::string find_tree_damage(const BspFile& bsp) {
    const Records& planes = bsp.records(Lump::planes);
    const Records& leaves = bsp.records(Lump::leaves);
    for (std::size_t hull = 0; hull < 4 && !bsp.models().empty(); ++hull) {
        const Records& tree = bsp.records(hull == 0 ? Lump::nodes : Lump::clipnodes);
        const auto is_leaf = [&](std::int64_t child) {
            return hull == 0 ? leaves.has(-1 - child) && is_contents(int_field(leaves[-1 - child], 0))
                             : is_contents(child);
        };
        std::vector<bool> seen(tree.size());
        std::vector<std::int64_t> waiting;
        if (const std::int64_t head = bsp.models().front().head_nodes[hull]; tree.has(head)) {
            waiting.push_back(head);
        }
        while (!waiting.empty()) {
            const std::int64_t index = waiting.back();
            waiting.pop_back();
            bool is_whole = is_plane(planes, int_field(tree[index], 0));
            for (const std::int16_t child : field<std::array<std::int16_t, 2>>(tree[index], 4)) {
                is_whole &= child < 0 ? is_leaf(child) : tree.has(child);
                if (tree.has(child) && !seen[static_cast<std::size_t>(child)]) {
                    seen[static_cast<std::size_t>(child)] = true;
                    waiting.push_back(child);
                }
            }
            if (!is_whole) {
                return fmt::format("node {} or its plane is out of range", index);
            }
        }
    }
    return "";
}

} // namespace maplint
