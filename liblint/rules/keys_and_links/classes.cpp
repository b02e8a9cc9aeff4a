#include "liblint/analysis/known_classes.h"
#include "liblint/findings/reporter.h"
#include "liblint/game/games.h"
#include "liblint/game/naming.h"
#include "libmap/base/nearest.h"

namespace maplint {
namespace {

constexpr Rule class_unknown{"class-unknown",
                             Severity::warning,
                             "Neither the game nor a script has a class",
                             R"(
The game drops an entity of a class that it does not know. A monster maker with such a "monstertype" makes
nothing, and a game_player_equip with such a key gives nothing. A class that is in any FGD counts as known. This needs the game's FGD, except for Half-Life, Counter-Strike and
Opposing Force. A trigger_fall_catch in any game but Sven Co-op is an error.

If one of the map's scripts cannot be read, only a name that is nearly a real class is reported. It is a
note for a class that looks switched off on purpose, such as xmonster_zombie or env_fadeDISABLED.
)",
                             {"monster_zombi", "monster_zombie"}};

void check_foreign_catches(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    FindingDraft draft(report, class_unknown, Severity::error);
    for (const EntityId id : facts.game().has.scripts ? std::span<const EntityId>{}
                                                      : entities.of_class(fgd::fall_catch::classname)) {
        draft.add({&entities[id], "classname", {}, std::string(fgd::fall_catch::classname)});
    }
    draft.finish(fmt::format("{} is a class of {}, and {} runs no scripts, so nobody is caught",
                             fgd::fall_catch::classname, default_game_title, facts.game().title),
                 "use a trigger_teleport or a trigger_hurt; or, for a map of that game, pass --mod " +
                     std::string(default_game_name));
}

/// The start of a sentence on a class that the game lacks.
std::string words_on_unknown(const Game& game, std::string_view classname) {
    if (game.has.scripts) {
        return quote(classname) + " is not a class of the game or of the map's scripts";
    }
    const Names others = games_with_class(classname);
    return others.empty() ? fmt::format("{} is not a class of {}", quote(classname), game.title)
                          : fmt::format("{} is a class of {}, and not of {}", quote(classname),
                                        title_of(others.front()), game.title);
}

void check_classes(const MapFacts& facts, Reporter& report) {
    check_foreign_catches(facts, report);
    if (!knows_the_games_classes(facts)) {
        return;
    }
    const MapScripts& scripts = facts.scripts();
    std::optional<NameSuggester> suggester;
    const auto near_class = [&](std::string_view classname, NameSuggester::Reach reach) {
        if (!suggester) {
            std::vector<std::string_view> names = facts.game().classes.stock().keys();
            if (facts.game().has.scripts) {
                names.push_back(fgd::fall_catch::classname);
            }
            for (const script::Registration& registration : scripts.effects().registrations) {
                names.emplace_back(registration.classname);
            }
            suggester.emplace(names);
        }
        return suggester ? suggester->nearest(classname, reach) : std::nullopt;
    };
    const auto is_known = [&](std::string_view classname) {
        return is_known_class(facts, classname) || (may_have_other_classes(facts, classname) &&
                                                    !near_class(classname, NameSuggester::Reach::strict));
    };
    const auto advice = [&](std::string_view classname) {
        const auto near = near_class(classname, NameSuggester::Reach::generous);
        if (!facts.game().has.scripts && !games_with_class(classname).empty()) {
            return std::string("remove the entities, or name the map's game with --mod");
        }
        return suggest(near || !suggester ? near : suggester->by_its_end(classname),
                       facts.game().has.scripts ? "load the script that registers it, or remove the entities"
                                                : "remove the entities");
    };
    const MapEntities& entities = facts.entities();
    for (const auto& [classname, known] : entities.classes()) {
        // A class that an unloaded script registers is script-not-loaded's.
        if (!is_known(classname) && !entities[known.members.front()].damaged &&
            classname != fgd::fall_catch::classname &&
            facts.script_index().registrars_of(classname).empty()) {
            const bool is_meant = is_switched_off_by_name(facts.game().classes, classname);
            FindingDraft draft(report, class_unknown, is_meant ? Severity::note : Severity::warning);
            for (const EntityId id : known.members) {
                draft.add({&entities[id], "classname", {}, std::string(classname)});
            }
            draft.finish(fmt::format("{}, so the game drops {}", words_on_unknown(facts.game(), classname),
                                     counted(draft.sites().size(), "entity", "entities")),
                         is_meant ? "the name looks changed on purpose; remove what you no longer need"
                                  : advice(classname));
        }
    }
    for (const EntityId id : entities.where(&ClassTraits::keys_are_classes)) {
        for (const auto& [pair, key] : entities.pairs_of(id)) {
            const std::string_view given = before(pair.key, "#");
            const bool is_a_setting = key.is_universal || key.described != nullptr || key.link != nullptr ||
                                      facts.game().keys.common.contains(given) || given.starts_with('$');
            if (!is_a_setting && !is_known(given) && !entities[id].damaged) {
                const bool looks_like_one = near_class(given, NameSuggester::Reach::generous) ||
                                            facts.game().classes.traits_of(given).is_equipment;
                report.add(class_unknown, looks_like_one ? Severity::warning : Severity::note,
                           {.entity = &entities[id],
                            .key = pair.key,
                            .subject = std::string(given),
                            .is_met_anyway = true},
                           fmt::format("{}, so players do not get it", words_on_unknown(facts.game(), given)),
                           advice(given));
            }
        }
    }
    for (const EntityId id : entities.with_key(&ClassTraits::class_key)) {
        const std::string_view key = entities.traits(id).class_key;
        if (const std::string_view made = entities[id].get(key); !is_known(made) && !entities[id].damaged) {
            report.add(class_unknown, {&entities[id], key, {}, std::string(made)},
                       fmt::format("{}, so nothing is made", words_on_unknown(facts.game(), made)),
                       advice(made));
        }
    }
}

} // namespace

RuleFamily class_rules() {
    return {RuleGroup::keys_and_links, {&class_unknown}, check_classes};
}

} // namespace maplint
