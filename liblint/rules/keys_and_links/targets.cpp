#include "libgame/naming.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"
#include "libplay/map/links.h"

namespace maplint {

const Rule target_missing{"target-missing",
                          Severity::warning,
                          "A key names an entity that does not exist",
                          R"(
Firing a name that no entity has does nothing, and the game does not say so. A name counts too if it is made
while the map runs, or if a loaded script has it, builds it or reads it from a file. Names with a * are
understood.

It is a warning when an entity has nearly that name; on trigger_fall_catch and trigger_hurt; and where the
entity cannot work without the name: a teleport, a train, a path, a beam, a scripted sequence.
A sequence that names its monster by class needs one within its radius.

The others are mostly left from deleted entities, and are one note for the map. These are notes too: a name
such as "null", or "door_" for "door", a key such as "delay" in a multi_manager, the next number after the last stop of a path, and
a name that may be in an entity file that could not be read, or come along from the map before.
)",
                          {R"(func_door (brush) "targetname" "main_gate"
func_button (brush) "target" "main_gaet")",
                           R"(func_door (brush) "targetname" "main_gate"
func_button (brush) "target" "main_gate")"},
                          Met::if_it_acts};

namespace {

/// "stop09" gives "stop10". Empty for a name that does not end in a number.
std::string next_in_series(std::string_view name) {
    const std::size_t start = without_number(name).size();
    const std::string_view digits = name.substr(start);
    constexpr std::size_t most_digits = 6;
    return digits.empty() || digits.size() > most_digits
               ? ""
               : fmt::format("{}{:0{}}", name.substr(0, start), read_int(digits).value + 1, digits.size());
}

class TargetChecker {
public:
    TargetChecker(const MapFacts& facts, Reporter& report)
        : facts_(facts), links_(facts.links()), entities_(facts.entities()), report_(report) {}

    void check() {
        for (NameId id = 0; id < links_.names().size(); ++id) {
            if (!links_.exists(id)) {
                check_absent_name(id);
            }
        }
        const std::size_t count = leftovers_.labels().size();
        leftovers_.finish(
            count == 1
                ? fmt::format("no entity has the name {}, so this key has no effect", leftovers_.list())
                : fmt::format("entities use {} names that no entity has: {}", count, leftovers_.list()),
            "such names are often left from deleted entities; `maplint trace MAP NAME` shows what uses a "
            "name");
        for (const Link& link : links_.all()) {
            if (link.pair->key == "master" && link.importance != LinkImportance::none &&
                entities_[link.from].classname != fgd::hurt::classname) {
                check_master(link);
            }
        }
    }

private:
    std::optional<std::string_view> near_name(std::string_view name, NameSuggester::Reach reach) {
        return (suggester_ ? *suggester_ : suggester_.emplace(links_.existing_names())).nearest(name, reach);
    }

    /// A mark at the end of the name, or of the entity's, that no finger slips to.
    bool is_switched_off(std::string_view text) const {
        const auto has_bearers = [this](std::string_view name) {
            const Name* known = name.empty() ? nullptr : links_.names().find(name);
            return known != nullptr && !known->bearers.empty();
        };
        return has_bearers(without_off_mark(text)) || has_bearers(std::string(text) + "_");
    }

    std::optional<std::string_view> name_with_its_end(std::string_view text, bool only_if_unused) {
        const auto found = suggester_ ? suggester_->by_its_end(text) : std::nullopt;
        const Name* name = found ? links_.names().find(*found) : nullptr;
        return name != nullptr && (name->links.empty() || !only_if_unused) ? found : std::nullopt;
    }

    /// The end of a message, where entities that were not read may have the name. A slip is not excused.
    std::string unseen_source_of(std::string_view name) {
        const std::string& unseen = facts_.scripts().unseen_entities;
        return unseen.empty() || near_name(name, NameSuggester::Reach::strict)
                   ? ""
                   : fmt::format(", unless {} has it", unseen);
    }

    /// How much a missing name matters to this link; 0 for not at all.
    int weight_of(const Link& link) const {
        const std::string_view key = link.pair->key;
        const std::string_view name = links_.text(link.name);
        const bool may_be_class =
            game_.keys.class_names.contains(key) &&
            (game_.classes.is_stock(name) || entities_.classes().contains(name) || name == "player");
        if (link.importance == LinkImportance::none || key == "watch" || key == "master" || may_be_class) {
            return 0;
        }
        if (entities_.class_of(link.from).builtin != nullptr) {
            return 3;
        }
        return link.importance == LinkImportance::essential ? 2 : 1;
    }

    static std::string_view consequence(const Link& link) {
        if (link.kind == LinkKind::fires || link.kind == LinkKind::kills) {
            return link.kind == LinkKind::fires ? "firing it does nothing" : "nothing is removed";
        }
        if (link.importance == LinkImportance::essential) {
            return "this entity cannot work";
        }
        return link.kind == LinkKind::path ? "the path ends here" : "this key has no effect";
    }

    /// An editor gives each copy of a stop the next number as its target, and so the last stop too.
    bool is_after_last_stop(const Link& link) const {
        const std::string_view name = links_.text(link.name);
        if (link.importance != LinkImportance::notable ||
            name != next_in_series(entities_[link.from].targetname)) {
            return false;
        }
        const Name* later = links_.names().find(next_in_series(name));
        return later == nullptr || later->bearers.empty();
    }

