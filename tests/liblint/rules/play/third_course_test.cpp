#include "libmap/base/numbers.h"
#include "tests/support/hall.h"
#include "tests/support/program.h"
#include "tests/support/warp.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

// A co-op course of a swinging door, a bridge of planks, a platform, a drop, a wall that toggles and a
// teleport. Each fault is one change to it, and each cure is what the finding's help says.
namespace maplint::test {
namespace {

class Works {
public:
    Works() {
        add("button", "func_button spawnflags=1 wait=-1 target=gate", on_the_wall(200));
        add("gate",
            "func_door_rotating targetname=gate origin=400_-128_0 distance=90 spawnflags=50 wait=-1 dmg=500",
            {{-4, 0, 0}, {4, 256, 128}});
        add("closer", "trigger_once target=gate delay=2", across(700));
        add("checkpoint", "trigger_once target=swap", across(720));
        add("swap", "multi_manager targetname=swap second=0 first=0.1");
        add("second", "info_player_deathmatch targetname=second spawnflags=2 origin=800_0_37");
        add("planks", "func_breakable targetname=planks spawnflags=1 health=50",
            {{900, -48, -8}, {1500, 48, 0}});
        add("catch", "trigger_fall_catch targetname=catch spawnflags=1 radius=400 origin=1200_0_-100");
        add("plat", "func_plat targetname=plat spawnflags=1 height=392 dmg=500",
            {{1700, -64, 392}, {1828, 64, 400}});
        add("call", "func_button targetname=call spawnflags=1 wait=4 target=plat",
            {{1750, 72, 40}, {1766, 88, 56}});
        add("top", "trigger_once", across(1900));
        add("key", "func_button targetname=key spawnflags=1 wait=-1 target=unlock",
            on_the_wall(2100).moved(up(400)));
        add("unlock", "multisource targetname=unlock target=fence");
        add("landing", "trigger_once target=move master=unlock", across(2600));
        add("move", "multi_manager targetname=move third=0#1 second=0.1#0");
        add("third", "info_player_deathmatch targetname=third spawnflags=2 origin=2700_0_37");
        add("fence", "func_wall_toggle targetname=fence", across(3000));
        add("port", "trigger_teleport targetname=port target=beyond", across(3300));
        add("beyond", "info_teleport_destination targetname=beyond origin=3600_0_1");
        add("arrival", "trigger_once", across(3800));
        add("lever", "func_button spawnflags=1 wait=-1 target=last", on_the_wall(4000));
        add("last", "func_door targetname=last angles=-90_0_0 wait=-1 dmg=500",
            {{4200, -128, 0}, {4216, 128, 128}});
    }

    Works& add(const std::string& part, const std::string& short_form, const Bounds& box = {}) {
        parts_.push_back(
            {part, collect(words(short_form), [](std::string_view word) { return std::string(word); }), box});
        return *this;
    }

    /// With no value, the key goes. A word with no = is the class.
    Works& set(const std::string& part, const std::string& keys) {
        Strings& own = std::ranges::find(parts_, part, &Part::name)->words;
        for (const std::string_view word : words(keys)) {
            std::erase_if(own, [&](const std::string& old) {
                return old.starts_with(std::string(before(word, "=")) + "=");
            });
            if (!contains(word, "=")) {
                own.front() = word;
            } else if (!word.ends_with('=')) {
                own.emplace_back(word);
            }
        }
        return *this;
    }

    /// Where the help says, in place of the spawn point of that name.
    Works& add_checkpoint(const std::string& help, const std::string& old) {
        const Vec3 place = read_vector(std::string_view(help).substr(help.find("let a trigger at ") + 17));
        EXPECT_THAT(help,
                    HasSubstr(fmt::format("switch on a spawn point there, and switch \"{}\" off", old)));
        return add("new trigger", "trigger_once target=renew", bounds_of(place, place).grown({32, 32, 32}))
            .add("renew", fmt::format("multi_manager targetname=renew new=0#1 {}=0#0", old))
            .add("new", "info_player_deathmatch targetname=new spawnflags=2 origin=" +
                            replace_all(show(place), " ", "_"));
    }

