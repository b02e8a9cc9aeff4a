#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

TEST_F(MapTest, AFileThatIsNoMapIsCalledWhatItIs) {
    const std::vector<std::array<std::string, 3>> rows{
        {"m.tar.gz", "\x1F\x8B{\"classname\"", "a gzip archive, and not a map; unpack it"},
        {"m.7z.001", "7z\xBC\xAF", "one part of a split archive"},
        {"a.wad", build_wad({"a"}), "a WAD"},
        {"renamed.map", build_wad({"a"}), "a WAD"},
        {"a.cfg", "weapon_crowbar", "a .cfg"},
        {"default_plugins.txt", "\r\n\"plugins\"\n{\n\"plugin\"\n{\n\"name\" \"a\"\n}\n}", "list of plugins"},
        {"notes.txt", "{ \"a\" \"b\" }", "not a map"},
    };
    for (const auto& [name, bytes, words] : rows) {
        put(name, bytes);
        for (const char* command : {"check", "sync", "deps"}) {
            const Ran ran = run({command, name});
            EXPECT_EQ(ran.status, 2) << name;
            EXPECT_THAT(ran.err, HasSubstr(words));
        }
    }
    put_map({});
    EXPECT_THAT(run({"fgd", "--from-script", "maps/m.bsp"}).err,
                HasSubstr("a compiled map, and not a script"));
    put("maps/m.map.bak", entities_of({}));
    EXPECT_EQ(run({"check", "maps/m.map.bak"}).status, 0);
}

TEST_F(MapTest, AMacsCompanionFilesAreSkipped) {
    put_map({});
    put("maps/._m.bsp", "Mac OS X");
    for (const Strings& paths : {Strings{"maps"}, {"maps/*.bsp"}, {"maps/._m.bsp", "maps/m.bsp"}}) {
        EXPECT_THAT(kinds(check(paths)), IsEmpty());
    }
    write_raw_archive("m.zip",
                      {{"maps/m.bsp", contents("maps/m.bsp")}, {"maps/._m.bsp", "x"}, {"maps/._m.res", "x"}});
    EXPECT_THAT(kinds(check({"m.zip"})), IsEmpty());
}

TEST_F(MapTest, BackslashesWorkOrAreNamed) {
    put_map({});
    for (const char* path : {"maps\\m.bsp", "maps\\m", "maps\\*.bsp"}) {
        EXPECT_EQ(run({"check", path}).out,
                  "No problems in 1 map.\n"
                  "Not checked: scripts (pass --script-api); classes (pass --fgd with sven-coop.fgd).\n");
    }
    fs::copy_file("maps/m.bsp", "maps\\m.bsp");
    EXPECT_THAT(run({"check", "maps\\m.bsp"}).err, HasSubstr("its name has a backslash"));
}

TEST_F(MapTest, NoOutputReplacesAnInput) {
    put("m.map", entities_of({"info_target targetname=a"}));
    put("m.map.bak", contents("m.map"));
    put("a.fgd", "@PointClass = thing []");
    put("maps/n.bsp", build_bsp({entities_of({})}));
    put("old.zip");
    fs::create_symlink("m.map", "link.html");
    for (const Strings& command : std::vector<Strings>{
             {"report", "m.map", "-o", "m.map"},
             {"report", "m.map", "-o", "link.html"},
             {"report", "maps/n.bsp", "-o", "m.map"},
             {"report", "maps/n.bsp", "-o", "resguy_default_content.txt"},
             {"trace", "m.map.bak", "a", "-o", "./maps/../m.map.bak"},
             {"fgd", "--from-script", "scripts/maps/fall_catch.as", "-o", "scripts/maps/fall_catch.as"},
             {"fgd", "thing", "--fgd", "a.fgd", "-o", "a.fgd"},
             {"pack", "maps/n.bsp", "--add", "old.zip", "-o", "old.zip"}}) {
        const std::string old = contents(command.back());
        const Ran ran = run(command);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.err, HasSubstr("would replace"));
        EXPECT_EQ(contents(command.back()), old) << command.back();
    }
    EXPECT_EQ(run({"fgd", "-o", "a.fgd"}).status, 0);
}

} // namespace
} // namespace maplint::test
