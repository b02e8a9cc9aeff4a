#include "libbsp/damage.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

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

constexpr std::int64_t last_contents = -16;

bool is_contents(std::int64_t value) {
    return value < 0 && value >= last_contents;
}

bool is_plane(std::string_view plane) {
    const Vec3 normal = vector_field(plane, 0);
    return std::abs(dot(normal, normal) - 1) < 0.1 && std::isfinite(field<float>(plane, 12));
}

bool is_leaf(std::string_view leaf) {
    return is_contents(int_field(leaf, 0));
}

template <class Test>
bool holds_for_all(const Records& records, Test test) {
    std::size_t passed = 0;
    for (std::int64_t index = 0; records.has(index); ++index) {
        passed += test(records[index]) ? 1 : 0;
    }
    return passed == records.size();
}

std::array<std::int16_t, 2> children_of(std::string_view node) {
    return field<std::array<std::int16_t, 2>>(node, 4);
}

/// Nearly always so. Going through the tables in order is several times faster than following the trees.
bool has_only_whole_nodes(const BspFile& bsp) {
    const auto is_in_range = [&bsp](Lump lump, std::int64_t lowest_child) {
        return holds_for_all(bsp.records(lump), [planes = bsp.count(Lump::planes), nodes = bsp.count(lump),
                                                 lowest_child](std::string_view node) {
            const auto [front, back] = children_of(node);
            return field<std::uint32_t>(node, 0) < planes && std::min(front, back) >= lowest_child &&
                   std::max(front, back) < nodes;
        });
    };
    return holds_for_all(bsp.records(Lump::planes), is_plane) &&
           holds_for_all(bsp.records(Lump::leaves), is_leaf) &&
           is_in_range(Lump::nodes, -bsp.count(Lump::leaves)) && is_in_range(Lump::clipnodes, last_contents);
}

} // namespace

std::vector<LumpDamage> find_lump_damage(const BspFile& bsp) {
    return DamageFinder(bsp).find();
}

std::vector<Face> faces_in_no_leaf(const BspFile& bsp) {
    const Records& faces = bsp.records(Lump::faces);
    const Records& marks = bsp.records(Lump::marksurfaces);
    const Records& leaves = bsp.records(Lump::leaves);
    std::vector<char> is_listed(faces.size());
    std::size_t marks_left = marks.size();
    for (std::int64_t leaf = 0; leaves.has(leaf); ++leaf) {
        const std::int64_t first = field<std::uint16_t>(leaves[leaf], 20);
        const std::size_t count = field<std::uint16_t>(leaves[leaf], 22);
        if (count > marks_left) {
            return {};
        }
        marks_left -= count;
        for (std::int64_t mark = first; mark < first + static_cast<std::int64_t>(count); ++mark) {
            is_listed[marks.as<std::uint16_t>(mark)] = 1;
        }
    }
    std::vector<Face> lost;
    for (std::int64_t at = 0; at < bsp.models().front().face_count && faces.has(at) && marks.size() > 0;
         ++at) {
        if (is_listed[static_cast<std::size_t>(at)] == 0) {
            const Face face = face_from(faces[at]);
            // The compiler hides a face of such a texture in just this way.
            if (const Texture* texture = texture_of(bsp, face);
                texture != nullptr && !iends_with(texture->name, "_hidden")) {
                lost.push_back(face);
            }
        }
    }
    return lost;
}

std::string find_tree_damage(const BspFile& bsp) {
    if (has_only_whole_nodes(bsp)) {
        return "";
    }
    const Records& planes = bsp.records(Lump::planes);
    const Records& leaves = bsp.records(Lump::leaves);
    for (std::size_t hull = 0; hull < 4 && !bsp.models().empty(); ++hull) {
        const Records& tree = bsp.records(hull == 0 ? Lump::nodes : Lump::clipnodes);
        const auto ends_well = [&](std::int64_t child) {
            return hull == 0 ? leaves.has(-1 - child) && is_leaf(leaves[-1 - child]) : is_contents(child);
        };
        std::vector<bool> seen(tree.size());
        std::vector<std::int64_t> waiting;
        if (const std::int64_t head = bsp.models().front().head_nodes[hull]; tree.has(head)) {
            waiting.push_back(head);
        }
        while (!waiting.empty()) {
            const std::int64_t index = waiting.back();
            waiting.pop_back();
            const std::int64_t plane = int_field(tree[index], 0);
            bool is_whole = planes.has(plane) && is_plane(planes[plane]);
            for (const std::int16_t child : children_of(tree[index])) {
                is_whole &= child < 0 ? ends_well(child) : tree.has(child);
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
