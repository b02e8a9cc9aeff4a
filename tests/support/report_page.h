#pragma once

#include "tests/support/browser.h"
#include "tests/support/program.h"

#include <array>

namespace maplint::test {

struct Screen {
    int width = 0;
    int height = 0;
    std::string scheme;
};

/// A desk and a phone, in light and dark.
const std::vector<Screen>& all_screens();
std::string screen_name(const testing::TestParamInfo<Screen>& info);

/// WebDriver's codes.
namespace key {
constexpr const char* tab = "\uE004";
constexpr const char* enter = "\uE007";
constexpr const char* shift = "\uE008";
constexpr const char* escape = "\uE00C";
constexpr const char* page_up = "\uE00E";
constexpr const char* page_down = "\uE00F";
constexpr const char* left = "\uE012";
constexpr const char* up = "\uE013";
constexpr const char* right = "\uE014";
constexpr const char* down = "\uE015";
} // namespace key

/// The page of a map in a browser.
class ReportPage : public MapTest, public testing::WithParamInterface<Screen> {
public:
    using Place = std::array<int, 3>;

    void open_page_of(const std::string& map, const Strings& flags = {}) const;
    void add_helpers() const;

    /// Once the picture has been drawn again. The page's Viewer is `viewer`.
    nlohmann::json ask(const std::string& expression) const;
    std::string text_of(const std::string& selector) const;
    /// Whether a tap on its middle would reach it.
    bool is_in_view(const std::string& selector) const;
    /// Of the card with the heading that ends so.
    std::string card_of(const std::string& heading) const;
    /// How many pixels of the picture have the full colour of that key of the legend, as a mark has where
    /// nothing hides it.
    int pixels_of(const std::string& key) const;
    /// It differs when the picture does.
    int picture() const { return ask("checksum()"); }
    Place target() const { return ask("viewer.camera.target.map(Math.round)"); }
    double distance() const { return ask("viewer.camera.distance"); }

    void press(const std::string& selector) const;
    void choose(const std::string& heading) const { press(card_of(heading) + " .kind"); }
    /// Into whatever has the focus.
    void type(const std::string& keys) const;
    void drag(double right, double down, const std::string& button = "left") const;

    const Screen& screen = GetParam();
    Browser browser{scratch.path()};
};

} // namespace maplint::test
