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

TEST(StockLists, ReadsBackWholeWhateverTheNamesAre) {
    const Scratch scratch;
    put("game/[a]x.wad", build_wad({"one", "[b.wad]", "two"}));
    put("game/z.wad", build_wad({"x.wad]", "\x1B[2J", "three"}));
    for (const char* path : {"game/[DEFAULT TEXTURES]", "game/a/[default textures].txt", "game/sound/z.wav",
                             "game/sound/\x1B[2J.wav", "game/sound/\xC2\x9B.wav"}) {
        put(path);
    }
    const Ran ran = run({"stock", "game"});
    EXPECT_EQ(ran.out.find_first_of("\x1B\x9B"), std::string::npos);
    EXPECT_THAT(lines(ran.err), AllOf(testing::SizeIs(3), testing::Each(HasSubstr("is not listed"))));

    const StockList list(Source("stock.txt", ran.out));
    for (const char* path : {"[a]x.wad", "z.wad", "a/[default textures].txt", "sound/z.wav"}) {
        EXPECT_TRUE(list.has_file(path)) << path;
    }
    EXPECT_FALSE(list.has_file("a]x.wad"));
    ASSERT_TRUE(list.textures_of("[a]x.wad") != nullptr && list.textures_of("z.wad") != nullptr);
    EXPECT_THAT(list.textures_of("[a]x.wad")->keys(), testing::IsSupersetOf({"one", "two"}));
    EXPECT_THAT(list.textures_of("z.wad")->keys(), testing::IsSupersetOf({"x.wad]", "three"}));
}

} // namespace
} // namespace maplint::test
