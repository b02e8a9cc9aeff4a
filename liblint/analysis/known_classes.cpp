#include "liblint/analysis/known_classes.h"

namespace maplint {

bool has_games_fgd(const MapFacts& facts) {
    return std::ranges::all_of(facts.game().classes_of_its_fgd,
                               [&](std::string_view name) { return facts.fgds().has(name); });
}

bool knows_the_games_classes(const MapFacts& facts) {
    return facts.game().has.known_classes || has_games_fgd(facts);
}

bool has_own_code(const Game& game) {
    return !game.has.known_classes && !game.has.scripts;
}

bool is_known_class(const MapFacts& facts, std::string_view classname) {
    if (classname == fgd::fall_catch::classname) {
        return facts.game().has.scripts;
    }
    return classname.empty() || facts.game().classes.is_stock(classname) || facts.fgds().has(classname) ||
           fgd::find_builtin(classname) != nullptr ||
           facts.scripts().module->registration_of(classname) != nullptr ||
           facts.scripts().computes_class(classname, false);
}

bool may_have_other_classes(const MapFacts& facts, std::string_view classname) {
    return !facts.scripts().all_read() || facts.scripts().computes_class(classname);
}

bool is_dropped_class(const MapFacts& facts, std::string_view classname) {
    return knows_the_games_classes(facts) && !has_own_code(facts.game()) &&
           !is_known_class(facts, classname) && !may_have_other_classes(facts, classname) &&
           facts.script_index().registrars_of(classname).empty();
}

} // namespace maplint
