#include "fgd/builtin.h"
#include "libmap/base/numbers.h"
#include "tests/host/host.h"
#include "tests/support/rule_case.h"

#include <fmt/core.h>

#include <random>

namespace maplint::test {
namespace {

/// A catch at 0 0 0, what then happens around it, and all that it should do.
struct Play {
    std::string name;
    std::string keys;
    std::string statements;
    std::string events; ///< With commas between them.
};

std::vector<Play> plays() {
    const std::string fall = "Put(1, 0, 0, -100); Wait(0.2);";
    const std::string fired = "fire t for 1";
    const std::string sound = "precache a.wav, sound a.wav for 1 at volume ";
    return {
        {"nothing_to_do", "", fall, ""},
        {"unknown_key", "delay=1", "", "unknown delay"},
        {"on_the_usual_line", "target=t", "Put(1, 0, 0, -8); Wait(1);", ""},
        {"under_the_usual_line", "target=t", "Put(1, 9000, 0, -8.5); Wait(0.2);", fired},
        {"offset", "target=t offset=-100", "Put(1, 0, 0, -100); Put(2, 0, 0, -101); Wait(0.2);",
         "fire t for 2"},
        {"crouching_feet", "target=t", "Put(1, 0, 0, -20).pev.mins.z = -18; Wait(0.2);", ""},
        {"radius", "target=t radius=50", "Put(1, 30, 40, -900); Put(2, 30, 41, -9); Wait(0.2);", fired},
        {"negative_radius", "target=t radius=-5", "Put(1, 900, 0, -9); Wait(0.2);", fired},
        {"dead_or_gone", "target=t",
         "Put(1, 0, 0, -9).isAlive = false; Put(2, 0, 0, -9).isConnected = false; Put(4, 0, 0, -9); "
         "Wait(0.2);",
         "fire t for 4"},
        {"usual_cooldown", "target=t", fall + "Wait(0.35); Record('early'); Wait(0.1);",
         "fire t for 1, early, fire t for 1"},
        {"cooldown_for_each_player", "target=t cooldown=5", fall + "Put(2, 0, 0, -9); Wait(4);",
         "fire t for 1, fire t for 2"},
        {"negative_cooldown", "target=t cooldown=-1", fall + "Wait(0.05);", "fire t for 1, fire t for 1"},
        {"scantime", "target=t scantime=1", fall + "Wait(0.7); Record('early'); Wait(0.2);",
         "early, fire t for 1"},
        {"shortest_scantime", "target=t scantime=0.01", "Put(1, 0, 0, -9); Wait(0.02);", fired},
        {"scantime_too_low", "target=t scantime=0.009",
         "Put(1, 0, 0, -9); Wait(0.09); Record('early'); Wait(0.02);", "early, fire t for 1"},
        {"watch_moves", "target=t watch=w",
         "CBaseEntity@ w = Add('w', 0, 0, -500);" + fall + "Record('low'); w.pev.origin.z = 0; Wait(0.2);",
         "low, fire t for 1"},
        {"watch_takes_the_first", "target=t watch=w", "Add('w', 0, 0, -500); Add('w', 0, 0, 0);" + fall, ""},
        {"watch_takes_a_brushs_centre", "target=t watch=w radius=9",
         "@Add('w', 300, 0, -500).middle = Vector(-300, 0, 500);" + fall, fired},
        {"watch_comes_later", "target=t watch=w", fall + "Record('absent'); Add('w', 0, 0, 0); Wait(0.2);",
         "absent, fire t for 1"},
        {"target_is_read_once", "target=t", "tested.self.pev.target = 'other';" + fall, fired},
        {"respawn_flag", "spawnflags=1", fall + "Wait(2);", "respawn 1"},
        {"order", "spawnflags=1 target=t sound=a.wav", fall,
         "precache a.wav, fire t for 1, respawn 1, sound a.wav for 1 at volume 1 and pitch 100"},
        {"volume_and_pitch", "sound=a.wav health=5 pitch=150.9", fall, sound + "0.5 and pitch 150"},
        {"too_low", "sound=a.wav health=-1 pitch=0", fall, sound + "1 and pitch 100"},
        {"too_high", "sound=a.wav health=11 pitch=256", fall, sound + "1 and pitch 255"},
        {"log_flag", "spawnflags=2 targetname=pit", fall + "Send(USE_OFF);",
         "print [fall_catch] pit catches player 1 at z -64, print [fall_catch] pit is off"},
        {"starts_off", "target=t initial_state=0", fall, ""},
        {"any_other_state_is_on", "target=t initial_state=2", fall, fired},
        {"on", "target=t initial_state=0", "Send(USE_ON); Send(USE_ON);" + fall, fired},
        {"off", "target=t", "Send(USE_OFF); Send(USE_OFF);" + fall, ""},
        {"toggle", "target=t", "Send(USE_TOGGLE);" + fall + "Record('off'); Send(USE_TOGGLE); Wait(0.2);",
         "off, fire t for 1"},
        {"set_toggles", "target=t", "Send(USE_SET);" + fall + "Record('off'); Send(USE_SET); Wait(0.2);",
         "off, fire t for 1"},
    };
}

class CatchScript : public testing::TestWithParam<Play> {};

TEST_P(CatchScript, DoesWhatItsKeysSay) {
    Host host(fgd::fall_catch::script());
    const Keys keys = keys_of("trigger_fall_catch " + GetParam().keys);
    Strings events = host.spawn({keys.begin() + 1, keys.end()});
    std::ranges::copy(host.run(GetParam().statements), std::back_inserter(events));
    EXPECT_THAT(events, testing::ElementsAreArray(split(GetParam().events, ',')));
}

INSTANTIATE_TEST_SUITE_P(All, CatchScript, testing::ValuesIn(plays()),
                         [](const auto& play) { return play.param.name; });

TEST(CatchScriptKeys, AreAllPlayed) {
    for (const fgd::Property& property : fgd::fall_catch::definition().definition.properties) {
        EXPECT_TRUE(std::ranges::any_of(plays(), [&](const Play& play) {
            return contains(play.keys, property.key + "=");
        })) << property.key;
    }
}

class CatchScriptInAMap : public MapTest {};

TEST_F(CatchScriptInAMap, RespawnLoopIsReportedExactlyWhereTheScriptCatchesAgain) {
    Host host(fgd::fall_catch::script());
    std::mt19937 random(1);
    const auto pick = [&random](int least, int most) {
        return std::uniform_int_distribution(least, most)(random);
    };
    int loops = 0;
    constexpr int tries = 200;
    for (int round = 0; round < tries; ++round) {
        // Over the floor at z 0 or over the pit, and often with the line or the radius just at the player.
        const bool over_pit = pick(0, 1) == 1;
        const Vec3 spawn{over_pit ? 400.0 : 100.0, 0, static_cast<double>(pick(36, 200))};
        const int floor = over_pit ? -256 : 0;
        const int offset = pick(-64, 0);
        const Vec3 origin{
            spawn.x - 30, 40,
            static_cast<double>(floor - offset + (pick(0, 1) == 1 ? pick(-2, 2) : pick(-100, 400)))};
        const int radius = pick(0, 1) == 1 ? 0 : pick(48, 53);

        const Keys keys{
            {"offset", std::to_string(offset)}, {"radius", std::to_string(radius)}, {"spawnflags", "1"}};
        host.spawn(keys, origin);
        // The player appears, and then comes to rest, which the engine does 1/32 of a unit over the floor.
        const bool is_caught =
            !host.run(fmt::format("Put(1, {0}, 0, {1}); Wait(0.2); Put(1, {0}, 0, {2} + 1.0f / 32); Wait(1);",
                                  spawn.x, spawn.z - 35, floor))
                 .empty();
        loops += is_caught ? 1 : 0;

        const auto at = [](Vec3 point) { return " origin=" + replace_all(show(point), " ", "_"); };
        const std::string catcher =
            fmt::format("trigger_fall_catch spawnflags=1 offset={} radius={}{}", offset, radius, at(origin));
        put_map({"worldspawn", "info_player_deathmatch" + at(spawn), catcher}, room_with_pit());
        EXPECT_EQ(check_map({"--select", "respawn-loop"}).size(), is_caught ? 1 : 0)
            << catcher << " and a spawn point at " << show(spawn);
    }
    EXPECT_TRUE(loops > tries / 4 && loops < tries * 3 / 4) << loops;
}

} // namespace
} // namespace maplint::test
