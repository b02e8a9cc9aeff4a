#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

TEST_F(MapTest, NamesTheTexturesThatNoWadSupplies) {
    put_map({"worldspawn wad=C:\\wads\\halflife.wad;gone.wad", "info_player_start origin=0_0_40"},
            {.wad_textures = {"STOCKWALL", "mine"}, .embedded_textures = {"inside"}});
    EXPECT_THAT(kinds(check_map({"--select", "syntax,texture-missing"})),
                ElementsAre("error texture-missing"));
    EXPECT_THAT(texts(check_map({"--select", "syntax,texture-missing"})),
                HasSubstr(R"(the texture "mine" is in no WAD; gone.wad was not found)"));
    put("gone.wad", "junk");
    EXPECT_THAT(kinds(check_map({"--select", "syntax,texture-missing"})),
                AllOf(Contains("warning syntax"), Contains("warning texture-missing")));
}

TEST_F(MapTest, AWadBesideTheMapIsPointedOut) {
    put_map({"worldspawn wad=a.wad", "info_player_start origin=0_0_40", "ambient_generic message=a.wav"},
            {.wad_textures = {"wall"}});
    put("maps/a.wad", build_wad({"wall"}));
    EXPECT_THAT(texts(check_map()), HasSubstr("at maps/a.wad; move it to a.wad"));
}

} // namespace
} // namespace maplint::test