    void write(double yaw = 0) const {
        Hall hall(4608);
        hall.block(396, 404, 128, 768)
            .ditch(900, 1500, 600)
            .block(1828, 2400, 0, 400)
            .block(3400, 3432, 0, 768)
            .block(4200, 4216, 128, 768);
        for (const auto& [name, own, box] : parts_) {
            const std::string short_form = fmt::format("{}", fmt::join(own, " "));
            if (own.size() > 1) {
                box.empty() ? hall.point(short_form) : hall.brushes(short_form, box);
            }
        }
        hall.write();
        put("maps/m.bsp", turned_map("maps/m.bsp", {yaw}));
        ASSERT_EQ(run({"sync", "maps/m.bsp", "--install-script"}).status, 0);
    }

private:
    struct Part {
        std::string name;
        Strings words;
        Bounds box;
    };

    static Bounds across(double x) { return {{x, -128, 0}, {x + 16, 128, 768}}; }
    static Bounds on_the_wall(double x) { return {{x - 8, 120, 40}, {x + 8, 128, 56}}; }

    std::vector<Part> parts_;
};

struct Lock {
    std::string name;
    std::string part;
    std::string change;
    std::string expected;
    std::string words;
    /// Each is a part of the help, and what it asks for.
    std::vector<std::pair<std::string, std::function<void(Works&, const std::string& help)>>> cures;
};

auto setting(const std::string& part, const std::string& keys) {
    return [part, keys](Works& works, const std::string& /*help*/) { works.set(part, keys); };
}

auto checkpoint_for(const std::string& old) {
    return std::pair("let a trigger at",
                     [old](Works& works, const std::string& help) { works.add_checkpoint(help, old); });
}

std::vector<Lock> locks() {
    const std::string cut_off = "warning spawn-cut-off";
    const std::string soft_lock = "warning soft-lock";
    return {
        {"no_checkpoint",
         "swap",
         "second= first=",
         cut_off,
         "func_door_rotating \"gate\" shuts for good",
         {checkpoint_for("first"),
          {"set its \"wait\" to -1, and clear its flag Toggle (32)",
           setting("gate", "wait=-1 spawnflags=18")}}},
        {"old_spawn_point_stays_on",
         "swap",
         "first=",
         cut_off,
         "stuck at \"first\"",
         {{"switch \"first\" off at the same time", setting("swap", "first=0#0")}}},
        {"second_player_toggles_back",
         "checkpoint",
         "trigger_multiple wait=10",
         cut_off,
         "a second time",
         {{"work only once: set its \"wait\" to -1", setting("checkpoint", "wait=-1")}}},
        {"new_spawn_point_is_late",
         "swap",
         "second=9",
         "warning spawn-all-off",
         "for 9 seconds no spawn point is on",
         {{"switch the next spawn point on first", setting("swap", "second=0")}}},
        {"no_new_spawn_point",
         "move",
         "third=",
         "warning spawn-all-off",
         "no other spawn point is on",
         {{"switch another spawn point on at the same time", setting("move", "third=0.1#1")}}},
        {"door_shuts_by_itself",
         "gate",
         "spawnflags=18 wait=4",
         soft_lock,
         "\"gate\" shuts for good",
         {{"set its \"wait\" to -1", setting("gate", "wait=-1")}}},
        {"planks_can_be_shot",
         "planks",
         "spawnflags=",
         soft_lock,
         "once players break func_breakable \"planks\"",
         {{"make func_breakable \"planks\" a func_wall", setting("planks", "func_wall health=")}}},
        {"platform_is_removed",
         "top",
         "killtarget=plat",
         "note spawn-cut-off",
         "func_plat \"plat\" is removed",
         {{"remove func_plat \"plat\"", setting("top", "killtarget=")}}},
        {"platforms_button_is_removed_early",
         "closer",
         "killtarget=call",
         soft_lock,
         "func_button \"call\" is removed",
         {{"remove func_button \"call\"", setting("closer", "killtarget=")}}},
        {"key_is_left_behind_the_drop",
         "landing",
         "master=",
         soft_lock,
         "no way leads back to func_button \"key\"",
         {{"a \"master\" that func_button \"key\" opens", setting("landing", "master=unlock")}}},
        {"fence_comes_back",
         "arrival",
         "target=fence",
         cut_off,
         "func_wall_toggle \"fence\" shuts for good",
         {checkpoint_for("third"),
          {"switch func_wall_toggle \"fence\" on again", setting("arrival", "target=")}}},
        {"teleport_goes_off",
         "arrival",
         "target=port",
         cut_off,
         "trigger_teleport \"port\" goes off",
         {checkpoint_for("third"), {"fire trigger_teleport \"port\"", setting("arrival", "target=")}}},
        {"catch_goes_off",
         "closer",
         "killtarget=catch",
         "warning pit-no-way-out",
         "trigger_once at",
         {{"do not let trigger_once at 708 0 384", setting("closer", "killtarget=")}}},
    };
}

constexpr std::array yaws{0.0, 27.0, 221.5};

std::vector<Found> findings_of_play() {
    return MapTest::check_map({"--notes", "--select", play_rules});
}

TEST_F(MapTest, TheThirdCourseIsCleanAndShownAtAnyAngle) {
    for (const double yaw : yaws) {
        Works().write(yaw);
        EXPECT_EQ(texts(findings_of_play()) + texts(check_map()), "") << yaw;
        EXPECT_THAT(run({"route", "maps/m.bsp"}).out, HasSubstr(": shown: ")) << yaw;
    }
}

class ThirdCourse : public MapTest, public testing::WithParamInterface<Lock> {};

TEST_P(ThirdCourse, GivesItsFindingAtAnyAngle) {
    for (const double yaw : yaws) {
        Works().set(GetParam().part, GetParam().change).write(yaw);
        const std::vector<Found> findings = findings_of_play();
        EXPECT_THAT(kinds(findings), ElementsAre(GetParam().expected)) << yaw << texts(findings);
        EXPECT_THAT(texts(findings), HasSubstr(GetParam().words)) << yaw;
    }
}

TEST_P(ThirdCourse, IsCuredAsTheHelpSays) {
    const Works broken = Works().set(GetParam().part, GetParam().change);
    broken.write();
    const std::string help = texts(findings_of_play());
    Strings others = kinds(check_map());
    std::erase(others, GetParam().expected);
    for (const auto& [words, cure] : GetParam().cures) {
        ASSERT_THAT(help, HasSubstr(words));
        Works cured = broken;
        cure(cured, help);
        cured.write();
        EXPECT_EQ(texts(findings_of_play()), "") << words;
        EXPECT_THAT(kinds(check_map()), testing::IsSubsetOf(others)) << words;
    }
}

INSTANTIATE_TEST_SUITE_P(All, ThirdCourse, testing::ValuesIn(locks()),
                         [](const auto& one) { return one.param.name; });

TEST_F(MapTest, RouteAndTheJsonGiveTheStepsToALock) {
    Works().set("swap", "second= first=").write();
    EXPECT_THAT(run({"route", "maps/m.bsp"}).out,
                testing::ContainsRegex("To try it:\n  1. Use func_button at 200 124 48 +opens \"gate\"\n  2. "
                                       "Touch trigger_once at 708"));
    const nlohmann::json lock =
        nlohmann::json::parse(run({"route", "maps/m.bsp", "--format", "json"}).out)["maps"][0]["locks"][0];
    EXPECT_EQ(lock["kind"], "spawn-cut-off");
    EXPECT_EQ(lock["cause"]["targetname"], "gate");
    EXPECT_EQ(lock["spawn_points"][0]["targetname"], "first");
    EXPECT_EQ(lock["steps"].size(), 2);
    EXPECT_EQ(
        nlohmann::json::parse(run({"check", "maps/m.bsp", "--format", "json", "--select", "spawn-cut-off"})
                                  .out)["findings"][0]["steps"],
        nlohmann::json({"use func_button at 200 124 48", "touch trigger_once at 708 0 384"}));
}

TEST_F(MapTest, ASpawnPointThatIsCutOffIsANoteInSurvivalMode) {
    Works().set("swap", "second= first=").write();
    put("maps/m.cfg", contents("maps/m.cfg") + "mp_survival_supported 1\n");
    EXPECT_THAT(kinds(findings_of_play()), ElementsAre("note spawn-cut-off"));
}

} // namespace
} // namespace maplint::test
