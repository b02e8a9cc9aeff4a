#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> bsp_damage_cases() {
    return {
        {"brush_number_past_the_end",
         {"func_wall model=*2", "func_wall model=*7"},
         "error bsp-damaged",
         "no brush model *2 and *7, so the game refuses it; its last is *1"},
        {"unused_brush_model", {}, ""},
    };
}

INSTANTIATE_TEST_SUITE_P(BspDamage, Rules, with_only("bsp-damaged, syntax", bsp_damage_cases()), case_name);

class DamagedLumps : public MapTest {
public:
    DamagedLumps() {
        put_map({"func_wall model=*1", a_catch("scantime=0")}, {.embedded_textures = {"wall"}});
        whole.bytes = contents("maps/m.bsp");
    }

    static std::vector<Found> found_in(const Packer& map) {
        put("maps/m.bsp", map.bytes);
        return check_map({"--select", "bsp-damaged,syntax,scantime-too-low"});
    }

    BspBytes whole;
};

TEST_F(DamagedLumps, EachNumberPastItsTableIsAnErrorAndTheRestIsChecked) {
    const std::vector<std::tuple<Lump, std::size_t, std::string>> fields{
        {Lump::faces, 0, "of its planes"},        {Lump::faces, 10, "of its texinfo"},
        {Lump::faces, 4, "of its surfedges"},     {Lump::surfedges, 0, "of its edges"},
        {Lump::edges, 6, "of its vertices"},      {Lump::texinfo, 32, "of its textures"},
        {Lump::textures, 4, "a texture is past"}, {Lump::textures, 0, "cannot be read"}};
    for (const auto& [lump, offset, expected] : fields) {
        const std::vector<Found> findings =
            found_in(BspBytes(whole).put_at(whole.start_of(lump) + offset, std::int16_t{30'000}));
        EXPECT_THAT(kinds(findings), ElementsAre("error bsp-damaged", "error scantime-too-low")) << expected;
        EXPECT_THAT(texts(findings), HasSubstr(expected));
    }
}

TEST_F(DamagedLumps, PixelsPastTheLumpAndAnAbsentWorldAreErrors) {
    const auto shortened = [&](Lump lump, std::size_t size) {
        return found_in(BspBytes(whole).resize(lump, size));
    };
    EXPECT_THAT(texts(shortened(Lump::textures, whole.size_of(Lump::textures) - 1000)),
                HasSubstr("a texture is past"));
    EXPECT_THAT(kinds(shortened(Lump::models, 0)),
                ElementsAre("error bsp-damaged", "error scantime-too-low"));
}

TEST_F(DamagedLumps, WhatWorkingMapsHaveIsLeftAlone) {
    BspBytes map = whole;
    // A light offset, a model's range of faces, a node's, and a texture's slot of -1.
    map.put_at(whole.start_of(Lump::faces) + 16, 9'000'000).put_at(whole.start_of(Lump::models) + 60, 9'000);
    map.put_at(whole.start_of(Lump::nodes) + 22, std::int16_t{9'000})
        .put_at(whole.start_of(Lump::textures) + 4, -1);
    // The wall's head for large monsters, and the last node of its trees.
    map.put_at(whole.start_of(Lump::models) + 64 + 44, 30'000);
    map.put_at(whole.start_of(Lump::clipnodes) + whole.size_of(Lump::clipnodes) - 2, std::int16_t{-30'000});
    EXPECT_THAT(kinds(found_in(map)), ElementsAre("error scantime-too-low"));
}

} // namespace
} // namespace maplint::test
