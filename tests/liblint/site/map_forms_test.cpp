#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

/// Sources in src/, and the game's maps in maps/.
class Forms : public MapTest {
public:
    Forms() {
        put_map({"info_target targetname=in_the_game"});
        put("src/m.map", entities_of({}));
        put("src/m.bsp", build_bsp({entities_of({"info_target targetname=in_src"})}));
    }

    /// Ten minutes apart, from the oldest to the newest.
    static void age(const Strings& paths) {
        fs::file_time_type time = fs::file_time_type::clock::now() - std::chrono::hours(24);
        for (const std::string& path : paths) {
            fs::last_write_time(path, time += std::chrono::minutes(10));
        }
    }
    static Ran pack(const std::string& path) { return run({"pack", path, "--root", ".", "-o", "m.zip"}); }
};

TEST_F(Forms, AStemTakesTheNewestBesideItOrInTheRoots) {
    const auto checked = [] { return run({"check", "src/m", "--root", ".", "--format", "json"}); };
    age({"src/m.bsp", "src/m.map", "maps/m.bsp"});
    EXPECT_THAT(checked().out, HasSubstr("maps/m.bsp\""));
    EXPECT_THAT(checked().err, HasSubstr("using the newest form, ./maps/m.bsp"));
    age({"maps/m.bsp", "src/m.bsp", "src/m.map"});
    EXPECT_THAT(checked().out, HasSubstr("\"src/m.map\""));
    fs::remove("src/m.map");
    fs::remove("src/m.bsp");
    EXPECT_THAT(checked().out, HasSubstr("maps/m.bsp\""));
}

TEST_F(Forms, PackTakesTheNewestCompiledMap) {
    age({"maps/m.bsp", "src/m.map", "src/m.bsp"});
    EXPECT_THAT(pack("src/m.map").out, Not(HasSubstr("map-stale")));
    EXPECT_THAT(shell("unzip -p m.zip maps/m.bsp").out, HasSubstr("in_src"));
    age({"src/m.bsp", "src/m.map", "maps/m.bsp"});
    pack("src/m.map");
    EXPECT_THAT(shell("unzip -p m.zip maps/m.bsp").out, HasSubstr("in_the_game"));
}

TEST_F(Forms, ACompiledMapOlderThanItsSourceIsStale) {
    age({"src/m.bsp", "maps/m.bsp", "src/m.map"});
    for (const char* path : {"src/m.map", "src/m", "src/m.bsp"}) {
        EXPECT_THAT(pack(path).out, HasSubstr("warning: this .bsp is older than src/m.map")) << path;
    }
    const Strings only_stale{"src/m.bsp", "--notes", "--select", "map-stale"};
    EXPECT_THAT(kinds(check(only_stale)), ElementsAre("note map-stale"));
    fs::last_write_time("src/m.map", fs::last_write_time("src/m.bsp") + std::chrono::seconds(50));
    EXPECT_THAT(kinds(check(only_stale)), IsEmpty());
}

} // namespace
} // namespace maplint::test
