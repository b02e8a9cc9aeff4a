#include "liblint/game/classes.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST(ClassTraits, ComeFromTheRowWithTheNameOrElseThePrefix) {
    EXPECT_TRUE(traits_of("weapon_glock").is_alias);
    EXPECT_FALSE(traits_of("weapon_357").is_alias);
    EXPECT_TRUE(traits_of("weapon_357").is_equipment);
    EXPECT_EQ(traits_of("no_such_class").classes, "");
}

TEST(ClassTraits, ARowAloneMakesAClassStock) {
    EXPECT_TRUE(is_stock_class("func_door"));
    EXPECT_FALSE(is_stock_class("trigger_fall_catch"));
    EXPECT_FALSE(is_stock_class("monster_of_a_script"));
}

} // namespace
} // namespace maplint::test
