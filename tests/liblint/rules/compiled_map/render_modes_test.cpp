#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class RenderModes : public MapTest {
public:
    static Strings found(const Strings& entities, const std::string& texture = "wall") {
        put_map(entities, {.embedded_textures = {texture}});
        return kinds(check_map({"--notes", "--select", "render-mode"}));
    }
};

TEST_F(RenderModes, AWallThatNobodySees) {
    EXPECT_THAT(found({"func_wall model=*1 rendermode=4"}), ElementsAre("warning render-mode"));
    EXPECT_THAT(found({"func_wall model=*1 rendermode=2 renderamt=0"}), ElementsAre("note render-mode"));
    EXPECT_THAT(found({"func_wall model=*1 rendermode=4 renderamt=255"}), IsEmpty());
    EXPECT_THAT(found({"func_illusionary model=*1 rendermode=4"}), IsEmpty());
    EXPECT_THAT(found({"func_wall model=*1 rendermode=4"}, "{invisible"), IsEmpty());
}

TEST_F(RenderModes, MayBeChangedLater) {
    EXPECT_THAT(found({"func_wall model=*1 rendermode=4 targetname=w", "env_render target=w"}), IsEmpty());
    EXPECT_THAT(found({"func_wall model=*1 rendermode=4 targetname=w", "trigger_relay target=w"}),
                ElementsAre("warning render-mode"));
}

TEST_F(RenderModes, GlowAndBlueParts) {
    EXPECT_THAT(found({"func_illusionary model=*1 rendermode=3", "env_sprite rendermode=3"}),
                ElementsAre("warning render-mode"));
    EXPECT_THAT(found({"func_illusionary model=*1"}, "{fence"), ElementsAre("warning render-mode"));
    EXPECT_THAT(found({"func_ladder model=*1", "trigger_once model=*1"}, "{fence"), IsEmpty());
}

} // namespace
} // namespace maplint::test
