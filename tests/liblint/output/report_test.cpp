#include "tests/support/browser.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

using Report = MapTest;

TEST_F(Report, KeepsMapTextAsTextAndLoadsNothing) {
    const std::string name = "</title><img/src=x/onerror=alert(1)>'&amp;";
    put("sound/a.wav", build_wave(0, 1992));
    put_map(
        {"trigger_fall_catch origin=400_0_-100 radius=200 spawnflags=1 scantime=0 sound=a.wav targetname=" +
             name,
         "trigger_hurt model=*1 dmg=5 targetname=" + name},
        room_with_pit());
    ASSERT_EQ(run({"report", "maps/m.bsp", "-o", "m.html"}).status, 1);
    const Browser browser(scratch.path());
    browser.send("url", {{"url", "file://" + to_utf8(scratch.path() / "m.html")}});

    browser.click(".finding .kind");
    EXPECT_THAT(browser.evaluate("document.body.innerText").get<std::string>(),
                AllOf(HasSubstr(name), HasSubstr("2 KiB")));
    EXPECT_EQ(browser.evaluate("document.images.length + performance.getEntriesByType('resource').length"),
              0);
    for (const std::string drawn : {".ground", "path.line", "circle.line", ".spawn", ".hurt"}) {
        EXPECT_GT(browser.evaluate("document.querySelectorAll('svg " + drawn + "').length"), 0) << drawn;
    }
    const auto background = [&](const char* scheme) {
        browser.emulate("Emulation.setEmulatedMedia",
                        {{"features", {{{"name", "prefers-color-scheme"}, {"value", scheme}}}}});
        return browser.evaluate("getComputedStyle(document.body).backgroundColor");
    };
    EXPECT_NE(background("dark"), background("light"));
    EXPECT_THAT(browser.send("se/log", {{"type", "browser"}}), IsEmpty());
}

TEST_F(Report, DoesNotPassASourceMapInSilence) {
    put("maps/m.map", entities_of({"trigger_hurt"}));
    fs::remove("resguy_default_content.txt");
    ASSERT_EQ(run({"report", "maps/m.map", "-o", "m.html", "--ignore", "hurt-no-effect"}).status, 0);
    EXPECT_THAT(contents("m.html"), AllOf(HasSubstr("Not checked: geometry (check the .bsp)"),
                                          HasSubstr("stock files (pass"), HasSubstr("1 finding hidden")));
}

} // namespace
} // namespace maplint::test
