#include "tests/support/builders.h"

#include "libbsp/hulls.h"

#include <algorithm>
#include <array>
#include <map>

namespace maplint::test {
namespace {

constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

struct Cut {
    std::size_t axis = 0;
    double distance = 0;
};

/// Low where the cut parts the boxes evenly and goes through few.
std::size_t cost_of(const Cut& cut, const std::vector<Box>& boxes) {
    std::size_t in_front = 0;
    std::size_t behind = 0;
    for (const Box& box : boxes) {
        in_front += dot(axes[cut.axis], box.bounds.max) > cut.distance ? 1 : 0;
        behind += dot(axes[cut.axis], box.bounds.min) < cut.distance ? 1 : 0;
    }
    return std::max(in_front, behind) + (2 * (in_front + behind));
}

/// Along the side of a box, and through the cell. Like a compiler, it tries only some of the boxes.
std::optional<Cut> best_cut(const std::vector<Box>& boxes, const Bounds& cell) {
    std::optional<Cut> best;
    std::size_t least_cost = SIZE_MAX;
    for (std::size_t box = 0; box < boxes.size(); box += 1 + (boxes.size() / 5)) {
        for (std::size_t side = 0; side < 6; ++side) {
            const Vec3 axis = axes[side / 2];
            const Cut cut{side / 2, dot(axis, side % 2 == 0 ? boxes[box].bounds.max : boxes[box].bounds.min)};
            const bool is_inside = cut.distance > dot(axis, cell.min) && cut.distance < dot(axis, cell.max);
            if (const std::size_t cost = is_inside ? cost_of(cut, boxes) : SIZE_MAX; cost < least_cost) {
                best = cut;
                least_cost = cost;
            }
        }
        if (box == 0 && !best) {
            // The first box fills the cell.
            break;
        }
    }
    return best;
}

class BspBuilder {
public:
    std::string build(const BspPlan& plan) {
        like_compiler_ = plan.is_like_a_compilers;
        lump(Lump::entities).bytes = plan.entities + '\0';
        lump(Lump::lighting).zeros(plan.lighting_size);
        lump(Lump::visibility).zeros(plan.has_visibility ? 1 : 0);
        for (std::size_t texture = 0; texture < std::max<std::size_t>(plan.wad_textures.size(), 1);
             ++texture) {
            lump(Lump::texinfo).zeros(32).i32(texture).zeros(4);
        }
        lump(Lump::edges).zeros(4);
        for (int contents = -1; contents >= sky; --contents) {
            lump(Lump::leaves).i32(contents).zeros(24);
        }
        add_textures(plan);
        for (const std::vector<Box>& boxes : plan.models) {
            add_model(boxes, &boxes == plan.models.data() && !plan.leaks);
        }
        Packer out;
        out.i32(30);
        std::size_t offset = 4 + (8 * lump_count);
        for (const Packer& each : lumps_) {
            out.i32(offset).i32(each.bytes.size());
            offset += each.bytes.size();
        }
        for (const Packer& each : lumps_) {
            out.bytes += each.bytes;
        }
        return out.bytes;
    }

private:
    Packer& lump(Lump which) { return lumps_[static_cast<std::size_t>(which)]; }
    int count(Lump which, std::size_t record_size) {
        return static_cast<int>(lump(which).bytes.size() / record_size);
    }

    void add_textures(const BspPlan& plan) {
        Packer& out = lump(Lump::textures);
        const std::size_t total = plan.wad_textures.size() + plan.embedded_textures.size();
        // The faces need one slot, though it may be unused.
        out.i32(std::max<std::size_t>(total, 1)).i32(-1).zeros(total * 4);
        for (std::size_t i = 0; i < total; ++i) {
            const bool embedded = i >= plan.wad_textures.size();
            out.put_at(4 + (i * 4), static_cast<int>(out.bytes.size()));
            out.text(embedded ? plan.embedded_textures[i - plan.wad_textures.size()] : plan.wad_textures[i],
                     16);
            out.i32(64).i32(64).i32(embedded ? 40 : 0).zeros(embedded ? 12 + 5440 + 772 : 12);
        }
    }

    int add_plane(std::size_t axis, double distance) {
        const int next = count(Lump::planes, 20);
        const int plane = like_compiler_ ? planes_.try_emplace({axis, distance}, next).first->second : next;
        if (plane == next) {
            lump(Lump::planes).vector(axes[axis]).put(static_cast<float>(distance)).i32(axis);
        }
        return plane;
    }

    int add_plane(const Bounds& box, std::size_t side) {
        return add_plane(side / 2, dot(axes[side / 2], side % 2 == 0 ? box.max : box.min));
    }

    int add_tree(std::vector<Box> boxes, Hull hull) {
        if (hull != Hull::point) {
            std::erase_if(boxes, [](const Box& box) { return box.contents != -2; });
        }
        for (Box& box : boxes) {
            box.bounds = box.bounds.grown(half_size(hull));
        }
        const Lump which = hull == Hull::point ? Lump::nodes : Lump::clipnodes;
        const std::size_t size = hull == Hull::point ? 24 : 8;
        constexpr Vec3 reach{1e6, 1e6, 1e6};
        return like_compiler_ ? add_cell(boxes, {reach * -1, reach}, which, size)
                              : add_chain(boxes, which, size);
    }

