#include "tests/support/rule_case.h"
#include "tests/support/source_room.h"

namespace maplint::test {
namespace {

class SourceWads : public MapTest {
public:
    static std::string verdict(const std::string& wads, const std::string& texture = "wall") {
        EditorPlan plan = source_room();
        plan.world = {{{"classname", "worldspawn"}, {"wad", wads}}, {}, 0, {crate_of(texture)}};
        put("maps/m.map", build_map(plan));
        return run({"check", "maps/m.map", "--select", "texture-missing"}).out;
    }

    static auto passes() { return AllOf(HasSubstr("No problems"), Not(HasSubstr("textures ("))); }
    static auto is_not_checked() {
        return AllOf(HasSubstr("No problems"), HasSubstr("textures (put the WADs beside the map)"));
    }

    std::string here = to_utf8(scratch.path());
};

TEST_F(SourceWads, AreFoundAtTheirPathOrByName) {
    for (const char* path : {"art/at_path.wad", "maps/Beside.WAD", "in_root.wad"}) {
        put(path, build_wad({"wall"}));
    }
    EXPECT_THAT(verdict(replace_all(here + "/art/AT_PATH.wad", "/", "\\")), passes());
    EXPECT_THAT(verdict("../art/at_path.wad"), passes());
    EXPECT_THAT(verdict("C:\\other computer\\beside.wad;"), passes());
    EXPECT_THAT(verdict("\\sierra\\in_root.wad"), passes());
    EXPECT_THAT(verdict("\\sierra\\valve\\halflife.wad", "STOCKWALL"), passes());
    EXPECT_THAT(verdict("halflife.wad", "stockwal"), HasSubstr("did you mean \"stockwall\""));
}

TEST_F(SourceWads, OneThatMayBeOnAnotherComputerIsNotChecked) {
    put("art/far.wad", build_wad({"wall"}));
    EXPECT_THAT(verdict("C:\\art\\far.wad"), is_not_checked());
    EXPECT_THAT(verdict("\\far.wad"), is_not_checked());
    EXPECT_THAT(verdict("/" + here + "/art/far.wad"), is_not_checked()) << "a network path is never opened";
    fs::remove("resguy_default_content.txt");
    EXPECT_THAT(verdict("halflife.wad"), is_not_checked());
}

TEST_F(SourceWads, OneThatIsSurelyAbsentIsOneFinding) {
    put("stones.wad", build_wad({"wall"}));
    EXPECT_THAT(verdict("stone.wad"), AllOf(HasSubstr("1 error"), HasSubstr("did you mean \"stones.wad\"")));
    EXPECT_THAT(verdict("stones.wad;gone.wad"), HasSubstr("1 warning"));
    EXPECT_THAT(verdict("stones.wad;" + here + "/gone.wad"), HasSubstr("1 error"));
    EXPECT_THAT(verdict(""), HasSubstr("worldspawn has no key \"wad\""));
    put("cut.wad", "WAD");
    EXPECT_THAT(verdict("cut.wad"), AllOf(HasSubstr("1 error"), HasSubstr("cannot be read")));
}

TEST_F(SourceWads, AnEditorsOwnFileNamesNone) {
    EditorPlan plan = source_room();
    plan.world.keys = keys_of("worldspawn");
    put("maps/m.jmf", build_jmf(plan));
    EXPECT_THAT(run({"check", "maps/m.jmf"}).out,
                AllOf(HasSubstr("No problems"), HasSubstr("textures (check the .map)")));
}

TEST_F(SourceWads, ALightFileGivesLight) {
    EditorPlan plan = source_room();
    plan.entities.erase(plan.entities.begin());
    put("maps/m.map", build_map(plan));
    put("maps/lights.rad", "wall 255 255 255 100");
    EXPECT_THAT(check({"maps/m.map", "--select", "map-unfinished"}), IsEmpty());
}

} // namespace
} // namespace maplint::test
