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

TEST_F(PictureNeeds, AnOverviewsImageIsFollowed) {
    put_map({});
    put("overviews/first_version.bmp");
    for (const char* text : {"// overview\r\nlayer\r\n{\r\n\tIMAGE\t\"overviews/first_version.bmp\"\r\n}\r\n",
                             "layer {image overviews\\first_version.bmp height 0 }"}) {
        put("overviews/m.txt", text);
        fs::remove("maps/m.res");
        EXPECT_THAT(run({"audit", ".", "--format", "json"}).out,
                    Not(HasSubstr("\"overviews/first_version.bmp\"")));
        EXPECT_THAT(packed(), HasSubstr("overviews/first_version.bmp\noverviews/m.txt\n"));
    }
    fs::remove("overviews/first_version.bmp");
    EXPECT_THAT(kinds(check_map({"--select", "file-missing"})), ElementsAre("warning file-missing"));
}

TEST_F(PictureNeeds, ANewNameRenamesTheImageInAnyCase) {
    put_map({});
    put("maps/m_v2.bsp", contents("maps/m.bsp"));
    put("overviews/m.bmp");
    put("overviews/m.txt", "layer { IMAGE \"overviews/m.bmp\" }\n");
    ASSERT_EQ(run({"sync", "maps/m_v2.bsp", "--from", "M"}).status, 0);
    EXPECT_EQ(contents("overviews/m_v2.txt"), "layer { IMAGE \"overviews/m_v2.bmp\" }\n");
    EXPECT_EQ(contents("maps/m_v2.res"), "overviews/m_v2.bmp\noverviews/m_v2.txt\n");
}

} // namespace
} // namespace maplint::test