    /// Cuts the cell in two, until each part is empty or lies inside one box.
    int add_cell(std::vector<Box> boxes, const Bounds& cell, Lump which, std::size_t size) {
        std::erase_if(boxes,
                      [&](const Box& box) { return !box.bounds.overlaps(cell.grown({-0.5, -0.5, -0.5})); });
        const std::optional<Cut> cut = best_cut(boxes, cell);
        if (!cut) {
            return boxes.empty() ? -1 : boxes.front().contents;
        }
        const Vec3 axis = axes[cut->axis];
        const Bounds front{cell.min + axis * (cut->distance - dot(axis, cell.min)), cell.max};
        const Bounds back{cell.min, cell.max + axis * (cut->distance - dot(axis, cell.max))};
        const int head = count(which, size);
        const std::size_t children_at = lump(which).bytes.size() + 4;
        lump(which).i32(add_plane(cut->axis, cut->distance)).zeros(size - 4);
        const std::array children{static_cast<std::int16_t>(add_cell(boxes, front, which, size)),
                                  static_cast<std::int16_t>(add_cell(boxes, back, which, size))};
        lump(which).put_at(children_at, children);
        return head;
    }

    /// Each box becomes six nodes whose outer sides all lead on to the next box.
    int add_chain(const std::vector<Box>& boxes, Lump which, std::size_t size) {
        const int head = boxes.empty() ? -1 : count(which, size);
        for (const Box& box : boxes) {
            const int first = count(which, size);
            const int outside = &box == &boxes.back() ? -1 : first + 6;
            for (std::size_t side = 0; side < 6; ++side) {
                const int inside = side == 5 ? box.contents : first + static_cast<int>(side) + 1;
                lump(which).i32(add_plane(box.bounds, side));
                lump(which)
                    .i16(side % 2 == 0 ? outside : inside)
                    .i16(side % 2 == 0 ? inside : outside)
                    .zeros(size - 8);
            }
        }
        return head;
    }

    void add_face(const Bounds& box, std::size_t side) {
        const Vec3 normal = axes[side / 2];
        const Vec3 across = axes[(side / 2 + 1) % 3] * dot(axes[(side / 2 + 1) % 3], box.size());
        const Vec3 along = axes[(side / 2 + 2) % 3] * dot(axes[(side / 2 + 2) % 3], box.size());
        const Vec3 corner = box.min + normal * (side % 2 == 0 ? dot(normal, box.size()) : 0);
        const int first_vertex = count(Lump::vertices, 12);
        const int first_edge = count(Lump::edges, 4);
        // The corners go clockwise, seen from the front.
        const auto [second, last] = side % 2 == 0 ? std::pair(along, across) : std::pair(across, along);
        lump(Lump::vertices)
            .vector(corner)
            .vector(corner + second)
            .vector(corner + across + along)
            .vector(corner + last);
        for (int i = 0; i < 4; ++i) {
            lump(Lump::edges).i16(first_vertex + i).i16(first_vertex + ((i + 1) % 4));
        }
        // A compiler cuts faces into pieces, and lists those that each leaf touches.
        const int pieces = like_compiler_ ? 2 : 1;
        if (like_compiler_) {
            lump(Lump::leaves).i32(-1).zeros(16).i16(count(Lump::marksurfaces, 2)).i16(pieces).zeros(4);
            lump(Lump::marksurfaces).i16(count(Lump::faces, 20)).i16(count(Lump::faces, 20) + 1);
        }
        for (int piece = 0; piece < pieces; ++piece) {
            // The faces take the textures in turn.
            const int texinfo = count(Lump::faces, 20) % count(Lump::texinfo, 40);
            lump(Lump::faces)
                .i16(add_plane(box, side))
                .i16(side % 2)
                .i32(count(Lump::surfedges, 4))
                .i16(4)
                .i16(texinfo)
                .zeros(8);
            for (int i = 0; i < 4; ++i) {
                lump(Lump::surfedges).i32(first_edge + i);
            }
        }
    }

    /// Six nodes that make all outside the box solid, and lead on to the next node.
    int add_filling(const Bounds& box) {
        const int head = count(Lump::nodes, 24);
        for (std::size_t side = 0; side < 6; ++side) {
            const int inside = head + static_cast<int>(side) + 1;
            lump(Lump::nodes)
                .i32(add_plane(box, side))
                .i16(side % 2 == 0 ? -2 : inside)
                .i16(side % 2 == 0 ? inside : -2)
                .zeros(16);
        }
        return head;
    }

    void add_model(const std::vector<Box>& boxes, bool is_filled) {
        Bounds bounds;
        const int first_face = count(Lump::faces, 20);
        for (const Box& box : boxes) {
            bounds.add(box.bounds);
            for (std::size_t side = 0; side < 6; ++side) {
                add_face(box.bounds, side);
            }
        }
        Packer& out = lump(Lump::models).vector(bounds.min).vector(bounds.max).vector({});
        const int filling = is_filled && !boxes.empty() ? add_filling(bounds) : -1;
        const int head = add_tree(boxes, Hull::point);
        out.i32(filling >= 0 ? filling : head);
        for (const Hull hull : {Hull::standing, Hull::large, Hull::crouching}) {
            out.i32(add_tree(boxes, hull));
        }
        out.i32(0).i32(first_face).i32(count(Lump::faces, 20) - first_face);
    }

    std::array<Packer, lump_count> lumps_;
    bool like_compiler_ = false;
    std::map<std::pair<std::size_t, double>, int> planes_; ///< By axis and distance.
};

} // namespace

std::vector<Box> room(const Bounds& inside) {
    const Bounds outside = inside.grown({16, 16, 16});
    std::vector<Box> walls;
    for (const Vec3 axis : axes) {
        const Vec3 span = axis * (dot(axis, outside.size()) - 16);
        walls.push_back({{outside.min, outside.max - span}});
        walls.push_back({{outside.min + span, outside.max}});
    }
    return walls;
}

std::string build_bsp(const BspPlan& plan) {
    return BspBuilder().build(plan);
}

} // namespace maplint::test
