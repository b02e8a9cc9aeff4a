#include "tests/support/rule_case.h"

namespace maplint::test {
namespace {

class TextureForms : public MapTest {
public:
    static std::vector<Found> with_names(const Strings& names) {
        put_map({}, {.embedded_textures = names});
        return check_map({"--select", "texture-invalid"});
    }

    static Strings with_size(std::int32_t width, std::int32_t height) {
        put_map({}, {.wad_textures = {"odd_wall"}});
        Packer map{contents("maps/m.bsp")};
        const std::size_t header = map.bytes.find("odd_wall");
        put("maps/m.bsp", map.put_at(header + 16, width).put_at(header + 20, height).bytes);
        return kinds(check_map({"--select", "texture-invalid"}));
    }
};

TEST_F(TextureForms, AGapInEitherSeriesIsAnError) {
    EXPECT_THAT(texts(with_names({"+0fan", "+2fan"})), HasSubstr("\"+2fan\" but not \"+1fan\""));
    EXPECT_THAT(texts(with_names({"+0fan", "+Bfan"})), HasSubstr("but not \"+afan\""));
    EXPECT_THAT(kinds(with_names({"-1rock"})), ElementsAre("error texture-invalid"));
}

TEST_F(TextureForms, WholeSeriesAndOtherNamesPass) {
    EXPECT_THAT(with_names({"+1fan", "+0fan", "+Afan", "+abutton", "-0rock", "+zap", "+", "a1"}), IsEmpty());
}

TEST_F(TextureForms, SizesAreWarnings) {
    EXPECT_THAT(with_size(100, 64), ElementsAre("warning texture-invalid"));
    EXPECT_THAT(with_size(64, 0), ElementsAre("warning texture-invalid"));
    EXPECT_THAT(with_size(2048, 1024), ElementsAre("warning texture-invalid"));
    EXPECT_THAT(with_size(2048, 512), IsEmpty());
    EXPECT_THAT(with_size(48, 80), IsEmpty());
}

} // namespace
} // namespace maplint::test
