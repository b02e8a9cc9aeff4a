#include "libbsp/hulls.h"
#include "liblint/site/map_file.h"
#include "libmap/base/disk.h"

#include <gtest/gtest.h>

#include <random>

namespace maplint::test {
namespace {

TEST(LocalHull, AnswersAsTheWholeTreeDoes) {
    const MapFile file = read_map_file(open_file(MAPLINT_SOURCE "/tests/play/maps/crossing.bsp"));
    const Hulls hulls(*file.bsp);
    const Bounds world = file.bsp->models().front().bounds;
    std::mt19937 random(1);
    const auto point_in = [&random](const Bounds& box) {
        std::uniform_real_distribution<double> share;
        return box.min +
               Vec3{share(random) * box.size().x, share(random) * box.size().y, share(random) * box.size().z};
    };
    int hits = 0;
    int open_boxes = 0;
    for (int count = 0; count < 2'000; ++count) {
        const Vec3 middle = point_in(world);
        const Bounds box = Bounds{middle, middle}.grown({48, 48, 48});
        const LocalHull local(hulls, Hull::crouching, box);
        const Vec3 from = point_in(box);
        const Vec3 to = point_in(box);
        const Trace whole = hulls.trace(0, Hull::crouching, from, to);
        ASSERT_TRUE(local.covers(from));
        ASSERT_EQ(local.contents(from), hulls.contents(0, Hull::crouching, from));
        ASSERT_EQ(local.trace(from, to).starts_solid, whole.starts_solid);
        ASSERT_NEAR(local.trace(from, to).fraction, whole.fraction, 1e-9);
        const bool is_open = hulls.is_open_throughout(0, Hull::crouching, box);
        ASSERT_FALSE(is_open && whole.hit());
        hits += whole.hit() && !whole.starts_solid ? 1 : 0;
        open_boxes += is_open ? 1 : 0;
    }
    EXPECT_GT(hits, 20);
    EXPECT_GT(open_boxes, 20);
}

} // namespace
} // namespace maplint::test
