#include "fgd/class_set.h"
#include "libgame/game.h"
#include "tests/support/corpus.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

/// Keys that the game's FGD types as a file or a target, and that the tables leave out on purpose.
const KeyTable<std::string_view>& exceptions() {
    static const KeyTable<std::string_view> reasons{
        {"*", "zhlt_usemodel zhlt_copylight light_origin", "only the compiler reads it"},
        {"trigger_counter trigger_gravity trigger_multiple trigger_once trigger_push trigger_teleport",
         "netname", "a leftover in the FGD's base class, which Half-Life's triggers never read"},
    };
    return reasons;
}

TEST(KeyTables, HaveEveryFileAndTargetOfTheGamesFgd) {
    if (!has_corpus()) {
        GTEST_SKIP() << "there is no corpus";
    }
    fgd::ClassSet classes;
    classes.load(corpus_path("fgd/sven-coop-5.25.fgd"));
    classes.link();
    Strings lacking;
    std::size_t typed = 0;
    for (const std::string_view classname : classes.names()) {
        for (const auto& [key, property] : classes.find(classname)->properties) {
            const bool is_file = is_one_of(property->type, {"studio", "sprite", "sound"});
            if (!is_file && property->type != "target_destination") {
                continue;
            }
            ++typed;
            const bool is_known = is_file ? default_game().keys.files.find(classname, key) != nullptr
                                          : default_game().keys.links.find(classname, key) != nullptr;
            if (!is_known && exceptions().find(classname, key) == nullptr) {
                lacking.push_back(std::string(classname).append(" ").append(key));
            }
        }
    }
    EXPECT_GT(typed, 500);
    EXPECT_THAT(lacking, IsEmpty()) << testing::PrintToString(lacking);
}

} // namespace
} // namespace maplint::test
