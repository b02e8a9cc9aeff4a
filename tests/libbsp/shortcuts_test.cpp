#include "libbsp/hulls.h"
#include "libbsp/lightmaps.h"
#include "tests/support/corpus.h"
#include "tests/support/memory_reader.h"
#include "tests/support/program.h"

#include <random>

// Each faster way to an answer is held against the plain one.
namespace maplint::test {
namespace {

Strings compiled_maps() {
    Strings maps = has_corpus() ? corpus_files("games", ".bsp") : Strings{};
    maps.insert(maps.end(), {MAPLINT_SCENES "/maps/slope.bsp", MAPLINT_SCENES "/maps/clean.bsp"});
    return maps;
}

Vec3 random_point(const Bounds& box, std::mt19937& random) {
    const auto between = [&random](double least, double most) {
        return std::uniform_real_distribution(least, most)(random);
    };
    return {between(box.min.x, box.max.x), between(box.min.y, box.max.y), between(box.min.z, box.max.z)};
}

TEST(Shortcuts, ATraceThroughAnExcerptEqualsOneThroughTheTree) {
    std::mt19937 random(1);
    int hits_on_the_way = 0;
    for (const std::string& path : compiled_maps()) {
        const std::string bytes = contents(path);
        const MemoryReader file(path, bytes);
        const BspFile bsp(file);
        const Hulls hulls(bsp);
        for (int place = 0; place < 500; ++place) {
            const Vec3 centre = random_point(bsp.models().front().bounds, random);
            const Bounds box = bounds_of(centre, centre).grown({50, 50, 50});
            const std::optional<Hulls::Excerpt> excerpt = hulls.excerpt(Hull::standing, box);
            for (int line = 0; excerpt && line < 10; ++line) {
                const Vec3 from = random_point(box, random);
                const Vec3 to = random_point(box, random);
                const Trace plain = hulls.trace(0, Hull::standing, from, to);
                const Trace fast = hulls.trace(*excerpt, from, to);
                ASSERT_EQ(fast.starts_solid, plain.starts_solid) << path;
                ASSERT_EQ(fast.fraction, plain.fraction) << path;
                hits_on_the_way += plain.hit() && !plain.starts_solid ? 1 : 0;
            }
        }
    }
    EXPECT_GT(hits_on_the_way, 100);
}

TEST(Shortcuts, TheBoundOnLightmapsIsNeverUnderTheirMeasure) {
    constexpr double endless = 1e30;
    for (const std::string& path : compiled_maps()) {
        const std::string bytes = contents(path);
        const MemoryReader file(path, bytes);
        const BspFile bsp(file);
        const Lightmaps measured = measure_lightmaps(bsp, 0);
        EXPECT_TRUE(is_well_within(bsp, endless, endless)) << path;
        EXPECT_FALSE(is_well_within(bsp, measured.longest_extent - 1, endless)) << path;
        EXPECT_FALSE(is_well_within(bsp, endless, measured.samples - 1)) << path;
    }
}

} // namespace
} // namespace maplint::test
