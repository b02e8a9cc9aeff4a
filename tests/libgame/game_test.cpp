#include "liblint/jobs/check.h"
#include "tests/support/program.h"

namespace maplint::test {
namespace {

Strings rules_broken_in(const Game& game, const std::string& map) {
    const auto drop = [](auto...) {};
    const Request request{.paths = {map}, .content_paths = {.game = &game}};
    Session session(request, {drop, drop, drop});
    Strings rules;
    for (const Finding& finding : check_paths(session).findings) {
        rules.emplace_back(finding.rule->name);
    }
    return rules;
}

TEST(AnotherGame, TheRulesFollowTheOneThatIsPassedIn) {
    const Scratch scratch;
    put("other/sound/a.wav");
    put("other_addon/maps/m.ent",
        entities_of({"info_target jingle=gone", "info_target", "info_landmark jingle=a/gone"}));
    EXPECT_THAT(rules_broken_in(default_game(), "other_addon/maps/m.ent"), IsEmpty());

    Game other = default_game();
    other.limits.entities = 2;
    other.classes.add(
        std::array{ClassTraits{.classes = "info_target", .required_key = {"jingle", "it is quiet", true}}});
    other.keys.files.add({{"info_landmark", "jingle", FileKey::sound}});
    other.install = {
        .content = {"other_addon", "other"}, .stock = {"other"}, .base = "other", .fgd = "other.fgd"};
    EXPECT_THAT(rules_broken_in(other, "other_addon/maps/m.ent"),
                UnorderedElementsAre("limit-exceeded", "key-required", "file-missing"));
}

} // namespace
} // namespace maplint::test
