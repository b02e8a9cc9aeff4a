#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

std::vector<RuleCase> package_cases() {
    return {
        {"stock_overwritten",
         {"ambient_generic message=stock.wav"},
         "warning stock-overwritten",
         "",
         {{"sound/stock.wav", "x"}}},
    };
}

INSTANTIATE_TEST_SUITE_P(HeldArchive, Rules,
                         with_only("package-layout, stock-overwritten, package-extra", package_cases()),
                         case_name);

/// Two maps in a game's svencoop_addon, which has its own copy of three stock sounds.
class StockCopiesOfAFolder : public testing::Test {
public:
    StockCopiesOfAFolder() {
        for (const std::string name : {"a", "b", "same"}) {
            put("svencoop/sound/" + name + ".wav", "the game's");
            put("svencoop_addon/sound/" + name + ".wav", name == "same" ? "the game's" : "the map's!");
        }
        const std::string both = "ambient_generic message=same.wav";
        put("svencoop_addon/maps/m.bsp", build_bsp({entities_of({both, "ambient_generic message=a.wav"})}));
        put("svencoop_addon/maps/n.bsp", build_bsp({entities_of({both, "ambient_generic message=a.wav",
                                                                 "ambient_generic message=b.wav"})}));
    }

    static std::vector<Found> found(const std::string& path, Strings more = {}) {
        more.insert(more.end(), {path, "--select", "stock-overwritten"});
        return check(more);
    }

    Scratch scratch;
};

TEST_F(StockCopiesOfAFolder, AreOneWarningAndOneNote) {
    ASSERT_EQ(shell("cd svencoop_addon && 7z a ../all.zip maps sound").status, 0);
    for (const char* path : {"svencoop_addon", "all.zip"}) {
        const std::vector<Found> findings = found(path, {"--notes"});
        ASSERT_THAT(kinds(findings), ElementsAre("warning stock-overwritten", "note stock-overwritten"));
        EXPECT_THAT(
            findings[0].text,
            HasSubstr("2 files would replace the game's own on every map: sound/a.wav and sound/b.wav"));
        EXPECT_THAT(findings[1].text, HasSubstr("1 file is a copy of the game's own: sound/same.wav"));
    }
    EXPECT_THAT(run({"check", "svencoop_addon", "--ignore", "stock-overwritten"}).out,
                HasSubstr("1 finding hidden"));
}

TEST_F(StockCopiesOfAFolder, AreStillHiddenByMap) {
    run({"check", "svencoop_addon", "--write-baseline", "b.json"});
    for (const char* path : {"svencoop_addon", "svencoop_addon/maps/m.bsp", "svencoop_addon/maps/n.bsp"}) {
        EXPECT_THAT(found(path, {"--baseline", "b.json"}), IsEmpty()) << path;
    }
    put("maplint.toml", "[[ignore]]\nmaps = ['n']");
    EXPECT_THAT(found("svencoop_addon/maps/n.bsp"), IsEmpty());
    EXPECT_THAT(texts(found("svencoop_addon")), HasSubstr("1 file would replace"));
}

TEST_F(MapTest, OnlySvenCoopIsAdvisedAReplacementList) {
    put_map({"ambient_generic message=stock.wav health=5"});
    put("sound/stock.wav");
    EXPECT_THAT(texts(check_map({"--select", "stock-overwritten"})), HasSubstr("replacement list"));
    EXPECT_THAT(texts(check_map({"--select", "stock-overwritten", "--mod", "cstrike"})),
                AllOf(HasSubstr("name that path in the map's entities"), Not(HasSubstr("replacement list"))));
}

} // namespace
} // namespace maplint::test
