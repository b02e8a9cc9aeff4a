#include "libbsp/portals.h"
#include "tests/support/corpus.h"
#include "tests/support/memory_reader.h"
#include "tests/support/program.h"

#include <random>

namespace maplint::test {
namespace {

TEST(PartInFront, OfASlantedPlaneIsASmallerBox) {
    const Bounds part = part_in_front({{0.6, 0.8, 0}, 128}, {{0, 0, 0}, {100, 100, 100}});
    EXPECT_NEAR(part.min.x, 80, 0.01);
    EXPECT_NEAR(part.min.y, 85, 0.01);
    EXPECT_EQ(part.min.z, 0);
    EXPECT_EQ(part.max, (Vec3{100, 100, 100}));
}

TEST(PartInFront, KeepsEachPointThatIsInFront) {
    std::mt19937 random(1);
    const auto any_point = [&random] {
        std::uniform_real_distribution<double> part(-100, 100);
        return Vec3{part(random), part(random), part(random)};
    };
    const Bounds box{{-100, -100, -100}, {100, 100, 100}};
    for (int turn = 0; turn < 10'000; ++turn) {
        const Vec3 way = any_point();
        const Vec3 normal = way * (1 / length(way));
        const Plane plane{normal, dot(normal, any_point())};
        const Vec3 point = any_point();
        const Plane towards_it = facing(plane, plane.height_of(point) >= 0 ? 0 : 1);
        ASSERT_TRUE(part_in_front(towards_it, box).overlaps(bounds_of(point, point))) << turn;
    }
}

class CellsOfAMap : public testing::Test {
public:
    static std::int32_t leaf_at(const CellTree& tree, Vec3 point) {
        std::int32_t index = tree.head();
        while (index >= 0) {
            const CellTree::Node& node = tree.nodes()[static_cast<std::size_t>(index)];
            index = node.children[node.cut.height_of(point) >= 0 ? 0 : 1];
        }
        return index;
    }

    /// Two points at the border of the leaf that has `from`: one in it, and one in the next leaf on the way.
    static std::pair<Vec3, Vec3> border_between(const CellTree& tree, Vec3 from, Vec3 to) {
        const std::int32_t leaf = leaf_at(tree, from);
        for (int turn = 0; turn < 32; ++turn) {
            const Vec3 middle = lerp(from, to, 0.5);
            (leaf_at(tree, middle) == leaf ? from : to) = middle;
        }
        return {from, to};
    }

    /// Returns how many borders it has tried.
    static int try_borders_in(const std::string& path) {
        const std::string bytes = contents(path);
        const MemoryReader file(path, bytes);
        const BspFile bsp(file);
        const Bounds world = bsp.models().front().bounds;
        const CellTree tree(Hulls(bsp), Hull::crouching, world, {}, 0);
        const CellFaces faces = find_cell_faces(tree);
        std::mt19937 random(1);
        const auto any_point = [&] {
            const auto part = [&](double min, double max) {
                return std::uniform_real_distribution(min, max)(random);
            };
            return Vec3{part(world.min.x, world.max.x), part(world.min.y, world.max.y),
                        part(world.min.z, world.max.z)};
        };
        int tried = 0;
        for (int turn = 0; turn < 400; ++turn) {
            const Vec3 from = any_point();
            const bool goes_down = turn % 2 == 0;
            const auto [near, far] =
                border_between(tree, from, goes_down ? Vec3{from.x, from.y, world.min.z} : any_point());
            const std::int32_t one = leaf_at(tree, near);
            const std::int32_t other = leaf_at(tree, far);
            if (one == CellTree::solid || one == other) {
                continue;
            }
            ++tried;
            const Bounds border = bounds_of(near, far).grown({0.1, 0.1, 0.1});
            EXPECT_TRUE(tree.cells()[CellTree::cell_of(one)].bounds.overlaps(border)) << path;
            const auto is_its_portal = [&](const Portal& portal) {
                return std::minmax({portal.one, portal.other}) ==
                           std::minmax({CellTree::cell_of(one), CellTree::cell_of(other)}) &&
                       portal.bottom <= border.max.z && portal.top >= border.min.z;
            };
            const auto is_its_ground = [&](const Ground& ground) {
                return ground.cell == CellTree::cell_of(one) && ground.bounds.overlaps(border);
            };
            if (other != CellTree::solid) {
                EXPECT_TRUE(std::ranges::any_of(faces.portals, is_its_portal)) << path << " " << turn;
            } else if (goes_down && Hulls(bsp).trace(0, Hull::crouching, from, far - up(1)).normal.z > 0.25) {
                EXPECT_TRUE(std::ranges::any_of(faces.grounds, is_its_ground)) << path << " " << turn;
            }
        }
        return tried;
    }
};

TEST_F(CellsOfAMap, HaveAPortalOrAGroundWhereALineLeavesThem) {
    EXPECT_GT(try_borders_in(MAPLINT_SCENES "/maps/slope.bsp"), 0);
    for (const std::string& path : has_corpus() ? corpus_files("games", ".bsp") : Strings{}) {
        try_borders_in(path);
    }
}

} // namespace
} // namespace maplint::test
