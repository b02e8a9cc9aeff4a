#include "tests/support/browser.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

using Report = MapTest;

TEST_F(Report, WorksInABrowser) {
    const std::string name = "</title><img/src=x/onerror=alert(1)>'&amp;";
    put("sound/a.wav", build_wave(0, 1992));
    put_map(
        {"trigger_fall_catch origin=400_0_-100 radius=200 spawnflags=1 scantime=0 sound=a.wav targetname=" +
             name,
         "trigger_hurt model=*1 targetname=" + name},
        room_with_pit());
    ASSERT_EQ(run({"report", "maps/m.bsp", "-o", "m.html"}).status, 1);
    const Browser browser(scratch.path());
    browser.send("url", {{"url", "file://" + to_utf8(scratch.path() / "m.html")}});

    const std::string shown_spots =
        "[...document.querySelectorAll('.spot')].filter(s => getComputedStyle(s).display != 'none').map(s => "
        "s.dataset.x + ' ' + s.dataset.y)";
    EXPECT_THAT(browser.evaluate(shown_spots), IsEmpty());
    browser.click(".finding[data-finding='0']");
    EXPECT_THAT(browser.evaluate(shown_spots), ElementsAre("400 100", "400 0"));
    browser.click(".finding.warning");
    EXPECT_THAT(browser.evaluate(shown_spots), ElementsAre("0 -8", "0 0"));

    EXPECT_THAT(browser.evaluate("document.body.innerText").get<std::string>(),
                AllOf(HasSubstr(name), HasSubstr("2 KiB")));
    EXPECT_EQ(browser.evaluate("document.images.length + performance.getEntriesByType('resource').length"),
              0);
    for (const std::string drawn : {".ground", "path.line", "circle.line", ".spawn", ".hurt"}) {
        EXPECT_GT(browser.evaluate("document.querySelectorAll('svg " + drawn + "').length"), 0) << drawn;
    }
    const auto background = [&](const char* scheme) {
        browser.send("goog/cdp/execute",
                     {{"cmd", "Emulation.setEmulatedMedia"},
                      {"params", {{"features", {{{"name", "prefers-color-scheme"}, {"value", scheme}}}}}}});
        return browser.evaluate("getComputedStyle(document.body).backgroundColor");
    };
    EXPECT_NE(background("dark"), background("light"));
    EXPECT_THAT(browser.send("se/log", {{"type", "browser"}}), IsEmpty());
}

} // namespace
} // namespace maplint::test
