#include "libgame/game.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

TEST(ClassTraits, ComeFromTheRowWithTheNameOrElseThePrefix) {
    EXPECT_TRUE(default_game().classes.traits_of("weapon_glock").is_alias);
    EXPECT_FALSE(default_game().classes.traits_of("weapon_357").is_alias);
    EXPECT_TRUE(default_game().classes.traits_of("weapon_357").is_equipment);
    EXPECT_EQ(default_game().classes.traits_of("no_such_class").classes, "*");
}

TEST(ClassTraits, ARowAloneMakesAClassStock) {
    EXPECT_TRUE(default_game().classes.is_stock("func_door"));
    EXPECT_FALSE(default_game().classes.is_stock("trigger_fall_catch"));
    EXPECT_FALSE(default_game().classes.is_stock("monster_of_a_script"));
}

} // namespace
} // namespace maplint::test
