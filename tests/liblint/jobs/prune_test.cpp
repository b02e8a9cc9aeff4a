#include "libbsp/bsp_file.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

struct KeptCase {
    std::string name;
    Strings entities;
    Keys files;
    std::string res;
    std::string reason; ///< That sync gives.
};

std::vector<KeptCase> kept_cases() {
    const std::string mine = "sound/m/mine.wav\n";
    return {
        {"absent_script",
         {},
         {{"maps/m.cfg", "map_script gone"}},
         mine + "sound/absent.wav\n",
         "2 entries were not pruned: scripts/maps/gone.as"},
        {"utf16_cfg",
         {},
         {{"maps/m.cfg", std::string("\xFF\xFEm\0a\0p\0", 8)}},
         mine,
         "not pruned: maps/m.cfg"},
        {"unresolved_path",
         {},
         {main_script("void MapInit() { g_SoundSystem.PrecacheSound(Pick()); }")},
         mine,
         "not pruned: scripts/maps/fall_catch.as:1"},
        {"computed_path",
         {},
         {main_script(R"(void MapInit() { g_SoundSystem.PrecacheSound("m/" + Pick()); })")},
         mine},
        {"unread_entities",
         {},
         {main_script("void MapInit() { g_EntityLoader.LoadFromFile(Pick()); }")},
         mine,
         "not pruned"},
        {"needed_and_absent", {"ambient_generic message=gone.wav"}, {}, "sound/gone.wav\n"},
        {"name_without_extension", {"ambient_generic message=m/mine"}, {}, mine},
        {"bare_name_without_extension",
         {"ambient_generic message=top"},
         {{"sound/top.wav", "x"}},
         "sound/top.wav\n"},
        {"slip_in_the_map", {"ambient_generic message=m/mnie.wav"}, {}, mine},
        {"doubled_folder", {"ambient_generic message=sound/m/mine.wav"}, {}, mine},
        {"other_comments", {}, {}, "# my sounds, x.cfg\n#more\n; the end\n"},
    };
}

class Kept : public MapTest, public testing::WithParamInterface<KeptCase> {};

TEST_P(Kept, IsNeitherPrunedNorAdvisedAway) {
    put_map(GetParam().entities);
    put("sound/m/mine.wav");
    put("maps/m.res", GetParam().res);
    for (const auto& [path, bytes] : GetParam().files) {
        put(path, bytes);
    }
    EXPECT_THAT(texts(check_map({"--notes"})), Not(HasSubstr("run `maplint sync --prune`")));
    EXPECT_THAT(sync_map({"--prune"}).out, HasSubstr(GetParam().reason));
    EXPECT_EQ(contents("maps/m.res"), GetParam().res);
}

INSTANTIATE_TEST_SUITE_P(All, Kept, testing::ValuesIn(kept_cases()),
                         [](const auto& kept) { return kept.param.name; });

TEST_F(MapTest, ADamagedTextureLumpPrunesNoWad) {
    put_map({"worldspawn wad=a.wad", "info_player_start origin=0_0_40"}, {.wad_textures = {"wall"}});
    put("a.wad", build_wad({"wall"}));
    const std::string whole = contents("maps/m.bsp");
    const std::size_t lump = BspBytes{{whole}}.start_of(Lump::textures);
    // The count of textures, then the first one's offset.
    for (const std::size_t field : {lump, lump + 4}) {
        put("maps/m.bsp", Packer{whole}.put_at(field, std::int32_t{9'000'000}).bytes);
        put("maps/m.res", "a.wad\n");
        EXPECT_THAT(kinds(check_map({"--notes", "--select", "syntax,bsp-damaged,res-entry-unused"})),
                    ElementsAre("error bsp-damaged"));
        sync_map({"--prune"});
        EXPECT_EQ(contents("maps/m.res"), "a.wad\n");
    }
}

TEST_F(MapTest, TwoMapsThatShareTheirResLoseNothing) {
    put_map({"ambient_generic message=b.wav"});
    fs::rename("maps/m.bsp", "maps/m2.bsp");
    put_map({"ambient_generic message=a.wav"});
    put("sound/a.wav");
    put("sound/b.wav");
    put("maps/m.res", "");
    fs::create_symlink("m.res", "maps/m2.res");
    EXPECT_EQ(run({"sync", "maps", "--prune"}).status, 0);
    EXPECT_EQ(contents("maps/m.res"), "sound/a.wav\nsound/b.wav\n");
    EXPECT_THAT(sync_map({"--prune"}).out, HasSubstr("m2.res is the same file"));
    EXPECT_THAT(run({"sync", "maps/m2.bsp", "--prune"}).out, HasSubstr("m.res is the same file"));
    EXPECT_EQ(contents("maps/m.res"), "sound/a.wav\nsound/b.wav\n");
}

} // namespace
} // namespace maplint::test
