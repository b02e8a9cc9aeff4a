#include "tests/support/corpus.h"
#include "tests/support/hall.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// Places each catch as the help says, and takes the README's step to load its script.
void expect_the_catches_to_cure(const std::string& map) {
    std::string catches;
    for (const Found& pit : check({map, "--select", "pit-no-way-out"})) {
        const std::string_view keys = before(std::string_view(pit.text).substr(pit.text.find("\"origin\"")),
                                             " and the flag Respawn Player");
        catches += entity("trigger_fall_catch spawnflags=1", replace_all(keys, ", ", "\n") + "\n");
    }
    ASSERT_NE(catches, "");
    put(map, with_more_entities(contents(map), catches));
    ASSERT_EQ(run({"sync", map, "--install-script"}).status, 0);
    EXPECT_EQ(texts(check({map})), "");
}

TEST_F(MapTest, TheCatchInAPitsHelpCuresIt) {
    for (const Hall& hall : {Hall().ditch(512, 640, 130), Hall().ditch(512, 640, 600),
                             Hall().ditch(300, 428, 300).ditch(600, 728, 50).ditch(900, 1028, 200)}) {
        hall.write();
        expect_the_catches_to_cure("maps/m.bsp");
    }
}

TEST(FirstCourse, TheCatchInAPitsHelpCuresIt) {
    const Scratch scratch;
    fs::copy(MAPLINT_SOURCE "/tests/play", ".", fs::copy_options::recursive);
    fs::rename("stock.txt", "resguy_default_content.txt");
    for (const std::string map : {"ditch_no_ladder", "moat", "catch_deleted"}) {
        SCOPED_TRACE(map);
        expect_the_catches_to_cure("maps/" + map + ".bsp");
    }
}

} // namespace
} // namespace maplint::test
