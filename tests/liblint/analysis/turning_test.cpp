#include "liblint/site/map_file.h"
#include "libmap/base/disk.h"
#include "libmap/base/numbers.h"
#include "tests/support/builders.h"
#include "tests/support/corpus.h"
#include "tests/support/hall.h"
#include "tests/support/program.h"

#include <fmt/format.h>

#include <random>

namespace maplint::test {
namespace {

/// All is first made to rise along x, and then turned about the z axis. Walls stay upright.
struct Warp {
    double yaw = 0;
    double slope = 0;

    Vec3 point(Vec3 at) const { return turned(at + up(slope * at.x), yaw); }

    Plane plane(const Plane& flat) const {
        const Vec3 normal = turned(flat.normal - Vec3{slope * flat.normal.z, 0, 0}, yaw);
        return {normal * (1 / length(normal)), flat.distance / length(normal)};
    }

    Bounds box(Vec3 min, Vec3 max) const {
        Bounds around;
        for (const double x : {min.x, max.x}) {
            for (const double y : {min.y, max.y}) {
                around.add(bounds_of(point({x, y, min.z}), point({x, y, max.z})));
            }
        }
        return around;
    }
};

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

/// With its hulls. Its doors move only up and down, so no angle changes.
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

class Turning : public testing::TestWithParam<const char*> {};

TEST_P(Turning, ByAnyAngleAndOnASlopeChangesNoFindingAndNoRoute) {
    const Scratch scratch;
    const std::string path = MAPLINT_SOURCE "/tests/play/maps/" + std::string(GetParam());
    put("maps/m.cfg", contents(path + ".cfg"));
    const auto outcome_at = [&](const Warp& warp) {
        put("maps/m.bsp", turned_map(path + ".bsp", warp));
        const std::string scripts = MAPLINT_SOURCE "/tests/play";
        Strings outcome =
            kinds(check({"maps/m.bsp", "--root", ".", "--root", scripts, "--select", play_rules}));
        const std::string route = run({"route", "maps/m.bsp", "--root", ".", "--root", scripts}).out;
        outcome.emplace_back(contains(route, ": shown: ") ? "shown" : "not shown");
        return outcome;
    };
    const Strings straight = outcome_at({});
    ASSERT_THAT(straight, Not(ElementsAre("not shown")));
    std::mt19937 random(static_cast<unsigned>(std::string_view(GetParam()).size()));
    for (int turn = 0; turn < 4; ++turn) {
        const double yaw = static_cast<double>(random() % 3'600) / 10;
        const double slope = turn * (random() % 2 == 0 ? 0.01 : -0.01);
        EXPECT_EQ(outcome_at({yaw, slope}), straight) << yaw << " " << slope;
    }
}

INSTANTIATE_TEST_SUITE_P(Courses, Turning,
                         testing::Values("crossing", "ditch_no_ladder", "catch_deleted", "moat",
                                         "gap_too_wide", "crawl_too_low", "ditch_shallow"));

} // namespace
} // namespace maplint::test
