#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class BaselineVersion1 : public MapTest {
public:
    /// What is left of a rule's findings with this one entry.
    static std::vector<Found> left(const std::string& rule, const std::string& subject,
                                   const std::string& shown_rule = "") {
        put("old.json", R"({"version": 1, "baseline": [{"map": "m", "rule": ")" + rule +
                            R"(", "subject": ")" + subject + "\"}]}");
        return check_map({"--select", shown_rule.empty() ? rule : shown_rule, "--baseline", "old.json"});
    }
};

TEST_F(BaselineVersion1, AnEntryWithAMessageHidesOneFindingOfItsFileInAnyWords) {
    put_map({});
    put("maps/m.cfg", "globalmodellist l.gmr");
    put("models/m/l.gmr", "one\ntwo\n");
    ASSERT_THAT(check_map({"--select", "syntax"}), testing::SizeIs(1));
    EXPECT_THAT(left("syntax", "l.gmr: words of long ago"), IsEmpty());
    EXPECT_THAT(left("syntax", "other.gmr: words of long ago"), testing::SizeIs(1));
    put("models/m/l.gmr", "one\rtwo\r");
    ASSERT_THAT(check_map({"--select", "syntax"}), testing::SizeIs(2));
    EXPECT_THAT(left("syntax", "l.gmr: words of long ago"), testing::SizeIs(1));
}

TEST_F(BaselineVersion1, AnEntryForADamagedModelHidesItUntilItIsAnError) {
    put_map({"cycler model=a.mdl"});
    put("a.mdl", Packer{build_model()}.put_at(4, 48).bytes);
    EXPECT_THAT(left("syntax", "a.mdl", "file-damaged"), IsEmpty());
    put("a.mdl", "junk");
    EXPECT_THAT(kinds(left("syntax", "a.mdl", "file-damaged")), ElementsAre("error file-damaged"));
}

TEST_F(BaselineVersion1, AnEntryHidesOnlyTheEntitiesThatItNames) {
    put_map({a_catch(), "info_player_deathmatch targetname=a origin=400_0_100",
             "info_player_deathmatch origin=400_200_100"},
            room_with_pit());
    const auto places = [](const std::string& subject) {
        return left("respawn-loop", subject).at(0).occurrences;
    };
    EXPECT_THAT(places(R"(trigger_fall_catch \"catch\", info_player_deathmatch)"), ElementsAre("a"));
    EXPECT_THAT(places(R"(trigger_fall_catch \"catch\", info_player_deathmatch \"a\")"),
                ElementsAre("[400,200,100]"));
    EXPECT_THAT(left("respawn-loop", R"(trigger_fall_catch \"other\", info_player_deathmatch)"),
                testing::SizeIs(2));
}

} // namespace
} // namespace maplint::test
