#include "tests/support/program.h"

namespace maplint::test {
namespace {

class CampaignOrder : public MapTest {
public:
    /// Each map with the maps that its exits name.
    static std::string findings_in(const Keys& maps) {
        Keys files;
        for (const auto& [name, next_maps] : maps) {
            std::string text = entity("worldspawn");
            for (const std::string_view next : words(next_maps)) {
                text += entity("trigger_changelevel targetname=game_playerleave map=" + std::string(next));
            }
            files.emplace_back("maps/" + name + ".bsp", build_bsp({text}));
        }
        write_raw_archive("all.zip", files);
        return texts(check({"all.zip", "--select", "exit-leads-back"}));
    }
};

TEST_F(CampaignOrder, AMapThatOnlyLeadsBackLeavesOneOut) {
    EXPECT_THAT(findings_in({{"part1", "part2"}, {"part2", "part1"}, {"part3", "stadium4"}}),
                HasSubstr(R"(leads back to "part1", and none leads to "part3")"));
}

TEST_F(CampaignOrder, RingsWaysBackAndOtherMapsAreFine) {
    EXPECT_EQ(findings_in({{"part1", "part2"}, {"part2", "part3"}, {"part3", "part1"}}), "");
    EXPECT_EQ(findings_in({{"part1", "part2"}, {"part2", "part1 part3"}, {"part3", "stadium4"}}), "");
    EXPECT_EQ(findings_in({{"part1", "part2"}, {"part2", "part1"}, {"zoo", "stadium4"}}), "");
}

} // namespace
} // namespace maplint::test
