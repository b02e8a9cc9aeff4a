#include "libbsp/bsp_file.h"
#include "tests/support/rule_case.h"

#include <limits>

namespace maplint::test {
namespace {

std::vector<RuleCase> syntax_cases() {

    return {

        {"named_as_its_class",
         {"info_target targetname=info_target", "func_button target=info_target"},
         "warning syntax",
         "no name"},
        {"named_as_its_class_for_nobody", {"info_target targetname=info_target"}, "note syntax"},
        {"utf16_cfg",
         {a_catch()},
         "warning syntax",
         "UTF-16",
         {{"maps/m.cfg", std::string("\xFF\xFEm\0a\0p\0", 8)}}},
        {"mark_before_the_line",
         {a_catch()},
         "warning syntax",
         "byte order mark",
         {{"maps/m.cfg", "\xEF\xBB\xBFmap_script fall_catch\n"}}},
        {"lone_cr", {}, "warning syntax", "lone CR", {main_script("// mine\rvoid MapInit() {}\r")}},

        {"word_with_an_extension",
         {},
         "warning syntax",
         "remove \".wav\"",
         {{"maps/m.cfg", "sentence_file s.txt"}, {"s.txt", "HI vo/hello.wav there"}}},
        {"high_byte_after_the_last_entity", {"{\n\"classname\" \"light\"\n}\n\xB7"}, ""},
        {"word_after_the_last_entity",
         {"{\n\"classname\" \"light\"\n}\n\xB7x"},
         "warning syntax",
         "after the last entity"},
        {"utf16_skill_cfg",
         {},
         "warning syntax",
         "UTF-16",
         {{"maps/m_skl.cfg", std::string("\xFF\xFEs\0k\0_\0", 8)}}},
    };
}

INSTANTIATE_TEST_SUITE_P(Syntax, Rules, with_only("syntax", syntax_cases()), case_name);

TEST_F(MapTest, ADamagedTreeIsAFinding) {
    put_map({a_catch()}, room_with_pit());
    const std::string sound = contents("maps/m.bsp");
    const std::size_t first_clipnode = BspBytes{{sound}}.start_of(Lump::clipnodes);
    for (const int child : {0, 30'000}) {
        Packer damaged{sound};
        put("maps/m.bsp", damaged.put_at(first_clipnode + 4, static_cast<std::int16_t>(child))
                              .put_at(first_clipnode + 6, static_cast<std::int16_t>(child))
                              .bytes);
        EXPECT_THAT(kinds(check_map({"--select", "syntax"})), ElementsAre("warning syntax"));
        EXPECT_THAT(texts(check_map({"--select", "syntax"})),
                    HasSubstr(child == 0 ? "cycle" : "out of range"));
    }
}

TEST_F(MapTest, APlaneAtNoDistanceIsDamage) {
    put_map({a_catch()}, room_with_pit());
    BspBytes bsp{{contents("maps/m.bsp")}};
    const std::size_t plane = field<std::uint32_t>(bsp.bytes, bsp.start_of(Lump::clipnodes));
    bsp.put_at(bsp.start_of(Lump::planes) + (20 * plane) + 12, std::numeric_limits<float>::quiet_NaN());
    put("maps/m.bsp", bsp.bytes);
    EXPECT_THAT(texts(check_map({"--select", "syntax"})), HasSubstr("out of range"));
}

} // namespace
} // namespace maplint::test
