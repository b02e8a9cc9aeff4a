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

Bounds turned_box(Vec3 min, Vec3 max, double yaw) {
    Bounds box;
    for (const Vec3 corner : {min, max, Vec3{min.x, max.y, min.z}, Vec3{max.x, min.y, max.z}}) {
        box.add(turned(corner, yaw));
    }
    return box;
}

std::string turned_entities(const std::string& path, double yaw) {
    const MapFile file = read_map_file(open_file(path));
    std::string text;
    for (const Entity& one : file.map.entities) {
        text += "{\n";
        for (const Pair& pair : one.pairs) {
            const std::string value =
                pair.key == "origin" ? show(turned(one.origin(), yaw)) : std::string(pair.value);
            text += fmt::format("\"{}\" \"{}\"\n", pair.key, value);
        }
        text += "}\n";
    }
    return text;
}

/// About the z axis, with its hulls. Its doors move only up and down, so no angle changes.
std::string turned_map(const std::string& path, double yaw) {
    BspBytes map{{contents(path)}};
    const auto for_each_record = [&map](Lump lump, std::size_t size, const auto& visit) {
        for (std::size_t at = 0; at < map.size_of(lump); at += size) {
            visit(map.start_of(lump) + at);
        }
    };
    const auto turn_vector = [&](std::size_t at) {
        map.bytes.replace(at, 12, Packer().vector(turned(vector_field(map.bytes, at), yaw)).bytes);
    };
    for_each_record(Lump::planes, 20, turn_vector);
    for_each_record(Lump::vertices, 12, turn_vector);
    for_each_record(Lump::models, 64, [&](std::size_t at) {
        const Bounds box = turned_box(vector_field(map.bytes, at), vector_field(map.bytes, at + 12), yaw);
        map.bytes.replace(at, 24, Packer().vector(box.min).vector(box.max).bytes);
    });
    for_each_record(Lump::leaves, 28, [&](std::size_t at) {
        const auto corner = [&](std::size_t first) {
            const auto part = [&](std::size_t axis) {
                return static_cast<double>(field<std::int16_t>(map.bytes, at + first + (2 * axis)));
            };
            return Vec3{part(0), part(1), part(2)};
        };
        const Bounds box = turned_box(corner(8), corner(14), yaw);
        Packer packed;
        packed.i16(box.min.x).i16(box.min.y).i16(box.min.z).i16(box.max.x).i16(box.max.y).i16(box.max.z);
        map.bytes.replace(at + 8, 12, packed.bytes);
    });
    return with_entity_text(map.bytes, turned_entities(path, yaw));
}

class Turning : public testing::TestWithParam<const char*> {};

TEST_P(Turning, ByAnyAngleChangesNoFindingAndNoRoute) {
    const Scratch scratch;
    const std::string path = MAPLINT_SOURCE "/tests/play/maps/" + std::string(GetParam());
    put("maps/m.cfg", contents(path + ".cfg"));
    const auto outcome_at = [&](double yaw) {
        put("maps/m.bsp", turned_map(path + ".bsp", yaw));
        const std::string scripts = MAPLINT_SOURCE "/tests/play";
        Strings outcome =
            kinds(check({"maps/m.bsp", "--root", ".", "--root", scripts, "--select", play_rules}));
        const std::string route = run({"route", "maps/m.bsp", "--root", ".", "--root", scripts}).out;
        outcome.emplace_back(contains(route, ": shown: ") ? "shown" : "not shown");
        return outcome;
    };
    const Strings straight = outcome_at(0);
    ASSERT_THAT(straight, Not(ElementsAre("not shown")));
    std::mt19937 random(static_cast<unsigned>(std::string_view(GetParam()).size()));
    for (int turn = 0; turn < 4; ++turn) {
        const double yaw = static_cast<double>(random() % 3'600) / 10;
        EXPECT_EQ(outcome_at(yaw), straight) << yaw;
    }
}

INSTANTIATE_TEST_SUITE_P(Courses, Turning,
                         testing::Values("crossing", "ditch_no_ladder", "catch_deleted", "moat",
                                         "gap_too_wide", "crawl_too_low", "ditch_shallow"));

} // namespace
} // namespace maplint::test
