#include "tests/support/warp.h"

#include "liblint/site/map_file.h"
#include "libmap/base/disk.h"
#include "libmap/base/numbers.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/scratch.h"

#include <fmt/format.h>

namespace maplint::test {
namespace {

std::string turned_entities(const std::string& path, const Warp& warp) {
    const MapFile file = read_map_file(open_file(path));
    std::string text;
    for (const Entity& one : file.map.entities) {
        text += "{\n";
        for (const Pair& pair : one.pairs) {
            const std::string value =
                pair.key == "origin" ? show(warp.point(one.origin())) : std::string(pair.value);
            text += fmt::format("\"{}\" \"{}\"\n", pair.key, value);
        }
        text += "}\n";
    }
    return text;
}

} // namespace

std::string turned_map(const std::string& path, const Warp& warp) {
    BspBytes map{{contents(path)}};
    const auto for_each_record = [&map](Lump lump, std::size_t size, const auto& visit) {
        for (std::size_t at = 0; at < map.size_of(lump); at += size) {
            visit(map.start_of(lump) + at);
        }
    };
    const auto turn_vector = [&](std::size_t at) {
        map.bytes.replace(at, 12, Packer().vector(warp.point(vector_field(map.bytes, at))).bytes);
    };
    for_each_record(Lump::planes, 20, [&](std::size_t at) {
        const Plane plane = warp.plane({vector_field(map.bytes, at), field<float>(map.bytes, at + 12)});
        map.bytes.replace(at, 16,
                          Packer().vector(plane.normal).put(static_cast<float>(plane.distance)).bytes);
    });
    for_each_record(Lump::vertices, 12, turn_vector);
    for_each_record(Lump::models, 64, [&](std::size_t at) {
        const Bounds box = warp.box(vector_field(map.bytes, at), vector_field(map.bytes, at + 12));
        map.bytes.replace(at, 24, Packer().vector(box.min).vector(box.max).bytes);
    });
    for_each_record(Lump::leaves, 28, [&](std::size_t at) {
        const auto corner = [&](std::size_t first) {
            const auto part = [&](std::size_t axis) {
                return static_cast<double>(field<std::int16_t>(map.bytes, at + first + (2 * axis)));
            };
            return Vec3{part(0), part(1), part(2)};
        };
        const Bounds box = warp.box(corner(8), corner(14));
        Packer packed;
        packed.i16(box.min.x).i16(box.min.y).i16(box.min.z).i16(box.max.x).i16(box.max.y).i16(box.max.z);
        map.bytes.replace(at + 8, 12, packed.bytes);
    });
    return with_entity_text(map.bytes, turned_entities(path, warp));
}

} // namespace maplint::test
