#include "tests/support/corpus.h"
#include "tests/support/rule_case.h"
#include <nlohmann/json.hpp>

namespace maplint::test {
namespace {

/// Two entities with one fault, which the output shows as one finding.
struct SharedFault {
    std::string name;
    std::string rule;
    std::string entity;
    Keys files;
};

std::vector<SharedFault> shared_faults() {
    const Keys::value_type uncalled = uncalled_thing_script();
    return {
        {"leftover_name", "target-missing", "func_button target=nowhere"},
        {"essential_name", "target-missing", "trigger_teleport target=nowhere"},
        {"master", "master-invalid", "func_button master=nowhere"},
        {"file", "file-missing", "ambient_generic message=gone.wav"},
        {"path", "path-malformed", "ambient_generic message=C:/gone.wav"},
        {"next_map", "next-map-missing", "trigger_changelevel map=gone"},
        {"key", "key-unknown", "squadmaker monstercuont=5", {game_fgd()}},
        {"unknown_class", "class-unknown", "monster_thing", {game_fgd()}},
        {"class_not_loaded", "script-not-loaded", "thing", {uncalled}},
        {"class_not_called", "script-not-called", "thing", {uncalled, {"maps/m.cfg", "map_script thing"}}},
        {"script", "script-missing", "trigger_script m_iszScriptFile=gone"},
        {"sentence",
         "sentence-missing",
         "scripted_sentence sentence=!NOPE",
         {{"sound/default_sentences.txt", "A a"}}},
    };
}

class Occurrences : public MapTest, public testing::WithParamInterface<SharedFault> {
public:
    static void put_entities(const Strings& keys_of_each) {
        Strings entities;
        for (const std::string& keys : keys_of_each) {
            entities.push_back(GetParam().entity + " " + keys);
        }
        put_map(entities);
        for (const auto& [path, bytes] : GetParam().files) {
            put(path, bytes);
        }
    }

    static Strings shown(Strings flags = {}) {
        flags.insert(flags.end(), {"--notes", "--select", GetParam().rule});
        const std::vector<Found> findings = check_map(flags);
        EXPECT_LE(findings.size(), 1);
        return findings.empty() ? Strings{} : findings.front().occurrences;
    }
};

TEST_P(Occurrences, AnIgnoreHidesOnlyTheEntityThatItNames) {
    put_entities({"targetname=first", "targetname=second"});
    EXPECT_THAT(shown(), ElementsAre("first", "second"));
    put("maplint.toml", "[[ignore]]\nentities = 'first'");
    EXPECT_THAT(shown(), ElementsAre("second"));
}

TEST_P(Occurrences, AFindingCountsAsHiddenOnceNoneOfItShows) {
    put_entities({"targetname=first", "targetname=second"});
    const auto hidden = [](const std::string& names, Strings flags = {}) {
        put("maplint.toml", "[[ignore]]\nentities = '" + names + "'");
        flags.insert(flags.begin(), {"check", "maps", "--format", "json", "--select", GetParam().rule});
        return nlohmann::json::parse(run(flags).out).at("hidden").get<int>();
    };
    const int unless_a_note = is_one_of(GetParam().name, {"leftover_name", "master"}) ? 0 : 1;
    EXPECT_EQ(hidden("first"), 0);
    EXPECT_EQ(hidden("second"), 0);
    EXPECT_EQ(hidden("*s*"), unless_a_note);
    EXPECT_EQ(hidden("nobody", {"--ignore", GetParam().rule}), unless_a_note);
}

TEST_P(Occurrences, ABaselineHidesOnlyWhatWasThere) {
    put_entities({"targetname=old origin=0_0_0", "origin=8_0_0"});
    run({"check", "maps", "--notes", "--write-baseline", "old.json"});
    put_entities({"origin=64_0_0", "targetname=new", "origin=8_0_0", "targetname=old origin=0_128_0"});
    EXPECT_THAT(shown({"--baseline", "old.json"}), ElementsAre("[64,0,0]", "new"));
}

INSTANTIATE_TEST_SUITE_P(All, Occurrences, testing::ValuesIn(shared_faults()),
                         [](const auto& fault) { return fault.param.name; });

TEST_F(MapTest, ABaselineDoesNotHideASecondUnnamedSpawnPoint) {
    put_map({a_catch(), "info_player_deathmatch origin=400_0_100"}, room_with_pit());
    run({"check", "maps", "--write-baseline", "old.json"});
    EXPECT_THAT(check_map({"--baseline", "old.json"}), IsEmpty());
    put_map(
        {a_catch(), "info_player_deathmatch origin=400_200_100", "info_player_deathmatch origin=400_0_100"},
        room_with_pit());
    const std::vector<Found> findings = check_map({"--baseline", "old.json"});
    ASSERT_THAT(kinds(findings), ElementsAre("error respawn-loop"));
    EXPECT_THAT(findings[0].occurrences, ElementsAre("[400,200,100]"));
}

TEST_F(MapTest, WhatIsLeftOfAFindingHasItsOwnSeverity) {
    put_map({"thing noise=gone.wav", "ambient_generic message=gone.wav"});
    EXPECT_THAT(kinds(check_map()), ElementsAre("error file-missing"));
    put("maplint.toml", "[[ignore]]\nentities = 'ambient_generic'");
    EXPECT_THAT(kinds(check_map()), ElementsAre("warning file-missing"));
}

TEST_F(MapTest, AFaultOfAModelOrALoopIsKnownInAnyOrderOfEntities) {
    put("models/a.mdl", build_model({.textures = 0}));
    Strings entities{"item_generic targetname=x model=models/a.mdl", "trigger_relay targetname=a target=b",
                     "item_generic targetname=y model=models/a.mdl", "trigger_relay targetname=b target=a",
                     "trigger_auto target=a"};
    put_map(entities);
    EXPECT_THAT(kinds(check_map()), testing::IsSupersetOf({"error file-missing", "warning trigger-loop"}));
    run({"check", "maps", "--write-baseline", "old.json"});
    std::ranges::reverse(entities);
    put_map(entities);
    EXPECT_THAT(check_map({"--baseline", "old.json"}), IsEmpty());
}

TEST_F(MapTest, ABrushEntityIsKnownFromEachFormOfItsMap) {
    put_map({"trigger_hurt model=*1"});
    put("maps/m.map", entities_of({}) + entity("trigger_hurt", brush({{-64, -64, 0}, {65, 64, 16}})));
    put("maps/m.ent", entity_text_of(contents("maps/m.bsp")));
    const Strings forms{"maps/m.bsp", "maps/m.map", "maps/m.ent"};
    for (const std::string& written : forms) {
        EXPECT_THAT(run({"check", written, "--write-baseline", "old.json"}).out, HasSubstr("hurt-no-effect"));
        for (const std::string& checked : forms) {
            EXPECT_THAT(check({checked, "--baseline", "old.json", "--select", "hurt-no-effect"}), IsEmpty())
                << written << " " << checked;
        }
    }
}

} // namespace
} // namespace maplint::test
