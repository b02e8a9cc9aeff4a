#include "tests/support/builders.h"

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

} // namespace

std::string build_rmf(const EditorPlan& plan) {
    Packer out;
    out.put(2.2F).text("RMF", 3).i32(0);
    rmf_object(out, "CMapWorld", 1);
    for (std::size_t level = 1; level <= plan.nested_groups; ++level) {
        rmf_object(out, "CMapGroup", level < plan.nested_groups ? 1 : plan.entities.size());
    }
    for (const EditorPlan::Entity& each : plan.entities) {
        rmf_object(out, "CMapEntity", each.brushes.size());
        for (const auto& [texture, bounds] : each.brushes) {
            rmf_object(out, "CMapSolid", 0);
            out.i32(1).text(texture, 320).i32(2).vector(bounds.min).vector(bounds.max).zeros(36);
        }
        rmf_keys(out, each.keys, each.flags);
        out.i16(0).vector(each.origin).zeros(4);
    }
    rmf_keys(out, keys_of("worldspawn"), 0);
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
    entities.insert(entities.begin(), {keys_of("worldspawn")});
    for (const EditorPlan::Entity& each : entities) {
        jmf_string(out, each.keys[0].second);
        out.vector(each.origin).zeros(16 + (13 * 4)).i32(each.flags).zeros(76);
        put_pairs(out, each.keys, jmf_string);
        out.i32(0).i32(each.brushes.size());
        for (const auto& [texture, bounds] : each.brushes) {
            out.i32(0).zeros(16).i32(0).i32(1).i32(0).i32(2).zeros(64).text(texture, 64).zeros(20);
            out.vector(bounds.min).zeros(12).vector(bounds.max).zeros(12);
        }
    }
    return out.bytes;
}

} // namespace maplint::test
