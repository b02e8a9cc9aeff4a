#include "tests/support/browser.h"
#include "tests/support/program.h"
#include "tests/support/source_room.h"

#include <fmt/format.h>

#include <array>

// The report page as people use it, on a desk and on a phone.
namespace maplint::test {
namespace {

struct Screen {
    int width = 0;
    int height = 0;
};

enum class ShownMap : std::uint8_t { scene, large };

/// The compiled scene whose train lifts a catch's line, with further entities.
std::string scene_with(const std::string& entities) {
    BspBytes bsp{{contents(MAPLINT_SOURCE "/tests/scenes/maps/train_rises.bsp")}};
    const std::string text =
        bsp.bytes.substr(bsp.start_of(Lump::entities), bsp.size_of(Lump::entities) - 1) + entities + '\0';
    bsp.put_at(BspBytes::entry_of(Lump::entities), static_cast<std::int32_t>(bsp.bytes.size()));
    bsp.resize(Lump::entities, text.size());
    return bsp.bytes + text;
}

/// The same train and catch in a hall of 16,000 units, with 2,000 entities.
std::string large_map_with(const std::string& entities) {
    Strings all{"func_train targetname=train target=stop1 model=*1 speed=100",
                "path_corner targetname=stop1 target=stop2 origin=0_0_-1000",
                "path_corner targetname=stop2 origin=6000_0_3000", "trigger_auto target=train triggerstate=1",
                "trigger_fall_catch targetname=catch watch=train spawnflags=1"};
    while (all.size() < 2000) {
        all.push_back(fmt::format("light origin={}_{}_64", (all.size() % 50) * 150, (all.size() / 50) * 150));
    }
    BspPlan plan{entities_of(all) + entities,
                 {room({{-8000, -8000, -2000}, {8000, 8000, 4000}}), {{{{-64, -64, 0}, {64, 64, 16}}}}}};
    plan.models[0].push_back({{{-1000, -1000, -16}, {-200, 1000, 0}}});
    plan.models[0].push_back({{{-1000, -1000, 900}, {-200, 1000, 916}}});
    return build_bsp(plan);
}

class ReportInUse : public MapTest, public testing::WithParamInterface<std::tuple<ShownMap, Screen>> {
public:
    ReportInUse() {
        std::string entities =
            entity(
                "trigger_fall_catch targetname=lost watch=nobody_has_this spawnflags=1 origin=-700_-300_64") +
            entity("scripted_sequence targetname=one m_iszEntity=gone origin=-900_200_64") +
            entity("scripted_sequence targetname=two m_iszEntity=gone origin=-600_-200_96") +
            entity("trigger_hurt") + entity("trigger_hurt model=*1 dmg=-5 origin=-300_300_900") +
            entity("info_player_deathmatch origin=-800_100_-8") +
            entity("item_generic model=models/gone.mdl origin=-800_100_8");
        for (std::size_t number = 0; number < 28; ++number) {
            const std::string name = fmt::format("a_long_folder/and_another_one/voice_{:02}.wav", number);
            put("sound/" + name, build_wave(0, 301 + (number == 20 ? 90'000 : 0)));
            entities += entity("ambient_generic health=10 message=" + name);
        }
        put("maps/m.res", "sound/a_long_folder/and_another_one/voice_00.wav\nsound/old.wav\n");
        put("sound/old.wav");
        put("maps/m.bsp",
            std::get<0>(GetParam()) == ShownMap::scene ? scene_with(entities) : large_map_with(entities));
        open_page_of(to_utf8(scratch.path() / "maps/m.bsp"));
    }

    void open_page_of(const std::string& map) const {
        run({"report", map, "-o", "m.html", "--notes", "--ignore", "hurt-no-effect"});
        browser.emulate("Emulation.setDeviceMetricsOverride", {{"width", screen.width},
                                                               {"height", screen.height},
                                                               {"deviceScaleFactor", 1},
                                                               {"mobile", false}});
        browser.send("url", {{"url", "file://" + to_utf8(scratch.path() / "m.html")}});
        add_helpers();
    }

    void add_helpers() const {
        browser.send("execute/sync", {{"script", page_helpers}, {"args", nlohmann::json::array()}});
    }

    void shows_which_findings_have_a_place() const {
        const auto mark_of = [this](const std::string& rule) -> std::string {
            return browser.evaluate("getComputedStyle(all(`" + card_of(rule) +
                                    " .kind`)[0], '::after').content");
        };
        EXPECT_THAT(mark_of("watch-missing"), HasSubstr("on the map"));
        EXPECT_EQ(mark_of("res-entry-missing"), "none");
    }

    void returns_to_the_place_in_the_caption() const {
        choose("spawn-blocked");
        const std::array mark = centre();
        EXPECT_THAT(text_of("#chosen .point"), testing::StartsWith(fmt::format("{} {} ", mark[0], -mark[1])));
        press(".top [value='ArrowRight']");
        EXPECT_NE(centre(), mark);
        press(card_of("spawn-blocked") + " .help");
        EXPECT_EQ(centre(), mark);
    }

    void fades_other_floors_until_fit_or_clear() const {
        const auto faded = [this] {
            return browser.evaluate("all('.top :is(.in-front, .other-floor)').length").get<int>();
        };
        choose("watch-missing");
        EXPECT_EQ(browser.evaluate("all('.top .heal.other-floor').length"), 1);
        EXPECT_LT(browser.evaluate("all('.top .spawn.other-floor').length"),
                  browser.evaluate("all('.top .spawn').length"));
        EXPECT_TRUE(
            browser.evaluate("(one => one.scrollWidth <= one.clientWidth)(all('#chosen > span')[0])"));
        EXPECT_LE(browser.evaluate("document.documentElement.scrollWidth"), screen.width);
        press(".top [value='0']");
        EXPECT_EQ(faded(), 0);
        choose("watch-missing");
        press("#clear");
        EXPECT_EQ(faded(), 0);
        EXPECT_EQ(browser.evaluate("all('svg .spot').length"), 0);
    }

    void works_by_keyboard() const {
        EXPECT_TRUE(browser.evaluate(
            "all('[data-at], button, summary, a, input, select, svg').every(one => one.tabIndex >= 0)"));
        const std::string enter = "\uE007";
        browser.type(card_of("watch-missing") + " [data-at]", enter);
        EXPECT_EQ(centre(), (std::array{-700, 300}));
        EXPECT_EQ(browser.evaluate("getSelection().toString()"), "-700 -300 64");
        browser.type("#clear", enter);
        EXPECT_EQ(browser.evaluate("document.activeElement.className"), "kind");
    }

    void finds_files_by_need_and_keeps_the_filter() const {
        browser.evaluate("(all('#files input')[0].value = '')");
        browser.click("#files option[value='spare']");
        EXPECT_THAT(shown_files(), ElementsAre("sound/old.wav no yes"));
        browser.click("#files option[value='needed']");
        EXPECT_THAT(shown_files(),
                    AllOf(Contains(HasSubstr("voice_00")), Not(Contains(HasSubstr("old.wav")))));
        browser.type("#files input", "item_generic");
        EXPECT_THAT(shown_files(), ElementsAre("models/gone.mdl yes no"));
        // With this listener the browser loads the page anew, and does not keep it whole.
        browser.evaluate("addEventListener('unload', () => {})");
        browser.send("url", {{"url", "about:blank"}});
        browser.send("back", nlohmann::json::object());
        add_helpers();
        browser.evaluate("new Promise(done => setTimeout(done))");
        EXPECT_EQ(browser.evaluate("all('#files input')[0].value"), "item_generic");
        EXPECT_THAT(shown_files(), ElementsAre("models/gone.mdl yes no"));
    }

    void tells_the_truth_of_a_source() const {
        put("m.wad", build_wad({"wall"}));
        put("maps/source.map", build_map(source_room()));
        put("maps/source.res", "m.wad\n");
        open_page_of("maps/source.map");
        EXPECT_THAT(text_of("#checked"),
                    AllOf(HasSubstr("brushes"), HasSubstr("textures"), Not(HasSubstr("geometry"))));
        EXPECT_THAT(shown_files(), Contains("m.wad yes yes"));
        EXPECT_LE(browser.evaluate("document.documentElement.scrollWidth"), screen.width);
    }

    void zooms_to_each_place() const {
        choose("target-missing");
        EXPECT_EQ(centre(), (std::array{-900, -200}));
        EXPECT_LT(units_per_pixel(), 4);
        EXPECT_EQ(browser.evaluate("all('.top .spot').length"), 2);
        EXPECT_TRUE(is_in_view(".top .spot.current"));
        browser.click("#next");
        EXPECT_EQ(centre(), (std::array{-600, 200}));
        EXPECT_THAT(text_of("#chosen"), HasSubstr("Place 2 of 2"));
        EXPECT_GT(browser.evaluate("all('.in-front').length"), 0);
        choose("res-entry-missing");
        EXPECT_THAT(text_of("#chosen"), HasSubstr("no place"));
        EXPECT_EQ(browser.evaluate("all('svg :is(.spot, .in-front)').length"), 0);
    }

    void opens_a_whole_list() const {
        const std::string card = card_of("res-entry-missing");
        EXPECT_THAT(text_of(card), AllOf(HasSubstr(" more"), Not(HasSubstr("voice_27.wav"))));
        press(card + " summary");
        EXPECT_THAT(text_of(card), HasSubstr("voice_27.wav"));
    }

    void zooms_and_moves_by_buttons_and_keys() const {
        press(".top [value='0']");
        const double whole = units_per_pixel();
        const std::array middle = centre();
        press(".top [value='+']");
        EXPECT_NEAR(units_per_pixel(), whole / 1.5, 0.01);
        press(".top [value='ArrowRight']");
        EXPECT_GT(centre()[0], middle[0]);
        const std::string arrow_up = "\uE013";
        browser.type(".top [value='+']", "-" + arrow_up);
        EXPECT_NEAR(units_per_pixel(), whole, 0.01);
        EXPECT_LT(centre()[1], middle[1]);
        browser.type(".top [value='+']", "+0");
        EXPECT_EQ(centre(), middle);
    }

    void zooms_by_distance() const {
        const double whole = units_per_pixel();
        const std::array middle = centre();
        const std::array<double, 2> at = browser.evaluate("middleOf('.top svg')");
        for (int turn = 0; turn < 20; ++turn) {
            browser.emulate(
                "Input.dispatchMouseEvent",
                {{"type", "mouseWheel"}, {"x", at[0]}, {"y", at[1]}, {"deltaX", 0}, {"deltaY", -2}});
        }
        EXPECT_THAT(whole / units_per_pixel(), AllOf(testing::Gt(1.02), testing::Lt(1.2)));

        press(".top [value='0']");
        const auto touch = [&](const char* type, double spread) {
            const nlohmann::json fingers{{{"x", at[0] - spread}, {"y", at[1]}, {"id", 0}},
                                         {{"x", at[0] + spread}, {"y", at[1]}, {"id", 1}}};
            browser.emulate(
                "Input.dispatchTouchEvent",
                {{"type", type}, {"touchPoints", spread > 0 ? fingers : nlohmann::json::array()}});
        };
        touch("touchStart", 40);
        touch("touchMove", 60);
        touch("touchMove", 80);
        touch("touchEnd", 0);
        EXPECT_NEAR(whole / units_per_pixel(), 2, 0.05);
        EXPECT_NEAR(centre()[0], middle[0], 3 * whole);
    }

    void fits_the_screen() const {
        EXPECT_LE(browser.evaluate("document.documentElement.scrollWidth"), screen.width);
        press(".finding:last-child .kind");
        EXPECT_TRUE(is_in_view(".top svg"));
        EXPECT_TRUE(is_in_view(".finding:last-child .kind"));
        EXPECT_GT(browser.evaluate("Math.min(...all('.path').map(cell => cell.clientWidth))"), 250);
    }

    void sorts_and_filters_the_files() const {
        EXPECT_THAT(text_of("nav"), testing::ContainsRegex("[0-9]+ files, [12] missing"));
        press("nav [href='#files']");
        EXPECT_TRUE(is_in_view("#files tbody tr"));
        press("th.size button");
        EXPECT_THAT(
            text_of("#files tbody tr"),
            testing::ContainsRegex(std::get<0>(GetParam()) == ShownMap::scene ? "voice_20" : "m.bsp"));
        press("th.size button");
        EXPECT_THAT(text_of("#files tbody tr"), HasSubstr("missing"));
        browser.click("#files option[value='absent']");
        EXPECT_THAT(shown_files(),
                    AllOf(Contains("models/gone.mdl yes no"), Not(Contains(HasSubstr("voice")))));
        browser.click("#files option[value='']");
    }

    void shows_both_sides_of_the_res() const {
        EXPECT_THAT(shown_files(),
                    AllOf(Contains(HasSubstr("voice_00.wav yes yes")), Contains("sound/old.wav no yes")));
        browser.type("#files input", "VOICE_01");
        EXPECT_THAT(shown_files(), ElementsAre(HasSubstr("voice_01.wav yes no")));
    }

    void names_what_it_draws() const {
        EXPECT_THAT(text_of("#left-out"),
                    AllOf(HasSubstr("Not checked: scripts"), HasSubstr("1 finding hidden")));
        const auto kinds_in = [this](const std::string& selector) {
            return browser.evaluate("[...new Set(all('" + selector +
                                    "').map(one => one.getAttribute('class').replace('key ', '')))].sort()");
        };
        EXPECT_EQ(kinds_in("#legend li:not([hidden]) .key"), kinds_in("svg :is(path, circle):not(.edge)"));
        EXPECT_THAT(browser.evaluate("all('svg text').map(label => label.textContent)").get<Strings>(),
                    AllOf(Contains("\"lost\": no known line"), Contains("stop2"),
                          Contains(HasSubstr("\"catch\": line at z"))));
        EXPECT_GT(browser.evaluate("all('.side .zone.later').length"), 0);
        EXPECT_EQ(browser.evaluate("all('.top .hurt').length"), 0);
        EXPECT_THAT(text_of("body"), Not(HasSubstr(to_utf8(scratch.path()))));
        EXPECT_GT(browser.evaluate(
                      "all('.top text').filter(label => label.getBoundingClientRect().height > 10).length"),
                  screen.width > 320 ? 1 : 0);
    }

    void lets_a_point_be_copied() const {
        choose("watch-missing");
        const std::string point = card_of("watch-missing") + " .point";
        press(point);
        EXPECT_EQ(browser.evaluate("getSelection().toString()"), "-700 -300 64");
        EXPECT_EQ(browser.evaluate("all('.top .spot').length"), 1);
        EXPECT_TRUE(
            browser.evaluate("all('#findings .point').every(one => one.getClientRects().length < 2)"));
        EXPECT_THAT(text_of("#findings"), Not(HasSubstr("`")));
        EXPECT_EQ(text_of(card_of("res-entry-missing") + " code"), "maplint sync");
    }

    Screen screen = std::get<1>(GetParam());
    Browser browser{scratch.path()};

private:
    static constexpr const char* page_helpers = R"(
        window.all = (selector) => [...document.querySelectorAll(selector)];
        window.middleOf = (selector) => {
            const box = all(selector)[0].getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        };
        window.afterFrame = (read) => new Promise((done) => requestAnimationFrame(() => done(read())));)";

    std::string text_of(const std::string& selector) const {
        return browser.evaluate("all(`" + selector + "`)[0].innerText");
    }

    /// Whether a tap on its middle would reach it, or the picture that it is in.
    bool is_in_view(const std::string& selector) const {
        return browser.evaluate(
            fmt::format("(all(`{0}`)[0].closest('svg') ?? "
                        "all(`{0}`)[0]).contains(document.elementFromPoint(...middleOf(`{0}`)))",
                        selector));
    }

    std::string card_of(const std::string& rule) const {
        return fmt::format(
            "[data-finding='{}']",
            browser.evaluate("all('.kind').findIndex(one => one.innerText.endsWith('" + rule + "'))")
                .get<int>());
    }

    void press(const std::string& selector) const {
        browser.evaluate("all(`" + selector + "`)[0].scrollIntoView({block: 'nearest'})");
        browser.click(selector);
    }

    void choose(const std::string& rule) const { press(card_of(rule) + " .kind"); }

    std::array<int, 2> centre() const {
        return browser.evaluate("(box => [box.x + box.width / 2, box.y + box.height / "
                                "2].map(Math.round))(all('.top svg')[0].viewBox.baseVal)");
    }

    double units_per_pixel() const {
        return browser.evaluate("afterFrame(() => 1 / all('.top svg')[0].getScreenCTM().a)");
    }

    /// "path belongs listed"
    Strings shown_files() const {
        return browser.evaluate("all('tbody tr:not([hidden])').map(row => [0, 2, 3].map(at => "
                                "row.cells[at].textContent).join(' '))");
    }
};

// One test for all steps, since a browser is slow to start.
TEST_P(ReportInUse, LeadsToEverything) {
    names_what_it_draws();
    zooms_to_each_place();
    opens_a_whole_list();
    lets_a_point_be_copied();
    zooms_and_moves_by_buttons_and_keys();
    zooms_by_distance();
    fits_the_screen();
    sorts_and_filters_the_files();
    shows_both_sides_of_the_res();
    shows_which_findings_have_a_place();
    returns_to_the_place_in_the_caption();
    fades_other_floors_until_fit_or_clear();
    works_by_keyboard();
    finds_files_by_need_and_keeps_the_filter();
    tells_the_truth_of_a_source();
    EXPECT_THAT(browser.send("se/log", {{"type", "browser"}}), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, ReportInUse,
                         testing::Combine(testing::Values(ShownMap::scene, ShownMap::large),
                                          testing::Values(Screen{1280, 800}, Screen{320, 640})),
                         [](const auto& one) {
                             return fmt::format("{}_{}",
                                                std::get<0>(one.param) == ShownMap::scene ? "scene" : "large",
                                                std::get<1>(one.param).width);
                         });

} // namespace
} // namespace maplint::test
