#include "liblint/analysis/map_facts.h"
#include "liblint/reporter.h"
#include "libmap/base/nearest.h"

namespace maplint {
namespace {

constexpr Rule class_unknown{"class-unknown", Severity::warning,
                             "A class is neither the game's nor a script's", R"(
The game drops an entity of a class that it does not know, and a maker with such a "monstertype" makes
nothing. This is judged only when the game's FGD is known and all of the map's scripts were read. A class
that an FGD describes counts as known.
)"};

void check_classes(const MapFacts& facts, Reporter& report) {
    const fgd::ClassSet& fgds = *facts.site().around->classes;
    const MapScripts& scripts = facts.scripts();
    const bool has_game_fgd =
        std::ranges::all_of(classes_of_games_fgd, [&](std::string_view name) { return fgds.has(name); });
    if (!has_game_fgd || !scripts.all_read() || scripts.effects().registers_unknown_class) {
        return;
    }
    const auto is_known = [&](std::string_view classname) {
        return classname.empty() || is_stock_class(classname) || fgds.has(classname) ||
               fgd::find_builtin(classname) != nullptr ||
               scripts.module->registration_of(classname) != nullptr;
    };
    std::optional<NameSuggester> suggester;
    const auto advice = [&](std::string_view classname) {
        if (!suggester) {
            std::vector<std::string_view> names = stock_classes().keys();
            names.push_back(fgd::fall_catch::classname);
            for (const script::Registration& registration : scripts.effects().registrations) {
                names.emplace_back(registration.classname);
            }
            suggester.emplace(names);
        }
        return suggest(suggester ? suggester->nearest(classname) : std::nullopt,
                       "load the script that registers it, or remove the entities");
    };
    const MapEntities& entities = facts.entities();
    for (const auto& [classname, known] : entities.classes()) {
        // A class that an unloaded script registers is script-not-loaded's.
        if (!is_known(classname) && !entities[known.members.front()].damaged &&
            facts.site().around->script_index().registrars_of(classname).empty()) {
            FindingDraft draft(report, class_unknown);
            for (const EntityId id : known.members) {
                draft.add({&entities[id], "classname", {}, std::string(classname)});
            }
            draft.finish(
                fmt::format("{} is not a class of the game or of the map's scripts, so the game drops {}",
                            quote(classname), counted(draft.sites().size(), "entity", "entities")),
                advice(classname));
        }
    }
    for (const EntityId id :
         entities.where([](const ClassTraits& traits) { return !traits.class_key.empty(); })) {
        const std::string_view key = entities.traits(id).class_key;
        if (const std::string_view made = entities[id].get(key); !is_known(made) && !entities[id].damaged) {
            report.add(
                class_unknown, {&entities[id], key, {}, std::string(made)},
                fmt::format("{} is not a class of the game or of the map's scripts, so nothing is made",
                            quote(made)),
                advice(made));
        }
    }
}

} // namespace

RuleFamily class_rules() {
    return {RuleGroup::keys_and_links, {&class_unknown}, check_classes};
}

} // namespace maplint
