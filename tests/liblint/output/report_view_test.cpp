#include "tests/support/hall.h"
#include "tests/support/report_page.h"
#include "tests/support/rule_case.h"

#include <fmt/core.h>

// The picture of the report page, and its controls.
namespace maplint::test {
namespace {

class ReportView : public ReportPage {
public:
    void open_course(const std::string& name) const {
        open_page_of(MAPLINT_SOURCE "/tests/play/maps/" + name + ".bsp",
                     {"--stock", MAPLINT_SOURCE "/tests/play/stock.txt"});
    }

    void open_hall(const Hall& hall) const {
        hall.write();
        open_page_of("maps/m.bsp");
    }

    Strings pins(const std::string& kind = "") const {
        return ask("all('.pin" + kind + "').map(pin => pin.textContent)");
    }

    void turns_and_zooms_by_buttons_and_keys() const {
        const int whole = picture();
        for (const std::string button : {"+", "-", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"}) {
            press("[value='" + button + "']");
            EXPECT_NE(picture(), whole) << button;
            press("[value='0']");
            EXPECT_EQ(picture(), whole) << button;
        }
        type("v");
        for (const std::string keys :
             {"+", "-", "w", "a", "s", "d", "q", "e", key::left, key::up, key::right, key::down}) {
            type(keys);
            EXPECT_NE(picture(), whole) << keys;
            type("0");
        }
        const Place middle = target();
        type(std::string(key::shift) + key::left);
        EXPECT_NE(target(), middle);
        type("0");
        EXPECT_EQ(picture(), whole);
    }

    void turns_and_zooms_by_mouse_and_touch() const {
        const Place middle = target();
        const double whole = distance();
        drag(40, 10);
        EXPECT_LT(ask("viewer.camera.yaw"), 55);
        EXPECT_EQ(target(), middle);
        drag(40, 10, "right");
        EXPECT_NE(target(), middle);
        const std::array<double, 2> at = ask("middleOf('canvas')");
        browser.emulate(
            "Input.dispatchMouseEvent",
            {{"type", "mouseWheel"}, {"x", at[0]}, {"y", at[1]}, {"deltaX", 0}, {"deltaY", -100}});
        EXPECT_NEAR(whole / ask("afterFrame(() => viewer.camera.distance)").get<double>(), 1.22, 0.02);
        press("[value='0']");
        const double top = ask("viewer.canvas.getBoundingClientRect().top + 3");
        for (const auto& [event, spread] :
             {std::pair{"touchStart", 40}, {"touchMove", 60}, {"touchMove", 80}, {"touchEnd", 0}}) {
            const nlohmann::json fingers{{{"x", at[0] - spread}, {"y", top}, {"id", 0}},
                                         {{"x", at[0] + spread}, {"y", top}, {"id", 1}}};
            browser.emulate(
                "Input.dispatchTouchEvent",
                {{"type", event}, {"touchPoints", spread > 0 ? fingers : nlohmann::json::array()}});
        }
        EXPECT_NEAR(whole / distance(), 2, 0.05);
        press("[value='0']");
    }

    void has_flat_views_and_flies() const {
        const auto axis = [this](const char* name) {
            return ask(fmt::format("viewer.camera.axes.{}.map(Math.round)", name)).get<Place>();
        };
        browser.click("#mode [value='top']");
        EXPECT_EQ(axis("forward"), (Place{0, 0, -1}));
        EXPECT_GT(pixels_of(".way"), 20);
        const int x = target()[0];
        drag(40, 0);
        EXPECT_LT(target()[0], x);
        browser.type("canvas", "30");
        EXPECT_EQ(axis("forward"), (Place{0, 1, 0}));
        EXPECT_GT(pixels_of(".way"), 20);
        type("14");
        browser.evaluate("(window.eye = viewer.camera.eye)");
        type(key::left);
        EXPECT_NEAR(ask("distance(eye, viewer.camera.eye)").get<double>(), 0, 0.01);
        type("ww");
        EXPECT_NEAR(ask("dot(minus(viewer.camera.eye, eye), viewer.camera.axes.forward)").get<double>(), 64,
                    0.01);
        type("0");
    }

    void draws_the_route_and_its_steps() const {
        for (const std::string kind : {".way", ".ride", ".opens", ".spawn"}) {
            EXPECT_GT(pixels_of(kind), 0) << kind;
        }
        browser.type("#legend [value='way']", " ");
        EXPECT_EQ(pixels_of(".way"), 0);
        press("#legend [value='way']");
        // The sixth step has two monsters.
        const Strings numbers = pins(".step");
        EXPECT_EQ(std::ranges::count(numbers, "6"), 2);
        EXPECT_EQ(std::set(numbers.begin(), numbers.end()).size(), ask("all('#route [data-pin]').length"));
        EXPECT_TRUE(
            ask("all('.pin').map(pin => pin.getBoundingClientRect()).every((a, at, boxes) => boxes.slice(0, "
                "at).every("
                "b => a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom))"));
        press(".pin.step:nth-child(3)");
        EXPECT_THAT(text_of("#route .current"), testing::StartsWith(numbers[2] + ". "));
        EXPECT_GT(ask("pixelsOf('#spot-key', 80)"), 0);
        // Each arrow's head has its tip further along the way than its barbs.
        EXPECT_TRUE(
            ask("(lines => lines[lines.length - 3] < lines[lines.length - 6])(new Shapes(viewer.gl).set("
                "[{shape: 'arrow', points: [[0, 0, 0], [100, 0, 0]]}], viewer.bounds).numbers.lines)"));
        type(key::escape);
    }

    void plays_the_route() const {
        const auto catch_x = [this] {
            return ask("viewer.moved(viewer.map.marks.find(mark => mark.follows)).points[0][0]")
                .get<double>();
        };
        const double at_the_dock = catch_x();
        press("#play");
        EXPECT_EQ(text_of("#play"), "Pause");
        EXPECT_GT(ask("afterFrame(() => viewer.time)"), 0);
        browser.type("canvas", " ");
        EXPECT_EQ(text_of("#play"), "Play");
        browser.type("#clock", "\uE011");
        EXPECT_NEAR(ask("viewer.camera.eye[2]").get<double>(), 60, 2);
        EXPECT_THAT(text_of("#chosen"), HasSubstr("Next: 1."));
        EXPECT_GT(pixels_of(".way"), 100);

        // From before the first door, the way behind it shows only while it is open.
        const auto way_through_the_door = [this](const std::string& time) {
            browser.evaluate("(viewer.time = " + time +
                             ", viewer.camera.yaw = viewer.camera.pitch = 0, viewer.camera.standAt([370, 0, "
                             "60]), viewer.redraw())");
            return pixels_of(".way");
        };
        EXPECT_GT(way_through_the_door("4"), way_through_the_door("0") + 20);
        browser.type("#clock", "\uE010");
        EXPECT_GT(catch_x(), at_the_dock + 300);
        EXPECT_GT(ask("viewer.camera.eye[2]"), 300);
    }

    void shows_a_soft_lock() const {
        open_course("door_shuts_spawns_stay");
        choose("spawn-cut-off");
        EXPECT_THAT(text_of("#findings"),
                    AllOf(HasSubstr("Step 2: touch trigger_once"), HasSubstr("The cause: func_door"),
                          HasSubstr("Cut off: info_player")));
        press("[value='0']");
        EXPECT_THAT(pins(".chosen"),
                    UnorderedElementsAre("1", "2", "cause", "cut off", "cut off", "cut off", "cut off"));
    }

    void shows_one_floor_alone() const {
        open_hall(Hall()
                      .block(0, 2048, 384, 400)
                      .point("info_player_deathmatch targetname=s spawnflags=2 origin=600_0_437")
                      .point("func_button target=s")
                      .point("item_generic model=models/gone.mdl origin=1000_0_32")
                      .across("trigger_hurt dmg=5 spawnflags=2 targetname=s", 1500));
        browser.type("canvas", "20");
        const auto seen = [this] {
            return std::pair(pixels_of(".spawn") > 0, ask("viewer.cut.valueAsNumber").get<int>());
        };
        browser.type("#legend [value='later-spawn']", " ");
        EXPECT_FALSE(seen().first);
        browser.type("canvas",
                     std::string(key::page_down) + key::page_down + key::page_down + key::page_down);
        type(key::page_up);
        EXPECT_EQ(seen(), std::pair(true, 80));
        press("[value='PageUp']");
        EXPECT_EQ(seen(), std::pair(false, 480));
        const int with_the_lower = picture();
        press("#alone");
        EXPECT_NE(picture(), with_the_lower);
        browser.type("canvas", "f");
        EXPECT_EQ(picture(), with_the_lower);
        press("[value='PageDown']");
        browser.type("#cut", key::right);
        EXPECT_EQ(text_of("#height"), "z 81");
        EXPECT_THAT(text_of("#legend"), HasSubstr("starts off"));
        EXPECT_EQ(
            ask("countPixels((red, green, blue) => red > green + 40 && red > blue + 40 && green < 120)"), 0);

        // It lies under the upper floor, in a narrow hall.
        browser.type("canvas", "1");
        choose("file-missing");
        EXPECT_GT(ask("pixelsOf('#spot-key', 80)"), 20);
    }

    void shows_where_players_are_stopped() const {
        open_hall(Hall()
                      .wall()
                      .in_doorway("func_door targetname=gate angles=-90_0_0 wait=-1")
                      .switch_at("func_button target=count wait=-1", 500)
                      .point("game_counter targetname=count target=gate health=2 origin=800_0_600"));
        press("[data-list='route']");
        EXPECT_THAT(
            text_of("#route"),
            testing::ContainsRegex("1. Use func_button.*\\s+Players are stopped at 10[0-9][0-9] 0 0"));
        press("#route .where:last-child");
        EXPECT_THAT(pins(), Contains("stopped here"));
        EXPECT_GT(pixels_of(".stop"), 20);
    }

    void shows_a_teleports_end_and_an_advised_catch() const {
        open_hall(Hall()
                      .wall(false)
                      .across("trigger_teleport target=there", 900)
                      .point("info_teleport_destination targetname=there origin=1200_0_0")
                      .ditch(1500, 1600, 400));
        EXPECT_THAT(pins(), AllOf(Contains("arrives here"), Contains("advised catch")));
        choose("pit-no-way-out");
        press(".keys");
        EXPECT_THAT(browser.evaluate("getSelection().toString()").get<std::string>(),
                    testing::MatchesRegex(R"("origin" "[-0-9 .]+" "radius" "[0-9]+" "offset" "-[0-9]+")"));
        EXPECT_GT(pixels_of(".advice"), 20);
    }

    void shows_a_leak_and_an_absent_texture() const {
        BspPlan plan{.wad_textures = {"gone"}, .leaks = true};
        plan.models[0].pop_back();
        put_map({}, plan);
        open_page_of("maps/m.bsp");
        choose("map-leaked");
        EXPECT_GT(pixels_of(".leak"), 20);
        EXPECT_LT(ask("distance(viewer.map.marks.find(mark => mark.kind === 'leak').points.slice(-1)[0], "
                      "viewer.camera.target)"),
                  130);
        EXPECT_EQ(ask("viewer.map.marks.find(mark => mark.kind === 'leak').label"),
                  "leak; there was no pointfile");
        choose("texture-missing");
        EXPECT_THAT(text_of("#chosen"), HasSubstr("\"gone\" at "));
        EXPECT_GT(
            ask("countPixels((red, green, blue) => blue > 120 && red > 90 && red < blue && green < 40)"),
            1'000);
    }
};

// One test for all steps, since a browser is slow to start.
TEST_P(ReportView, ShowsTheMap) {
    open_course("harbour");
    turns_and_zooms_by_buttons_and_keys();
    turns_and_zooms_by_mouse_and_touch();
    has_flat_views_and_flies();
    draws_the_route_and_its_steps();
    plays_the_route();
    shows_a_soft_lock();
    shows_one_floor_alone();
    shows_where_players_are_stopped();
    shows_a_teleports_end_and_an_advised_catch();
    shows_a_leak_and_an_absent_texture();
    EXPECT_THAT(browser.send("se/log", {{"type", "browser"}}), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, ReportView, testing::ValuesIn(all_screens()), screen_name);

} // namespace
} // namespace maplint::test
