#include "libgame/naming.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/keys_and_links/meant_names.h"
#include "liblint/rules/shared_findings.h"
#include "liblint/rules/stakes.h"
#include "libplay/map/level.h"

namespace maplint {

const Rule target_missing{"target-missing",
                          Severity::warning,
                          "A key names an entity that does not exist",
                          R"(
Firing a name that no entity has does nothing, and the game does not say so. A name counts too if it is made
while the map runs, or if a loaded script has it, builds it or reads it from a file. Names with a * are
understood.

It is a warning where the name looks like a slip: only its case is wrong, it is very near a real name, or it is
near one that nothing else uses. It is a warning too where much depends on it: a catch and what it fires, the way to the
end, a teleport that players touch, a "copypointer", a counter that stays short, or a spawn point that stays off.
So is a "target" that was swapped with "netname", and a sequence whose monster stands on it under another name.
A sequence that names its monster by class needs one within its radius.

The others are mostly left from deleted entities, and are one note for the map. So is a name such as "null" or
"xdoor", and one that may be in an entity file that could not be read, or come along from the map before.
)",
                          {R"(func_door (brush) "targetname" "main_gate"
func_button (brush) "target" "main_gaet")",
                           R"(func_door (brush) "targetname" "main_gate"
func_button (brush) "target" "main_gate")"},
                          Met::if_it_acts};

