#include "tests/support/report_page.h"

#include <fmt/core.h>

namespace maplint::test {
namespace {

constexpr const char* page_helpers = R"(
    window.middleOf = (selector) => {
        const box = all(selector)[0].getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    window.afterFrame = async (read) => {
        window.viewer = await startedViewer;
        await new Promise((done) => requestAnimationFrame(done));
        return read();
    };
    // All of the picture, or a square in its middle.
    window.readPixels = (side) => {
        const { gl, canvas } = viewer;
        const [width, height] = side ? [side, side] : [canvas.width, canvas.height];
        const pixels = new Uint8Array(4 * width * height);
        gl.readPixels((canvas.width - width) >> 1, (canvas.height - height) >> 1, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        return pixels;
    };
    window.countPixels = (test, side) =>
        readPixels(side).filter((red, at, pixels) => at % 4 === 0 && test(red, pixels[at + 1], pixels[at + 2])).length;
    window.pixelsOf = (key, side) => {
        const wanted = MarkPainter.styleOf(all(key)[0]).colour;
        return countPixels((...parts) => parts.every((part, at) => Math.abs(part - 255 * wanted[at]) < 12), side);
    };
    window.checksum = () => readPixels().reduce((sum, part) => (sum * 31 + part) % 1000003, 0);)";

} // namespace

const std::vector<Screen>& all_screens() {
    static const std::vector<Screen> screens{
        {1280, 800, "light"}, {1280, 800, "dark"}, {320, 640, "light"}, {320, 640, "dark"}};
    return screens;
}

std::string screen_name(const testing::TestParamInfo<Screen>& info) {
    return fmt::format("{}_{}", info.param.scheme, info.param.width);
}

void ReportPage::open_page_of(const std::string& map, const Strings& flags) const {
    Strings arguments{"report", map, "-o", "m.html"};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    EXPECT_LE(run(arguments).status, 1);
    browser.emulate(
        "Emulation.setDeviceMetricsOverride",
        {{"width", screen.width}, {"height", screen.height}, {"deviceScaleFactor", 1}, {"mobile", false}});
    browser.emulate("Emulation.setEmulatedMedia",
                    {{"features", {{{"name", "prefers-color-scheme"}, {"value", screen.scheme}}}}});
    browser.send("url", {{"url", "file://" + to_utf8(scratch.path() / "m.html")}});
    add_helpers();
    EXPECT_LE(ask("afterFrame(() => document.documentElement.scrollWidth)"), screen.width);
}

void ReportPage::add_helpers() const {
    browser.send("execute/sync", {{"script", page_helpers}, {"args", nlohmann::json::array()}});
}

nlohmann::json ReportPage::ask(const std::string& expression) const {
    return browser.evaluate("afterFrame(() => " + expression + ")");
}

std::string ReportPage::text_of(const std::string& selector) const {
    return ask("all(`" + selector + "`)[0].innerText");
}

bool ReportPage::is_in_view(const std::string& selector) const {
    return ask(
        fmt::format("all(`{0}`)[0].contains(document.elementFromPoint(...middleOf(`{0}`)))", selector));
}

std::string ReportPage::card_of(const std::string& heading) const {
    browser.evaluate(fmt::format(
        "all('.kind').find(one => one.textContent.endsWith('{0}')).parentNode.dataset.name = '{0}'",
        heading));
    return fmt::format("[data-name='{}']", heading);
}

int ReportPage::pixels_of(const std::string& key) const {
    return ask("pixelsOf('#legend " + key + "')");
}

void ReportPage::press(const std::string& selector) const {
    browser.evaluate("all(`" + selector + "`)[0].scrollIntoView({block: 'nearest'})");
    browser.click(selector);
}

void ReportPage::type(const std::string& keys) const {
    const nlohmann::json focused = browser.evaluate("document.activeElement");
    browser.send("element/" + focused.front().get<std::string>() + "/value", {{"text", keys}});
}

void ReportPage::drag(double right, double down, const std::string& button) const {
    // Pins lie near the middle.
    const std::array<double, 2> corner =
        ask("(box => [box.left + 4, box.top + 4])(viewer.canvas.getBoundingClientRect())");
    for (const auto& [event, share] :
         {std::pair{"mousePressed", 0}, {"mouseMoved", 1}, {"mouseReleased", 1}}) {
        browser.emulate("Input.dispatchMouseEvent", {{"type", event},
                                                     {"x", corner[0] + (right * share)},
                                                     {"y", corner[1] + (down * share)},
                                                     {"button", button},
                                                     {"buttons", button == "left" ? 1 : 2}});
    }
}

} // namespace maplint::test
