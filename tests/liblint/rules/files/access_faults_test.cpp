#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

/// A whole release in root/, and a folder outside it.
class AccessFaults : public testing::Test {
public:
    AccessFaults() {
        fs::create_directories("outside");
        put("root/resguy_default_content.txt", "[DEFAULT FILES]\nsound/stock.wav\n");
        put("root/maps/m.bsp",
            build_bsp({.entities = entities_of({"worldspawn wad=m.wad", "info_player_start origin=0_0_40",
                                                "ambient_generic message=a.wav",
                                                "ambient_generic message=stock.wav", "thing"}),
                       .wad_textures = {"wall"}}));
        put("root/maps/m.cfg", "map_script thing\n");
        put("root/maps/m.res", res);
        put("root/scripts/maps/thing.as", registering_script("thing"));
        put("root/sound/a.wav");
        put("root/m.wad", build_wad({"wall"}));
    }

    static void link_out(const std::string& path, const std::string& folder = "outside/") {
        const std::string target = folder + replace_all(path, "/", "_");
        fs::rename("root/" + path, target);
        fs::create_symlink(fs::absolute(target), "root/" + path);
    }

    Scratch scratch;
    const std::string res = "m.wad\nsound/a.wav\n";
};

class LinkedParts : public AccessFaults, public testing::WithParamInterface<std::string> {};

TEST_P(LinkedParts, AreNeitherAbsentNorLeftOut) {
    link_out(GetParam());
    const std::vector<Found> findings = check({"root/maps/m.bsp"});
    EXPECT_THAT(kinds(findings), ElementsAre("error link-not-followed"));
    EXPECT_THAT(texts(findings),
                AllOf(HasSubstr("root/" + GetParam() + " is a link"), HasSubstr("--follow-links")));
    EXPECT_EQ(
        run({"pack", "root/maps/m.bsp", "-o", "m.zip", "--force", "--ignore", "link-not-followed"}).status,
        1);
    EXPECT_FALSE(fs::exists("m.zip"));
    run({"sync", "root/maps/m.bsp", "--prune"});
    EXPECT_EQ(contents("root/maps/m.res"), res);
    EXPECT_EQ(contents("root/maps/m.cfg"), "map_script thing\n");

    EXPECT_EQ(run({"pack", "root/maps/m.bsp", "-o", "m.zip", "--follow-links", "--strict"}).status, 0);
    EXPECT_THAT(kinds(check({"m.zip", "--stock", "root/resguy_default_content.txt"})), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, LinkedParts,
                         testing::Values("maps/m.cfg", "maps/m.res", "maps/m.bsp", "sound", "sound/a.wav",
                                         "m.wad", "scripts"),
                         [](const auto& path) {
                             return replace_all(replace_all(path.param, "/", "_"), ".", "_");
                         });

TEST_F(AccessFaults, TheSettingFollowsLinksToo) {
    link_out("maps/m.res");
    put("outside/maps_m.res", "");
    put("root/maplint.toml", "follow_links = true");
    EXPECT_EQ(run({"sync", "root"}).status, 0);
    EXPECT_TRUE(fs::is_symlink("root/maps/m.res"));
    EXPECT_EQ(contents("outside/maps_m.res"), res);
    put("root/maplint.toml", "follow_links = 'yes'");
    EXPECT_THAT(run({"check", "root"}).err, HasSubstr("true or false"));
}

TEST_F(AccessFaults, ALinkIntoAnotherRootOrToTheMapsOwnFolderIsFollowed) {
    link_out("sound");
    EXPECT_THAT(kinds(check({"root", "--root", "root", "--root", "outside"})), IsEmpty());
    fs::create_directory("build");
    link_out("maps", "build/");
    EXPECT_THAT(kinds(check({"root", "--root", "root", "--root", "outside"})), IsEmpty());
}

TEST_F(AccessFaults, ALinkThatNothingNeedsIsANote) {
    put("root/models/other.mdl");
    link_out("models");
    EXPECT_THAT(kinds(check({"root", "--notes", "--select", "link-not-followed"})),
                ElementsAre("note link-not-followed"));
}

TEST_F(AccessFaults, AnEntryAddedByHandCountsAsNeeded) {
    put("root/models/other.mdl");
    put("root/maps/m.res", res + "models/other.mdl\n");
    link_out("models");
    EXPECT_THAT(kinds(check({"root"})), ElementsAre("error link-not-followed"));
    run({"sync", "root", "--prune"});
    EXPECT_EQ(contents("root/maps/m.res"), res + "models/other.mdl\n");
}

TEST_F(AccessFaults, ALoopOfLinksEnds) {
    fs::create_directory_symlink("..", "root/scripts/maps/up");
    fs::create_directory_symlink("../../..", "root/scripts/maps/top");
    put("root/maps/m.cfg", "");
    EXPECT_EQ(run({"sync", "root"}).status, 0);
    EXPECT_THAT(contents("root/maps/m.cfg"), testing::EndsWith("\nmap_script thing\n"));
    EXPECT_EQ(run({"check", "root", "--follow-links", "--notes"}).status, 0);
}

TEST_F(AccessFaults, WhatCannotBeReadIsNamedAndKept) {
    for (const std::string path : {"root/sound", "root/maps/m.cfg"}) {
        const fs::perms usual = fs::status(path).permissions();
        fs::permissions(path, fs::perms::none);
        const Ran checked = run_unprivileged("check root");
        const Ran packed = run_unprivileged("pack root -o m.zip --force");
        const Ran pruned = run_unprivileged("sync root --prune");
        fs::permissions(path, usual);
        EXPECT_THAT(checked.out, AllOf(HasSubstr(path + " cannot be read: Permission denied"),
                                       HasSubstr("1 error in 1 map")));
        EXPECT_EQ(packed.status, 1);
        EXPECT_FALSE(fs::exists("m.zip"));
        EXPECT_THAT(pruned.out, HasSubstr(path + " cannot be read"));
        EXPECT_EQ(contents("root/maps/m.res"), res);
    }
}

} // namespace
} // namespace maplint::test
