#include "libmap/base/numbers.h"
#include "libmap/base/polygon.h"
#include "tests/support/builders.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

void rmf_string(Packer& out, const std::string& text) {
    out.put(static_cast<std::uint8_t>(text.size() + 1)).text(text, text.size() + 1);
}

void jmf_string(Packer& out, const std::string& text) {
    out.i32(text.size()).text(text, text.size());
}

void put_pairs(Packer& out, const Keys& keys, void (*put_string)(Packer&, const std::string&)) {
    out.i32(keys.size() - 1);
    for (std::size_t i = 1; i < keys.size(); ++i) {
        put_string(out, keys[i].first);
        put_string(out, keys[i].second);
    }
}

void rmf_object(Packer& out, const std::string& type, std::size_t children) {
    rmf_string(out, type);
    out.zeros(7).i32(children);
}

void rmf_keys(Packer& out, const Keys& keys, std::int32_t flags) {
    rmf_string(out, keys[0].second);
    out.zeros(4).i32(flags);
    put_pairs(out, keys, rmf_string);
    out.zeros(12);
}

void rmf_solids(Packer& out, const std::vector<EditorBrush>& brushes) {
    for (const EditorBrush& brush : brushes) {
        rmf_object(out, "CMapSolid", 0);
        out.i32(brush.faces.size());
        for (const auto& [texture, points, u, v, scale] : brush.faces) {
            out.text(texture, 260).vector(u).zeros(4).vector(v).zeros(4).vector({0, scale, scale}).zeros(16);
            out.i32(2).vector(brush.bounds.min).vector(brush.bounds.max);
            out.vector(points[0]).vector(points[1]).vector(points[2]);
        }
    }
}

void jmf_brush(Packer& out, const EditorBrush& brush) {
    out.i32(0).zeros(16).i32(0).i32(brush.faces.size());
    for (const auto& [texture, points, u, v, scale] : brush.faces) {
        const Plane plane = plane_through(points[0], points[1], points[2]).value_or(Plane{});
        out.i32(0)
            .i32(3)
            .vector(u)
            .zeros(4)
            .vector(v)
            .zeros(4)
            .vector({scale, scale, 0})
            .zeros(20)
            .text(texture, 64);
        out.vector(plane.normal).put(static_cast<float>(plane.distance)).zeros(4);
        out.vector(brush.bounds.min).zeros(12).vector(brush.bounds.max).zeros(12).vector(points[1]).zeros(12);
    }
}

std::string map_entity(const EditorPlan::Entity& entity, const std::string& more_keys) {
    std::string text = "{\n" + more_keys;
    for (const auto& [key, value] : entity.keys) {
        text += fmt::format("\"{}\" \"{}\"\n", key, value);
    }
    for (const EditorBrush& brush : entity.brushes) {
        text += "{\n";
        for (const auto& [texture, points, u, v, scale] : brush.faces) {
            text +=
                fmt::format("( {0} ) ( {1} ) ( {2} ) {3} [ {4} 0 ] [ {5} 0 ] 0 {6} {6}\n", show(points[0]),
                            show(points[1]), show(points[2]), texture, show(u), show(v), scale);
        }
        text += "}\n";
    }
    return text + "}\n";
}

} // namespace

EditorBrush::EditorBrush(const std::string& texture, const Bounds& box) : bounds(box) {
    for (const auto& points : faces_of(box)) {
        faces.push_back({texture, points, points[0] - points[1], points[2] - points[1]});
    }
}

std::string build_map(const EditorPlan& plan) {
    std::string text = map_entity(plan.world, "\"mapversion\" \"220\"\n");
    for (const EditorPlan::Entity& each : plan.entities) {
        text += map_entity(each,
                           each.brushes.empty() ? fmt::format("\"origin\" \"{}\"\n", show(each.origin)) : "");
    }
    return text;
}

std::string build_rmf(const EditorPlan& plan) {
    Packer out;
    out.put(2.2F).text("RMF", 3).i32(0);
    rmf_object(out, "CMapWorld", plan.world.brushes.size() + 1);
    rmf_solids(out, plan.world.brushes);
    for (std::size_t level = 1; level <= plan.nested_groups; ++level) {
        rmf_object(out, "CMapGroup", level < plan.nested_groups ? 1 : plan.entities.size());
    }
    for (const EditorPlan::Entity& each : plan.entities) {
        rmf_object(out, "CMapEntity", each.brushes.size());
        rmf_solids(out, each.brushes);
        rmf_keys(out, each.keys, each.flags);
        out.i16(0).vector(each.origin).zeros(4);
    }
    rmf_keys(out, plan.world.keys, 0);
    out.i32(1).text("way", 128).text("path_corner", 128).i32(plan.path_direction).i32(plan.path.size());
    for (const Vec3 position : plan.path) {
        out.vector(position).i32(0).zeros(128).i32(0);
    }
    return out.bytes;
}

std::string build_jmf(const EditorPlan& plan) {
    Packer out;
    out.text("JHMF", 4).i32(121).i32(0).i32(0).i32(0).zeros(24).i32(0).i32(1);
    jmf_string(out, "path_corner");
    jmf_string(out, "way");
    out.i32(plan.path_direction).zeros(8).i32(plan.path.size());
    for (const Vec3 position : plan.path) {
        out.i32(-1).i32(-1).vector(position).zeros(12).i32(plan.node_flags).i32(0).i32(0);
    }
    std::vector<EditorPlan::Entity> entities = plan.entities;
    entities.insert(entities.begin(), plan.world);
    for (const EditorPlan::Entity& each : entities) {
        jmf_string(out, each.keys[0].second);
        out.vector(each.origin).zeros(16 + (13 * 4)).i32(each.flags).zeros(76);
        put_pairs(out, each.keys, jmf_string);
        out.i32(0).i32(each.brushes.size());
        for (const EditorBrush& brush : each.brushes) {
            jmf_brush(out, brush);
        }
    }
    return out.bytes;
}

} // namespace maplint::test
