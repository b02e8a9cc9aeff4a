#include "libgame/games.h"
#include "libgame/naming.h"
#include "liblint/analysis/known_classes.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/stakes.h"
#include "libmap/base/nearest.h"
#include "libplay/map/level.h"

namespace maplint {
namespace {

constexpr Rule class_unknown{"class-unknown",
                             Severity::warning,
                             "Neither the game nor a script has a class",
                             R"(
The game removes an entity of a class that it does not know. A monster maker with such a "monstertype" makes
nothing, and a game_player_equip with such a key gives nothing. A class that is in any FGD counts as known. This needs the game's FGD, except for Half-Life, Counter-Strike and
Opposing Force. A trigger_fall_catch in any game but Sven Co-op is an error.

It is a warning for what is nearly a real class, for a weapon, ammunition or a monster, for one that a catch or the way to
the end needs, for another game's class that the map fires, for one that MESS should have replaced, and for a name without a letter. The others are notes. So is a class that looks switched off on purpose, such as
xmonster_zombie or env_fadeDISABLED, and one beside which another entity has its name.

If one of the map's scripts cannot be read, only what is nearly a real class, or can be no class, is reported. In a mod
that maplint does not know in full, all else is a note: the mod's code may have it.
)",
                             {"monster_zombi", "monster_zombie"},
                             Met::if_it_acts};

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
    if (has_own_code(game)) {
        return fmt::format("no FGD of {} has the class {}", game.title, quote(classname));
    }
    const Names others = games_with_class(classname);
    return others.empty() ? fmt::format("{} is not a class of {}", quote(classname), game.title)
                          : fmt::format("{} is a class of {}, and not of {}", quote(classname),
                                        title_of(others.front()), game.title);
}

/// A port from another game leaves the old entity beside the new one that does its job.
bool has_a_stand_in(const MapFacts& facts, EntityId id) {
    constexpr double near = 64;
    const MapEntities& entities = facts.entities();
    const NameId name = facts.links().name_of(id);
    if (name == no_name) {
        return false;
    }
    const std::vector<EntityId>& namesakes = facts.links().name(name).bearers;
    return std::ranges::any_of(
        std::span(namesakes).first(std::min<std::size_t>(namesakes.size(), 64)), [&](EntityId other) {
            return entities.class_of(other).exists_in_game() &&
                   length(box_of(entities[other]).gap_to(box_of(entities[id]))) <= near;
        });
}

/// As when an origin is pasted over it.
bool can_be_no_class(std::string_view classname) {
    return std::ranges::none_of(classname, is_letter);
}

/// Whether the name is the other with one word less, as monster_voltigore for monster_alien_voltigore.
bool lacks_a_word_of(std::string_view name, std::string_view other) {
    const std::size_t cut = name.find('_');
    return cut != std::string_view::npos && other.size() > name.size() + 1 &&
           other.starts_with(name.substr(0, cut + 1)) && other.ends_with(name.substr(cut)) &&
           std::ranges::count(other, '_') == std::ranges::count(name, '_') + 1;
}

class ClassChecker {
public:
    ClassChecker(const MapFacts& facts, Reporter& report) : facts_(facts), report_(report) {}

    void check() {
        for (const auto& [classname, known] : entities_.classes()) {
            check_placed(classname, known);
        }
        for (const EntityId id : entities_.where(&ClassTraits::keys_are_classes)) {
            check_given(id);
        }
        for (const EntityId id : entities_.with_key(&ClassTraits::class_key)) {
            check_made(id);
        }
    }

private:
    using Reach = NameSuggester::Reach;

    NameSuggester& suggester() {
        if (!suggester_) {
            std::vector<std::string_view>& names = names_ = game_.classes.stock().keys();
            if (game_.has.scripts) {
                names.push_back(fgd::fall_catch::classname);
            } else {
                std::ranges::copy(facts_.fgds().names(), std::back_inserter(names));
            }
            for (const script::Registration& registration : facts_.scripts().effects().registrations) {
                names.emplace_back(registration.classname);
            }
            return suggester_.emplace(names);
        }
        return *suggester_;
    }

    std::optional<std::string_view> class_near(std::string_view classname, Reach reach) {
        const std::optional<std::string_view> near = suggester().nearest(classname, reach);
        const auto longer = std::ranges::find_if(names_, std::bind_front(lacks_a_word_of, classname));
        return near || longer == names_.end() ? near : *longer;
    }

    bool is_known(std::string_view classname) {
        return is_known_class(facts_, classname) ||
               (may_have_other_classes(facts_, classname) && !can_be_no_class(classname) &&
                !suggester().nearest(classname, Reach::strict));
    }

