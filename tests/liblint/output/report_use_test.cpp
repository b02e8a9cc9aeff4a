#include "tests/support/report_page.h"
#include "tests/support/source_room.h"

#include <fmt/format.h>

// The lists of the report page, as people use them.
namespace maplint::test {
namespace {

/// The compiled scene whose train lifts a catch's line, with further entities.
std::string scene_with(const std::string& entities) {
    BspBytes bsp{{contents(MAPLINT_SOURCE "/tests/scenes/maps/train_rises.bsp")}};
    const std::string text =
        bsp.bytes.substr(bsp.start_of(Lump::entities), bsp.size_of(Lump::entities) - 1) + entities + '\0';
    bsp.put_at(BspBytes::entry_of(Lump::entities), static_cast<std::int32_t>(bsp.bytes.size()));
    bsp.resize(Lump::entities, text.size());
    return bsp.bytes + text;
}

class ReportInUse : public ReportPage {
public:
    ReportInUse() {
        std::string entities =
            entity(
                "trigger_fall_catch targetname=lost watch=nobody_has_this spawnflags=1 origin=-700_-300_64") +
            entity("scripted_sequence targetname=one m_iszEntity=Lost origin=-900_200_64") +
            entity("scripted_sequence targetname=two m_iszEntity=Lost origin=-600_-200_96") +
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
        put("maps/m.bsp", scene_with(entities));
        open_page_of(to_utf8(scratch.path() / "maps/m.bsp"), {"--ignore", "hurt-no-effect"});
    }

    void says_what_it_leaves_out() const {
        EXPECT_THAT(text_of("#left-out"),
                    AllOf(HasSubstr("Not checked: scripts"), HasSubstr("1 finding hidden")));
        EXPECT_THAT(text_of("body"),
                    AllOf(Not(HasSubstr(to_utf8(scratch.path()))), Not(HasSubstr("res-entry-unused"))));
        EXPECT_THAT(text_of("#findings > details > summary"), testing::ContainsRegex("[0-9]+ hidden notes?"));
        press("#findings > details > summary");
        EXPECT_THAT(text_of("#findings"), HasSubstr("res-entry-unused"));
    }

    void leads_to_each_place() const {
        choose("target-missing");
        EXPECT_EQ(target(), (Place{-900, 200, 64}));
        EXPECT_TRUE(is_in_view("canvas"));
        EXPECT_GT(ask("pixelsOf('#spot-key', 80)"), 20);
        press("#next");
        EXPECT_EQ(target(), (Place{-600, -200, 96}));
        EXPECT_THAT(text_of("#chosen"), HasSubstr("Place 2 of 2"));
        press("#previous");
        press("[value='+']");
        press("[value='ArrowRight']");
        press(card_of("target-missing") + " .help");
        EXPECT_EQ(target(), (Place{-900, 200, 64}));
        EXPECT_EQ(distance(), 900);
        choose("res-entry-missing");
        EXPECT_THAT(text_of("#chosen"), HasSubstr("no place"));
        EXPECT_EQ(pixels_of("#spot-key"), 0);
        choose("watch-missing");
        press("#clear");
        EXPECT_EQ(pixels_of("#spot-key"), 0);
        EXPECT_EQ(text_of("#height"), "all");
    }

    void lets_a_point_be_copied() const {
        press(card_of("watch-missing") + " .where .point");
        EXPECT_EQ(browser.evaluate("getSelection().toString()"), "-700 -300 64");
        EXPECT_EQ(text_of("#position"), "-700 -300 64");
        EXPECT_THAT(text_of("#findings"), Not(HasSubstr("`")));
        EXPECT_EQ(text_of(card_of("res-entry-missing") + " code"), "maplint sync");
        type(key::escape);
    }

    void works_by_keyboard() const {
        EXPECT_TRUE(browser.evaluate(
            "all('[data-at], button, summary, a, input, select, canvas').every(one => one.tabIndex >= 0)"));
        browser.type(card_of("watch-missing") + " .kind", key::tab);
        type(key::enter);
        EXPECT_EQ(target(), (Place{-700, -300, 64}));
        EXPECT_EQ(browser.evaluate("getSelection().toString()"), "-700 -300 64");
        type("v");
        EXPECT_EQ(browser.evaluate("document.activeElement.tagName"), "CANVAS");
        type("v");
        EXPECT_EQ(browser.evaluate("document.activeElement.dataset.at"), "-700 -300 64");
        browser.type("#clear", key::enter);
        EXPECT_EQ(browser.evaluate("document.activeElement.className"), "kind");
    }

