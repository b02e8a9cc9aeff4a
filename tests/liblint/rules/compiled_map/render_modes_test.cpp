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

TEST_F(RenderModes, ASpriteInModeNormal) {
    put("sprites/glow.spr", build_sprite());
    const std::string sprite = "env_sprite model=sprites/glow.spr ";
    EXPECT_THAT(found({sprite + "renderamt=255"}), ElementsAre("warning render-mode"));
    EXPECT_THAT(found({sprite}), ElementsAre("note render-mode"));
    EXPECT_THAT(found({sprite + "renderamt=255 rendermode=5", sprite + "renderamt=255 targetname=never_on"}),
                IsEmpty());
    put("sprites/glow.spr", Packer{build_sprite()}.put_at(12, std::int32_t{3}).bytes);
    EXPECT_THAT(found({sprite + "renderamt=255"}), IsEmpty());
}

TEST_F(RenderModes, FacesInsideAWallAreNotSeen) {
    EXPECT_THAT(found({"func_illusionary model=*1 origin=0_0_-24"}, "{fence"), IsEmpty());
}

TEST_F(RenderModes, AFenceOfTheWorld) {
    BspPlan plan{.embedded_textures = {"{fence"}};
    plan.models[0].push_back({{{100, -64, 0}, {104, 64, 128}}});
    put_map({}, plan);
    EXPECT_THAT(texts(check_map({"--select", "render-mode"})),
                HasSubstr("a brush of the world has the texture"));
}

} // namespace
} // namespace maplint::test