namespace {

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
        const std::string& unseen = facts_.scripts().unseen_entities;
        leftovers_.finish(
            (count == 1
                 ? fmt::format("no entity has the name {}", leftovers_.list())
                 : fmt::format("entities use {} names that no entity has: {}", count, leftovers_.list())) +
                (unseen.empty() ? "" : fmt::format("; maybe {} adds what is missing", unseen)) +
                (some_may_come_along_ ? "; a monster may come along from the map before" : ""),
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
    bool needs_a_name(const Link& link) const {
        const std::string_view key = link.pair->key;
        const std::string_view name = links_.text(link.name);
        const bool may_be_class =
            game_.keys.class_names.contains(key) &&
            (game_.classes.is_stock(name) || entities_.classes().contains(name) || name == "player");
        return link.importance != LinkImportance::none && key != "watch" && key != "master" && !may_be_class;
    }

    std::string consequence(const Link& link) const {
        if (link.kind == LinkKind::fires || link.kind == LinkKind::kills) {
            return link.kind == LinkKind::fires ? "firing it does nothing" : "nothing is removed";
        }
        if (link.importance == LinkImportance::essential) {
            return fmt::format("the {} of this {} leads to nothing", quote(link.pair->key),
                               entities_[link.from].classname);
        }
        return link.kind == LinkKind::path ? "the path ends here" : quote(link.pair->key) + " has no effect";
    }

    bool may_come_along(const Link& link) const {
        return entities_.continues_a_game() && game_.keys.class_names.contains(link.pair->key);
    }

    /// Whether players lose something by it, whatever name was meant.
    bool is_missed(const Link& link) {
        const Profile& profile = entities_.profile(link.from);
        if (link.importance != LinkImportance::essential) {
            return (link.kind == LinkKind::fires && stakes_.serves_a_catch(link.from) &&
                    (profile.is_catch || profile.only_passes_on)) ||
                   (stakes_.is_blocked() &&
                    (link.importance == LinkImportance::notable || meant_.guess_for(link)));
        }
        const bool is_touched = profile.action == Action::touch && profile.bar.kind == Bar::Kind::none;
        return is_touched || profile.target_change == TargetChange::position || stakes_.are_high(link.from);
    }

    /// The help for a link that is worth a warning, or nothing.
    std::optional<std::string> cure_for(const Link& link) {
        const std::string_view text = links_.text(link.name);
        const bool is_meant =
            is_placeholder(text) || meant_.is_switched_off(text) || links_.name(link.name).in_unknown_key ||
            (game_.keys.common.contains(text) && entities_.traits(link.from).keys_are_targets);
        if (is_meant) {
            return std::nullopt;
        }
        if (const std::optional<std::string> lost = help_on_lost_name(facts_, link.name)) {
            return lost;
        }
        if (const std::optional<std::string_view> slip = meant_.slip_in(link)) {
            return suggest(slip, "");
        }
        if (std::optional<std::string> sign = meant_.other_sign_for(link)) {
            return sign;
        }
        const bool may_be_unseen =
            !facts_.scripts().unseen_entities.empty() && !entities_.profile(link.from).is_catch;
        return !may_come_along(link) && !may_be_unseen && is_missed(link)
                   ? std::optional(
                         suggest(meant_.guess_for(link), "name the entity that is meant, or clear the key"))
                   : std::nullopt;
    }

    void check_absent_name(NameId id) {
        const std::string_view text = links_.text(id);
        std::vector<const Link*> users;
        for (const LinkId link : links_.name(id).links) {
            if (needs_a_name(links_.all()[link])) {
                users.push_back(&links_.all()[link]);
            }
        }
        if (users.empty() || game_.fired_names.contains(text)) {
            return;
        }
        std::ranges::stable_sort(users, std::greater{}, [this](const Link* link) {
            return std::pair(entities_.profile(link->from).is_catch, link->importance);
        });
        constexpr std::size_t most_asked = 8;
        std::optional<std::string> cure;
        for (std::size_t at = 0; !cure && at < std::min(users.size(), most_asked); ++at) {
            cure = cure_for(*users[at]);
            std::swap(users.front(), users[cure ? at : 0]);
        }
        FindingDraft draft(report_, target_missing, cure ? Severity::warning : Severity::note);
        const Link* speaker = users.front();
        for (const Link* link : users) {
            const Entity& entity = entities_[link->from];
            // Of the links that show, the one that matters most speaks for the others.
            if (draft.add({&entity, link->pair->key, entity.location_of(*link->pair), std::string(text)}) &&
                draft.sites().size() == 1) {
                speaker = link;
            }
        }
        if (cure) {
            draft.finish(fmt::format("no entity has the name {}, so {}", quote(text), consequence(*speaker)),
                         *cure);
        } else {
            some_may_come_along_ = some_may_come_along_ || may_come_along(*speaker);
            leftovers_.add_all(std::move(draft), quote(text));
        }
    }

    void check_master(const Link& link) {
        const Name& name = links_.name(link.name);
        const std::string_view text = links_.text(link.name);
        const FaultSite at{&entities_[link.from], "master", {}, std::string(text)};
        if (!links_.exists(link.name)) {
            const std::optional<std::string_view> meant =
                is_placeholder(text) ? std::nullopt : meant_.master_for(text);
            const std::string& unseen = facts_.scripts().unseen_entities;
            const bool opens_the_way =
                !meant && !is_placeholder(text) && unseen.empty() && stakes_.is_on_the_way(link.from);
            report_.add(master_invalid, meant || opens_the_way ? Severity::warning : Severity::note, at,
                        fmt::format("no entity has the name {}, so this entity is never locked{}",
                                    quote(text),
                                    meant || unseen.empty() ? "" : ", unless " + unseen + " has it"),
                        suggest(meant, "add a multisource of that name, or clear \"master\""));
        } else if (!name.bearers.empty() && entities_.class_of(name.bearers.front()).is_stock &&
                   !entities_.profile(name.bearers.front()).is_master) {
            const bool hides_a_master = meant_.has_a_master(name);
            report_.add(
                master_invalid,
                hides_a_master || stakes_.is_on_the_way(link.from) ? Severity::warning : Severity::note, at,
                fmt::format("the first entity named {} is of class {}, which cannot be a master, "
                            "so this entity is never locked",
                            quote(text), entities_[name.bearers.front()].classname),
                hides_a_master ? "give the multisource a name of its own"
                               : "use a multisource or a game_team_master, with a name of its own");
        }
    }

    const MapFacts& facts_;
    const Game& game_ = facts_.game();
    const Links& links_;
    const MapEntities& entities_;
    Reporter& report_;
    bool some_may_come_along_ = false;
    MeantNames meant_{facts_};
    Stakes stakes_{facts_, report_.policy()};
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