    void shows_the_budget() const {
        browser.type("[data-list='budget']", key::enter);
        EXPECT_THAT(text_of("#budget"), AllOf(testing::ContainsRegex("Clipnodes\\s+[0-9]+ of 32768"),
                                              testing::ContainsRegex("[0-9]+ world faces from")));
        for (const std::string heading : {"world faces in view", "entities in view"}) {
            choose(heading);
            EXPECT_THAT(text_of(card_of(heading) + " .current"), testing::EndsWith(text_of("#position")));
            EXPECT_GT(ask("pixelsOf('#spot-key', 80)"), 20);
        }
        press("[data-list='findings']");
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

    void opens_a_whole_list() const {
        const std::string card = card_of("res-entry-missing");
        EXPECT_THAT(text_of(card), AllOf(HasSubstr(" more"), Not(HasSubstr("voice_27.wav"))));
        press(card + " summary");
        EXPECT_THAT(text_of(card), HasSubstr("voice_27.wav"));
    }

    void sorts_and_filters_the_files() const {
        EXPECT_THAT(text_of("nav"), testing::ContainsRegex("[0-9]+ files, [12] missing"));
        press("nav [href='#files']");
        EXPECT_TRUE(is_in_view("#files tbody tr"));
        press("#files th.size button");
        EXPECT_THAT(text_of("#files tbody tr"), HasSubstr("voice_20"));
        press("#files th.size button");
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

    void shows_which_findings_have_a_place() const {
        const auto mark_of = [this](const std::string& rule) -> std::string {
            return browser.evaluate("getComputedStyle(all(`" + card_of(rule) +
                                    " .kind`)[0], '::after').content");
        };
        EXPECT_THAT(mark_of("watch-missing"), HasSubstr("on the map"));
        EXPECT_EQ(mark_of("res-entry-missing"), "none");
    }

    void finds_files_by_the_word_missing() const {
        browser.type("#files input", "missing");
        EXPECT_THAT(shown_files(), Contains("models/gone.mdl yes no"));
        browser.evaluate("(all('#files input')[0].value = '')");
        browser.type("#files input", " ");
    }

    void tells_the_truth_of_a_source() const {
        put("m.wad", build_wad({"wall"}));
        put("maps/source.map", build_map(source_room()));
        put("maps/source.res", "m.wad\n");
        open_page_of("maps/source.map");
        EXPECT_THAT(text_of("#checked"),
                    AllOf(HasSubstr("brushes"), HasSubstr("textures"), Not(HasSubstr("geometry"))));
        EXPECT_THAT(shown_files(), Contains("m.wad yes yes"));
        EXPECT_GT(ask("countPixels((red, green, blue) => red > 50 && red < 200 && red === green && green === "
                      "blue)"),
                  5'000);
    }

    void reads_well_without_webgl() const {
        browser.emulate("Page.addScriptToEvaluateOnNewDocument",
                        {{"source", "HTMLCanvasElement.prototype.getContext = () => null"}});
        open_page_of("maps/m.bsp");
        EXPECT_THAT(text_of("body"), AllOf(HasSubstr("no WebGL 2"), HasSubstr("watch-missing"),
                                           HasSubstr("voice_00.wav"), Not(HasSubstr("One floor"))));
        choose("watch-missing");
        press("[data-list='route']");
        EXPECT_THAT(text_of("#lists"), HasSubstr("route"));
        press("[data-list='budget']");
        EXPECT_THAT(text_of("#lists"), HasSubstr("Clipnodes"));
    }

private:
    /// "path belongs listed"
    Strings shown_files() const {
        return browser.evaluate("all('#files tbody tr:not([hidden])').map(row => [0, 2, 3].map(at => "
                                "row.cells[at].textContent).join(' '))");
    }
};

// One test for all steps, since a browser is slow to start.
TEST_P(ReportInUse, LeadsToEverything) {
    says_what_it_leaves_out();
    leads_to_each_place();
    opens_a_whole_list();
    lets_a_point_be_copied();
    shows_which_findings_have_a_place();
    works_by_keyboard();
    shows_the_budget();
    sorts_and_filters_the_files();
    finds_files_by_the_word_missing();
    shows_both_sides_of_the_res();
    finds_files_by_need_and_keeps_the_filter();
    tells_the_truth_of_a_source();
    reads_well_without_webgl();
    EXPECT_THAT(browser.send("se/log", {{"type", "browser"}}), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(All, ReportInUse, testing::ValuesIn(all_screens()), screen_name);

} // namespace
} // namespace maplint::test
