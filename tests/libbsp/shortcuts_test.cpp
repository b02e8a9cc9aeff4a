#include "libbsp/lightmaps.h"
#include "tests/support/corpus.h"
#include "tests/support/memory_reader.h"
#include "tests/support/program.h"

// Each faster way to an answer is held against the plain one.
namespace maplint::test {
namespace {

Strings compiled_maps() {
    Strings maps = has_corpus() ? corpus_files("games", ".bsp") : Strings{};
    maps.insert(maps.end(), {MAPLINT_SCENES "/maps/slope.bsp", MAPLINT_SCENES "/maps/clean.bsp"});
    return maps;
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