    Severity severity_of(std::string_view classname, std::span<const EntityId> users) {
        const bool is_missed =
            can_be_no_class(classname) || class_near(classname, Reach::generous) ||
            starts_with_any(classname, {"weapon_", "ammo_", "monster_", "macro_"}) ||
            (!game_.has.scripts && !games_with_class(classname).empty() &&
             std::ranges::any_of(users, [this](EntityId id) { return facts_.level().has_caller(id); })) ||
            std::ranges::any_of(users, [this](EntityId id) { return stakes_.are_high(id); });
        return is_missed && !may_be_in_the_code(classname) ? Severity::warning : Severity::note;
    }

    /// An FGD often leaves out classes that the mod's code has.
    bool may_be_in_the_code(std::string_view classname) {
        return has_own_code(game_) && !can_be_no_class(classname) && !class_near(classname, Reach::strict);
    }

    /// `cure` is what to do with a class that is surely wrong.
    std::string advice(std::string_view classname, std::string_view cure) {
        if (may_be_in_the_code(classname)) {
            return "if the mod has the class, add it to an FGD; if not, " + std::string(cure);
        }
        if (!game_.has.scripts && !has_own_code(game_) && !games_with_class(classname).empty()) {
            return std::string(cure) + ", or name the map's game with --mod";
        }
        const auto near = class_near(classname, Reach::generous);
        return suggest(near ? near : suggester().by_its_end(classname),
                       (game_.has.scripts ? "load the script that registers it, or " : "") +
                           std::string(cure));
    }

    std::string message(std::string_view classname, std::string_view result) {
        const std::string start = words_on_unknown(game_, classname);
        return may_be_in_the_code(classname) ? start + ", though its code may have it"
                                             : fmt::format("{}, so {}", start, result);
    }

    void check_placed(std::string_view classname, const KnownClass& known) {
        // A class that an unloaded script registers is script-not-loaded's.
        if (is_known(classname) || entities_[known.members.front()].damaged ||
            classname == fgd::fall_catch::classname ||
            !facts_.script_index().registrars_of(classname).empty()) {
            return;
        }
        const bool is_meant = is_switched_off_by_name(game_.classes, classname);
        const bool is_replaced =
            std::ranges::all_of(known.members, std::bind_front(has_a_stand_in, std::cref(facts_)));
        FindingDraft draft(report_, class_unknown,
                           is_meant || is_replaced ? Severity::note : severity_of(classname, known.members));
        for (const EntityId id : known.members) {
            draft.add({.entity = &entities_[id],
                       .key = "classname",
                       .subject = std::string(classname),
                       .is_met_anyway = can_be_no_class(classname)});
        }
        draft.finish(
            message(classname, "the game removes " + counted(draft.sites().size(), "entity", "entities")) +
                (is_replaced ? "; but another entity of that name stands there" : ""),
            is_meant ? "the name looks changed on purpose; remove what you no longer need"
                     : advice(classname, "remove the entities"));
    }

    void check_given(EntityId id) {
        for (const auto& [pair, key] : entities_.pairs_of(id)) {
            const std::string_view given = before(pair.key, "#");
            const bool is_a_setting = key.is_universal || key.described != nullptr || key.link != nullptr ||
                                      game_.keys.common.contains(given) || given.starts_with('$');
            if (is_a_setting || is_known(given) || entities_[id].damaged) {
                continue;
            }
            const bool looks_like_one =
                suggester().nearest(given, Reach::generous) || game_.classes.traits_of(given).is_equipment;
            report_.add(class_unknown,
                        looks_like_one && !may_be_in_the_code(given) ? Severity::warning : Severity::note,
                        {.entity = &entities_[id],
                         .key = pair.key,
                         .subject = std::string(given),
                         .is_met_anyway = true},
                        message(given, "players do not get it"), advice(given, "fix or remove this key"));
        }
    }

    void check_made(EntityId id) {
        const std::string_view key = entities_.traits(id).class_key;
        if (const std::string_view made = entities_[id].get(key); !is_known(made) && !entities_[id].damaged) {
            report_.add(class_unknown, may_be_in_the_code(made) ? Severity::note : Severity::warning,
                        {&entities_[id], key, {}, std::string(made)}, message(made, "nothing is made"),
                        advice(made, "fix this key"));
        }
    }

    const MapFacts& facts_;
    const Game& game_ = facts_.game();
    const MapEntities& entities_ = facts_.entities();
    Reporter& report_;
    Stakes stakes_{facts_, report_.policy()};
    std::vector<std::string_view> names_; ///< Those of the suggester.
    std::optional<NameSuggester> suggester_;
};

void check_classes(const MapFacts& facts, Reporter& report) {
    check_foreign_catches(facts, report);
    if (knows_the_games_classes(facts)) {
        ClassChecker(facts, report).check();
    }
}

} // namespace

RuleFamily class_rules() {
    return {RuleGroup::keys_and_links, {&class_unknown}, check_classes};
}

} // namespace maplint
