#include "libmap/base/numbers.h"
#include "tests/support/corpus.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <nlohmann/json.hpp>

// tests/recordings/README.md says what the files hold.
namespace maplint::test {
namespace {

using Recording = nlohmann::ordered_json;

std::vector<Recording> recordings(const std::string& kind) {
    const std::string text = contents(MAPLINT_SOURCE "/tests/recordings/entities-" + kind + ".jsonl");
    std::vector<Recording> all =
        collect(lines(text), [](std::string_view line) { return Recording::parse(line); });
    EXPECT_THAT(all, Not(IsEmpty()));
    return all;
}

/// The command line's arguments for the rig with these entities.
Strings on_the_rig(const Recording& recording, Strings arguments) {
    static const std::string rig = contents(MAPLINT_SOURCE "/tests/recordings/rig.bsp");
    std::string text;
    for (const Recording& one : recording["entities"]) {
        text += "{\n";
        for (const auto& [key, value] : one.items()) {
            text += "\"" + key + "\" \"" + value.get<std::string>() + "\"\n";
        }
        text += "}\n";
    }
    put("rig.bsp", with_entity_text(rig, text));
    arguments.insert(arguments.end(), {"--mod", recording["game"]});
    return arguments;
}

bool is_near(const Recording& one, const Recording& other, double whole_turn) {
    return std::ranges::all_of(std::array{0U, 1U, 2U}, [&](unsigned axis) {
        return std::abs(std::remainder(one[axis].get<double>() - other[axis].get<double>(), whole_turn)) <=
               1.01;
    });
}

void compare_end(const Recording& recording, const Recording& entity, Strings& differences) {
    const std::string name = entity["targetname"];
    const Recording wanted = recording["end"].value(name, Recording::object());
    for (const auto& [field, value] : wanted.items()) {
        bool agrees = field != "keys" && entity[field] == value;
        if (field == "origin" || field == "angles") {
            agrees = is_near(entity[field], value, field == "angles" ? 360 : 1e9);
        } else if (field == "keys") {
            Recording keys = *std::ranges::find_if(recording["entities"], [&](const Recording& one) {
                return one.value("targetname", "") == name;
            });
            keys.update(entity.value("changed_keys", Recording::object()));
            agrees = keys.value("message", "") == value.value("message", "") &&
                     read_float(keys.value("health", "0")).value == value["health"] &&
                     read_float(keys.value("frags", "0")).value == value["frags"];
        }
        if (!agrees) {
            differences.push_back(entity.dump() + " is not " + value.dump());
        }
    }
}

Strings differences_from(const Recording& recording) {
    const Ran ran = run(on_the_rig(recording, {"fire", "rig.bsp", "go", "--format", "json"}));
    EXPECT_EQ(ran.status, 0) << ran.err;
    const Recording result = Recording::parse(ran.out);
    Strings differences;
    std::vector<Recording> fired = result["fired"];
    for (const Recording& wanted : recording["fired"]) {
        const auto found = std::ranges::find_if(fired, [&](const Recording& one) {
            return one["name"] == wanted[1] && one["use"] == wanted[2] &&
                   std::abs(one["time"].get<double>() - wanted[0].get<double>()) <= 0.25;
        });
        if (found == fired.end()) {
            differences.push_back("lacks " + wanted.dump());
        } else {
            fired.erase(found);
        }
    }
    std::ranges::for_each(fired,
                          [&](const Recording& one) { differences.push_back("also has " + one.dump()); });
    std::ranges::for_each(result["entities"],
                          [&](const Recording& entity) { compare_end(recording, entity, differences); });
    return differences;
}

class Recordings : public testing::TestWithParam<const char*> {
    Scratch scratch_;
};

TEST_P(Recordings, FireDoesWhatTheEngineDid) {
    for (const Recording& recording : recordings(GetParam())) {
        EXPECT_THAT(differences_from(recording), IsEmpty()) << recording["name"];
    }
}

INSTANTIATE_TEST_SUITE_P(All, Recordings, testing::Values("designed", "sven", "random"),
                         [](const auto& kind) { return kind.param; });

TEST(RecordedSpawns, PlayersRespawnWhereTheEngineHadThem) {
    int cases = 0;
    for (const Recording& recording : recordings("sven")) {
        if (!recording.contains("respawns")) {
            continue;
        }
        ++cases;
        Strings forms{"trigger_auto killtarget=first"};
        for (const Recording& one : recording["entities"]) {
            forms.push_back(one["classname"]);
            for (const auto& [key, value] : one.items()) {
                forms.back() += key == "classname"
                                    ? ""
                                    : " " + key + "=" + replace_all(value.get<std::string>(), " ", "_");
            }
        }
        const Rig rig(forms);
        maplint::Run played = rig.joined();
        played.fire("go");
        played.run_until(35);
        const Recording places = collect(played.spawn_points(), [&](EntityId id) {
            const Vec3 place = played.origin_of(id) + up(1);
            return std::array{place.x, place.y, place.z};
        });
        EXPECT_EQ(places, recording["respawns"]) << recording["name"];
    }
    EXPECT_GT(cases, 0);
}

TEST(RecordedCrashes, EachEndsTheRunAndIsAFinding) {
    const Scratch scratch;
    for (const Recording& recording : recordings("crash")) {
        SCOPED_TRACE(recording["name"].get<std::string>());
        const Ran ran = run(on_the_rig(recording, {"fire", "rig.bsp", "go", "--format", "json"}));
        ASSERT_EQ(ran.status, 1);
        const std::string rule = Recording::parse(ran.out)["stop"]["rule"];
        EXPECT_EQ(rule == "activator-lost", recording["outcome"] == "null activator");
        EXPECT_THAT(kinds(check(on_the_rig(recording, {"rig.bsp"}))), Contains(HasSubstr(rule)));
    }
}

} // namespace
} // namespace maplint::test
