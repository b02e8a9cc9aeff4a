#include "libmap/content/stock_list.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST(StockLists, MayBeInAnyOrder) {
    const StockList list(Source("stock.txt",
                                "[DEFAULT FILES]\r\nsound/a/1.wav\r\nsound/a/b/2.wav\r\nTop.txt\r\n"
                                "// sound/a/3.wav\r\n  Sound\\A\\4.wav \r\n\r\nsound/a/5.wav\r\n"
                                "[DEFAULT TEXTURES]\r\n[b.wad]\r\nWALL\r\n[a.wad]\r\n{fence"));
    EXPECT_THAT(list.files_in("sound/a/"),
                UnorderedElementsAre("sound/a/1.wav", "sound/a/4.wav", "sound/a/5.wav"));
    EXPECT_THAT(list.files_in(""), UnorderedElementsAre("top.txt", "a.wad", "b.wad"));
    EXPECT_TRUE(list.has_file("sound/a/b/2.wav"));
    EXPECT_FALSE(list.has_file("sound/a/2.wav"));
    EXPECT_TRUE(list.textures_of("b.wad")->contains("wall"));
    EXPECT_FALSE(list.textures_of("b.wad")->contains("{fence"));
    EXPECT_TRUE(list.textures_of("a.wad")->contains("{fence"));
    EXPECT_EQ(list.textures_of("c.wad"), nullptr);
}

} // namespace
} // namespace maplint::test
