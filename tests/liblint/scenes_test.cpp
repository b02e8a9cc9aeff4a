#include "tests/support/program.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

struct SceneRow {
    std::string file;
    std::string kind; ///< Empty for a clean scene.
    std::string entity;
};

std::vector<SceneRow> scenes() {
    std::vector<SceneRow> all;
    const std::string table = contents(MAPLINT_SCENES "/expected.tsv");
    for (const std::string_view line : lines(table)) {
        const std::vector<std::string_view> row = split(line, '\t');
        const std::string kind = row.at(3) == "-" ? "" : std::string(row[2]) + " " + std::string(row[3]);
        for (const char* form : {".bsp", ".map"}) {
            const bool needs_hulls = row[1] == "landing" && !kind.empty();
            if (row[0] != "map" && (!needs_hulls || std::string_view(form) == ".bsp")) {
                all.push_back({std::string(row[0]) + form, kind, std::string(row.at(4))});
            }
        }
    }
    return all;
}

class Scenes : public testing::TestWithParam<SceneRow> {};

TEST_P(Scenes, GiveTheirExpectedResult) {
    const SceneRow& scene = GetParam();
    const std::string folder = MAPLINT_SCENES;
    const std::vector<Found> findings = check(
        {folder + "/maps/" + scene.file, "--stock", folder + "/stock.txt", "--ignore", rules_of_whole_maps});
    if (scene.kind.empty()) {
        EXPECT_THAT(kinds(findings), IsEmpty());
        return;
    }
    EXPECT_TRUE(std::ranges::any_of(findings, [&](const Found& found) {
        return found.kind == scene.kind && (scene.entity == "-" || found.targetname == scene.entity);
    })) << texts(findings);
    if (!scene.kind.starts_with("error")) {
        EXPECT_THAT(kinds(findings), Not(Contains(testing::StartsWith("error"))));
    }
}

INSTANTIATE_TEST_SUITE_P(All, Scenes, testing::ValuesIn(scenes()),
                         [](const auto& scene) { return replace_all(scene.param.file, ".", "_"); });

class SceneCopies : public testing::Test {
public:
    SceneCopies() {
        fs::copy(MAPLINT_SCENES, ".", fs::copy_options::recursive);
        fs::rename("stock.txt", "resguy_default_content.txt");
    }

    Scratch scratch;
};

TEST_F(SceneCopies, SyncMendsThemOnce) {
    for (const std::string map : {"maps/no_cfg.bsp", "maps/cfg_commented.map", "maps/sound_unlisted.bsp"}) {
        EXPECT_EQ(run({"sync", "--check", map}).status, 1);
        EXPECT_EQ(run({"sync", map}).status, 0);
        EXPECT_THAT(kinds(check({map, "--ignore", rules_of_whole_maps})), IsEmpty());
        EXPECT_EQ(run({"sync", "--check", map}).out, "Nothing to change.\n");
    }
    EXPECT_EQ(contents("maps/cfg_commented.cfg"),
              contents(MAPLINT_SCENES "/maps/cfg_commented.cfg") + "\r\nmap_script fall_catch\r\n");
}

TEST_F(SceneCopies, SyncPrintsTheEditThatJoinsTwoScripts) {
    const Ran ran = run({"sync", "maps/script_would_clash.bsp"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(contents("maps/script_would_clash.cfg"), "map_script scenes/own_init\n");
    ASSERT_THAT(ran.out,
                AllOf(HasSubstr("#include \"../fall_catch\""),
                      HasSubstr("rename MapInit to FallCatchMapInit"), HasSubstr("FallCatchMapInit();")));

    put("scripts/maps/fall_catch.as",
        replace_all(contents("scripts/maps/fall_catch.as"), "MapInit", "FallCatchMapInit"));
    put("scripts/maps/scenes/own_init.as",
        "#include \"../fall_catch\"\nvoid MapInit() { FallCatchMapInit(); }");
    EXPECT_THAT(kinds(check({"maps/script_would_clash.bsp", "--ignore", rules_of_whole_maps})), IsEmpty());
}

} // namespace
} // namespace maplint::test
