#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class PictureNeeds : public MapTest {
public:
    static std::string packed() {
        EXPECT_EQ(run({"pack", "maps/m.bsp", "--sync", "-o", "m.zip"}).status, 0);
        return shell("unzip -Z1 m.zip").out;
    }
};

TEST_F(PictureNeeds, ASkyOfBitmapsIsListedAndPacked) {
    put_map({"worldspawn skyname=dusk", "info_player_deathmatch origin=0_0_40"});
    for (const char* side : {"bk", "dn", "ft", "lf", "rt", "up"}) {
        put(std::string("gfx/env/dusk") + side + ".bmp");
    }
    for (const char* game : {"svencoop", "valve"}) {
        put(for_game(game).first, for_game(game).second);
        fs::remove("maps/m.res");
        EXPECT_THAT(packed(), AllOf(HasSubstr("gfx/env/duskbk.bmp"), HasSubstr("gfx/env/duskup.bmp")));
        EXPECT_EQ(lines(contents("maps/m.res")).size(), 6) << game;
    }
    EXPECT_THAT(check_map({"--select", "file-missing"}), IsEmpty());
}

} // namespace
} // namespace maplint::test
