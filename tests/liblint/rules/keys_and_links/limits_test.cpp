#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> limits_cases() {
    return {
        {"long_value", {"info_target k=" + std::string(1024, 'v')}, "warning limit-exceeded"},
        {"too_many_entities", Strings(8192, "info_target"), "error limit-exceeded"},
        {"many_that_are_freed", Strings(8192, "light"), "warning limit-exceeded"},
    };
}

INSTANTIATE_TEST_SUITE_P(Limits, Rules, with_only("limit-exceeded", limits_cases()), case_name);

/// Rooms whose every texture runs along x and y, a pixel to a unit.
std::string limits_of_lit(const std::vector<Box>& world, std::int32_t texinfo_flags = 0) {
    MapTest::put_map({}, {.models = {world}, .embedded_textures = {"floor"}});
    BspBytes map{{contents("maps/m.bsp")}};
    const std::size_t texinfo = map.start_of(Lump::texinfo);
    put("maps/m.bsp",
        map.put_at(texinfo, 1.0F).put_at(texinfo + 20, 1.0F).put_at(texinfo + 36, texinfo_flags).bytes);
    return texts(MapTest::check_map({"--select", "limit-exceeded"}));
}

TEST_F(MapTest, ALitFaceMayBe64StepsLong) {
    EXPECT_EQ(limits_of_lit({{{{0, 0, 0}, {1024, 64, 16}}}}), "");
    EXPECT_THAT(limits_of_lit({{{{-1, 0, 0}, {1023, 64, 16}}}}), HasSubstr("4 faces are too long to be lit"));
    EXPECT_EQ(limits_of_lit({{{{0, 0, 0}, {4096, 64, 16}}}}, 1), "");
}

TEST_F(MapTest, TheLightAndTheWorldHaveLimits) {
    // Each has 8,710 samples. Liquids keep the other trees small.
    const Box slab{{{0, 0, 0}, {1024, 1024, 16}}, water};
    EXPECT_EQ(limits_of_lit(std::vector(1926, slab)), "");
    EXPECT_THAT(limits_of_lit(std::vector(1927, slab)), HasSubstr("at least 1025 blocks"));
    EXPECT_EQ(limits_of_lit({{{{-32'768, 0, 0}, {-32'700, 64, 16}}}}), "");
    EXPECT_THAT(limits_of_lit({{{{-32'800, 0, 0}, {-32'700, 64, 16}}}}), HasSubstr("reaches 32800 units"));
}

} // namespace
} // namespace maplint::test
