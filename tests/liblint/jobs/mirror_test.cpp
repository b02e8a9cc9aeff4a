#include "tests/support/program.h"

namespace maplint::test {
namespace {

class Mirror : public MapTest {
public:
    Mirror() {
        put_map({"ambient_generic message=m/a.wav", "item_generic model=models/a.mdl"});
        put("sound/m/a.wav");
        put("models/a.mdl");
    }

    static Ran list() { return run_unprivileged("deps maps --format list"); }
};

TEST_F(Mirror, HasWhatTheGameOffersByTheMapsName) {
    for (const char* path : {"maps/m.res", "maps/m_motd.txt", "maps/m.txt", "maps/m.gmr", "maps/m.gsr",
                             "maps/m_skl.cfg", "maps/n.gmr"}) {
        put(path, "");
    }
    const Ran ran = list();
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(lines(ran.out),
                ElementsAre("maps/m.bsp", "maps/m.gmr", "maps/m.gsr", "maps/m.res", "maps/m.txt",
                            "maps/m_motd.txt", "models/a.mdl", "sound/m/a.wav"));
}

TEST_F(Mirror, NamesAFileBehindALink) {
    fs::remove("sound/m/a.wav");
    fs::create_symlink(MAPLINT_SOURCE "/examples/sound/pit/splash.wav", "sound/m/a.wav");
    const Ran ran = list();
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, AllOf(HasSubstr("models/a.mdl\n"), HasSubstr("so sound/m/a.wav cannot be read")));
}

TEST_F(Mirror, NamesAFileThatCannotBeRead) {
    for (const std::string path :
         {"sound/m/a.wav", "sound/m", "models/a.mdl", "maps/m.cfg", "scripts/maps/fall_catch.as"}) {
        const fs::perms before = fs::status(path).permissions();
        fs::permissions(path, fs::perms::none);
        const Ran ran = list();
        fs::permissions(path, before);
        EXPECT_EQ(ran.status, 1) << path;
        EXPECT_THAT(ran.out, AllOf(HasSubstr("maps/m.bsp\n"), HasSubstr("the list is not whole: " + path)));
    }
}

TEST_F(Mirror, LeavesOutANameWithAControlCharacter) {
    put("scripts/maps/fall_catch.as", R"(void MapInit() { g_SoundSystem.PrecacheSound("m/" + Any()); })");
    for (const std::string odd : {"\x1B[2J", "\n", "\xC2\x9B", "\xE2\x80\xAE", "##[error]"}) {
        put("sound/m/" + odd + ".wav");
        const Ran ran = run({"deps", "maps", "--format", "list"});
        fs::remove("sound/m/" + odd + ".wav");
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "maps/m.bsp\nmodels/a.mdl\nsound/m/a.wav\n");
        EXPECT_THAT(ran.err, HasSubstr(".wav is left out"));
    }
}

} // namespace
} // namespace maplint::test
