#include "tests/support/browser.h"
#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

using Report = MapTest;

TEST_F(Report, KeepsMapTextAsTextAndLoadsNothing) {
    const std::string name = "</title></script><img/src=x/onerror=alert(1)>'&amp;";
    put("sound/a.wav", build_wave(0, 1992));
    put_map(
        {"trigger_fall_catch origin=400_0_-100 radius=200 spawnflags=1 scantime=0 sound=a.wav targetname=" +
             name,
         "trigger_hurt model=*1 dmg=5 targetname=" + name},
        room_with_pit());
    ASSERT_EQ(run({"report", "maps/m.bsp", "-o", "m.html"}).status, 1);
    const Browser browser(scratch.path());
    browser.send("url", {{"url", "file://" + to_utf8(scratch.path() / "m.html")}});

    browser.click(".card .kind");
    EXPECT_THAT(browser.evaluate("document.body.innerText").get<std::string>(),
                AllOf(HasSubstr(name), HasSubstr("2 KiB")));
    EXPECT_EQ(browser.evaluate("document.images.length + performance.getEntriesByType('resource').length"),
              0);
    EXPECT_THAT(
        browser
            .evaluate(
                "startedViewer.then(viewer => (viewer.fit(), viewer.draw(), all('#pins')[0].textContent))")
            .get<std::string>(),
        HasSubstr(name));
    const auto background = [&](const char* scheme) {
        browser.emulate("Emulation.setEmulatedMedia",
                        {{"features", {{{"name", "prefers-color-scheme"}, {"value", scheme}}}}});
        return browser.evaluate("getComputedStyle(document.body).backgroundColor");
    };
    EXPECT_NE(background("dark"), background("light"));
    EXPECT_THAT(browser.send("se/log", {{"type", "browser"}}), IsEmpty());
}

/// With all four sizes, in black.
std::string wad_of(const Strings& names, std::int32_t side) {
    Packer out;
    out.text("WAD3", 4).i32(names.size()).i32(0);
    Packer directory;
    for (const std::string& name : names) {
        directory.i32(out.bytes.size()).zeros(12).text(name, 16);
        const std::int32_t pixels = side * side;
        out.text(name, 16)
            .i32(side)
            .i32(side)
            .i32(40)
            .i32(40 + pixels)
            .i32(40 + (pixels * 5 / 4))
            .i32(40 + (pixels * 21 / 16));
        out.zeros(static_cast<std::size_t>(pixels) * 85 / 64).i16(256).zeros(768);
    }
    return out.put_at(8, static_cast<std::int32_t>(out.bytes.size())).bytes + directory.bytes;
}

TEST_F(Report, TakesTexturesFromAWadAsLargeAsThereIsRoomFor) {
    const auto page_with = [](std::size_t count, std::int32_t side) {
        Strings names;
        EditorPlan plan{.world = {keys_of("worldspawn wad=m.wad")}};
        while (names.size() < count) {
            names.push_back("wall" + std::to_string(names.size()));
            plan.world.brushes.emplace_back(names.back(), Bounds{{0, 0, 0}, {64, 64, 64}});
        }
        put("m.wad", wad_of(names, side));
        put("maps/m.map", build_map(plan));
        run({"report", "maps/m.map", "-o", "m.html"});
        return contents("m.html");
    };
    EXPECT_TRUE(contains(page_with(1, 256), R"("size":[128,128],"fullSize":[256,256])"));
    EXPECT_TRUE(contains(page_with(200, 128), R"("size":[64,64],"fullSize":[128,128])"));
    EXPECT_TRUE(
        contains(page_with(2'000, 32), "The textures are left out, since they would take over 3 MiB"));
    put("m.wad", wad_of({"wall0"}, 64).substr(0, 99));
    run({"report", "maps/m.map", "-o", "m.html"});
    EXPECT_TRUE(contains(contents("m.html"), "2000 textures are in no WAD"));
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
