#include "tests/support/builders.h"

#include "libbsp/hulls.h"

#include <array>

namespace maplint::test {
namespace {

constexpr std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// Each box becomes six nodes whose outer sides all lead on to the next box.
class BspBuilder {
public:
    std::string build(const BspPlan& plan) {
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
        lump(Lump::planes).zeros(20 * plan.unused_planes);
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

    int add_plane(const Bounds& box, std::size_t side) {
        const Vec3 axis = axes[side / 2];
        const double distance = dot(axis, side % 2 == 0 ? box.max : box.min);
        lump(Lump::planes).vector(axis).put(static_cast<float>(distance)).i32(side / 2);
        return count(Lump::planes, 20) - 1;
    }

    int add_tree(std::vector<Box> boxes, Hull hull) {
        if (hull != Hull::point) {
            std::erase_if(boxes, [](const Box& box) { return box.contents != -2; });
        }
        const Lump which = hull == Hull::point ? Lump::nodes : Lump::clipnodes;
        const std::size_t size = hull == Hull::point ? 24 : 8;
        const int head = boxes.empty() ? -1 : count(which, size);
        for (const Box& box : boxes) {
            const int first = count(which, size);
            const int outside = &box == &boxes.back() ? -1 : first + 6;
            for (std::size_t side = 0; side < 6; ++side) {
                const int inside = side == 5 ? box.contents : first + static_cast<int>(side) + 1;
                lump(which).i32(add_plane(box.bounds.grown(half_size(hull)), side));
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
        // The faces take the textures in turn.
        const int texinfo = count(Lump::faces, 20) % count(Lump::texinfo, 40);
        lump(Lump::faces)
            .i16(add_plane(box, side))
            .i16(side % 2)
            .i32(count(Lump::surfedges, 4))
            .i16(4)
            .i16(texinfo)
            .zeros(8);
        const int first = count(Lump::vertices, 12);
        lump(Lump::vertices)
            .vector(corner)
            .vector(corner + across)
            .vector(corner + across + along)
            .vector(corner + along);
        for (int i = 0; i < 4; ++i) {
            lump(Lump::surfedges).i32(count(Lump::edges, 4));
            lump(Lump::edges).i16(first + i).i16(first + ((i + 1) % 4));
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
        out.i32(0).i32(first_face).i32(boxes.size() * 6);
    }

    std::array<Packer, lump_count> lumps_;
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