    void check_absent_name(NameId id) {
        const Name& name = links_.name(id);
        const std::string_view text = links_.text(id);
        std::vector<std::pair<int, const Link*>> by_weight;
        for (const LinkId link_id : name.links) {
            if (const int weight = weight_of(links_.all()[link_id]); weight > 0) {
                by_weight.emplace_back(weight, &links_.all()[link_id]);
            }
        }
        if (by_weight.empty() || game_.fired_names.contains(text)) {
            return;
        }
        std::ranges::stable_sort(by_weight, std::greater{}, [](const auto& entry) {
            return std::pair(entry.first, entry.second->importance);
        });
        const bool may_come_along = entities_.continues_a_game() &&
                                    game_.keys.class_names.contains(by_weight.front().second->pair->key) &&
                                    !near_name(text, NameSuggester::Reach::strict);
        const std::string doubt =
            may_come_along ? ", unless it comes along from the map before" : unseen_source_of(text);
        const bool is_stray_key =
            game_.keys.common.contains(text) && std::ranges::all_of(by_weight, [this](const auto& entry) {
                return entities_.traits(entry.second->from).keys_are_targets;
            });
        const bool is_past_the_end =
            is_after_last_stop(*by_weight.front().second) && !near_name(text, NameSuggester::Reach::strict);
        const bool is_minor = is_switched_off(text) || is_placeholder(text) || is_stray_key ||
                              is_past_the_end || name.in_unknown_key || !doubt.empty();
        const Severity severity = is_minor ? Severity::note : Severity::warning;
        if (!report_.wants(target_missing, severity)) {
            return;
        }
        FindingDraft draft(report_, target_missing, severity);
        auto [weight, link] = by_weight.front();
        for (const auto& [its_weight, one] : by_weight) {
            const Entity& entity = entities_[one->from];
            // Of the links that show, the one that matters most speaks for the others.
            if (draft.add({&entity, one->pair->key, entity.location_of(*one->pair), std::string(text)}) &&
                draft.sites().size() == 1) {
                std::tie(weight, link) = std::pair(its_weight, one);
            }
        }

        std::optional<std::string_view> near =
            near_name(text, weight > 1 ? NameSuggester::Reach::generous : NameSuggester::Reach::strict);
        near = near ? near : name_with_its_end(text, weight == 1);
        // Where the same entity fires the right name at the same time, the wrong one is only left over.
        const bool is_left_over =
            near && link->kind != LinkKind::path &&
            std::ranges::any_of(links_.from(link->from), [&, &wrong = *link](const Link& other) {
                return other.kind == wrong.kind && other.delay == wrong.delay && other.use == wrong.use &&
                       links_.text(other.name) == *near;
            });
        near = is_left_over ? std::nullopt : near;
        const bool ends_a_path = link->importance == LinkImportance::notable;
        const std::optional<std::string> lost = help_on_lost_name(facts_, id);
        if (weight == 1 && !near && !is_minor && !ends_a_path && !lost) {
            leftovers_.add_all(std::move(draft), quote(text));
            return;
        }
        draft.finish(fmt::format("no entity has the name {}, so {}", quote(text), consequence(*link)) + doubt,
                     lost.value_or(suggest(near == entities_[link->from].targetname ? std::nullopt : near,
                                           "name the entity that is meant, or clear the key")));
    }

    void check_master(const Link& link) {
        const Name& name = links_.name(link.name);
        const std::string_view text = links_.text(link.name);
        const FaultSite at{&entities_[link.from], "master", {}, std::string(text)};
        if (!links_.exists(link.name)) {
            const std::string doubt = unseen_source_of(text);
            const auto near = near_name(text, NameSuggester::Reach::strict);
            report_.add(master_invalid,
                        is_placeholder(text) || !doubt.empty() ? Severity::note : Severity::warning, at,
                        fmt::format("no entity has the name {}, so this entity is never locked{}",
                                    quote(text), doubt),
                        suggest(near ? near : name_with_its_end(text, false),
                                "add a multisource of that name, or clear \"master\""));
        } else if (!name.bearers.empty() && entities_.class_of(name.bearers.front()).is_stock) {
            const Entity& first = entities_[name.bearers.front()];
            if (!entities_.profile(name.bearers.front()).is_master) {
                report_.add(master_invalid, at,
                            fmt::format("the first entity named {} is of class {}, which cannot be a master, "
                                        "so this entity is never locked",
                                        quote(text), first.classname),
                            "use a multisource or a game_team_master, with a name of its own");
            }
        }
    }

    const MapFacts& facts_;
    const Game& game_ = facts_.game();
    const Links& links_;
    const MapEntities& entities_;
    Reporter& report_;
    std::optional<NameSuggester> suggester_;
    FindingDraft leftovers_{report_, target_missing, Severity::note};
};

void check_targets(const MapFacts& facts, Reporter& report) {
    TargetChecker(facts, report).check();
}

} // namespace

RuleFamily target_rules() {
    return {.group = RuleGroup::keys_and_links,
            .rules = {&target_missing},
            .check_map = check_targets,
            .also_reports = {&master_invalid}};
}

} // namespace maplint
