#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"
#include "libplay/space/movers.h"

namespace maplint {
namespace {

constexpr Rule watch_missing{"watch-missing",
                             Severity::error,
                             "A catch watches a name that no entity has",
                             R"(
The catch has nothing to follow, so nobody is ever caught. A name counts too if a monster maker, a spawn
point or a script gives it while the map runs. The name of a func_detail or func_group does not count, since
the compiler removes it. "!activator" does not work here.

It is a warning when only upper and lower case differ, when the name has a *, and when a script or entity
may build the name. It is a warning too when a script was not read or may build any name, unless the name is
one letter away from a real one.
)",
                             {R"(func_train (brush) "targetname" "ferry"
trigger_fall_catch "watch" "fery")",
                              R"(func_train (brush) "targetname" "ferry"
trigger_fall_catch "watch" "ferry")"}};

constexpr Rule watch_ambiguous{"watch-ambiguous",
                               Severity::warning,
                               "Several entities have the name that a catch watches",
                               R"(
The catch follows only the first of them, and the next compile may change which one is first. Give that
entity a name of its own.
)",
                               {R"(trigger_fall_catch "watch" "ferry"
func_train (brush) "targetname" "ferry"
func_door (brush) "targetname" "ferry")",
                                R"(trigger_fall_catch "watch" "ferry"
func_train (brush) "targetname" "ferry"
func_door (brush) "targetname" "ferry_door")"}};

constexpr Rule watch_no_origin{"watch-no-origin",
                               Severity::warning,
                               "A catch watches a brush entity whose origin is 0 0 0",
                               R"(
For a brush entity that is not solid, the catch uses the origin and not the centre. Without an ORIGIN brush
the origin is 0 0 0, wherever the brushes are. Add an ORIGIN brush, or watch an info_target.
)",
                               {R"(trigger_fall_catch "watch" "mark"
func_illusionary (brush) "targetname" "mark")",
                                R"(trigger_fall_catch "watch" "mark"
info_target "targetname" "mark" "origin" "0 0 8")"}};

/// Why the name may come to exist after all. None when it surely does not.
std::optional<std::string> why_it_may_exist(const MapFacts& facts, const Link& link,
                                            NameSuggester& real_names) {
    const Name& name = facts.links().name(link.name);
    const std::string_view text = link.pair->value;
    const auto slip = real_names.nearest(text, NameSuggester::Reach::one_slip);
    if (text.starts_with('!')) {
        return std::nullopt;
    }
    if (contains(text, "*") || (slip && iequals(*slip, text))) {
        return "how the game matches such a name is not confirmed";
    }
    if (name.builder != nullptr) {
        return name.builder->words() + " builds names, and may make this one";
    }
    if (name.in_unknown_key) {
        return "an entity of a script's class has it as a value, and may make it";
    }
    if (!facts.entities().is_placed(link.from)) {
        return "maybe the script does not load this catch";
    }
    if (slip || name.removed_bearer != nullptr || facts.dropped_named(text) != nullptr) {
        return std::nullopt;
    }
    if (const std::string& unseen = facts.scripts().unseen(); !unseen.empty()) {
        return unseen + " was not read, and may make it";
    }
    if (const NameBuilder* builder = facts.links().blind_builder()) {
        return builder->words() + " builds names, and may make this one";
    }
    return std::nullopt;
}

void check_watch(const MapFacts& facts, const Link& link, std::optional<NameSuggester>& suggester,
                 Reporter& report) {
    const Links& links = facts.links();
    const FaultSite at{&facts.entities()[link.from], "watch"};
    const std::string_view text = link.pair->value;
    const Name& name = links.name(link.name);
    if (!links.exists(link.name) || name.is_pronoun || name.builder != nullptr) {
        NameSuggester& real_names = suggester ? *suggester : suggester.emplace(links.existing_names());
        if (name.builder != nullptr && !real_names.nearest(text, NameSuggester::Reach::strict)) {
            return;
        }
        const auto near = real_names.nearest(text, text.size() < 3 ? NameSuggester::Reach::one_slip
                                                                   : NameSuggester::Reach::generous);

        std::string help =
            suggest(near ? near : real_names.by_its_end(text),
                    "name the entity that the line should follow, or empty \"watch\" for a fixed line");
        if (const std::optional<std::string> lost = help_on_lost_name(facts, link.name)) {
            help = *lost;
        } else if (!near && !name.is_pronoun && facts.bsp() != nullptr) {
            help += ". A func_detail loses its name when compiled";
        } else if (name.is_pronoun) {
            help = "the script looks the name up as written; name an entity, or empty \"watch\" for a fixed "
                   "line";
        }
        const std::optional<std::string> doubt = why_it_may_exist(facts, link, real_names);
        report.add(watch_missing, !doubt ? Severity::error : Severity::warning, at,
                   !doubt ? fmt::format("no entity has the name {}, so nobody is ever caught", quote(text))
                          : fmt::format("no entity has the name {}, so the catch may never work; {}",
                                        quote(text), *doubt),
                   help);
        return;
    }
    if (name.bearers.empty()) {
        return;
    }
    const Entity& first = facts.entities()[name.bearers.front()];
    if (name.bearers.size() > 1) {
        report.add(watch_ambiguous, at,
                   fmt::format("{} entities are named {}, and the catch follows only the first, the {}",
                               name.bearers.size(), quote(text), first.classname),
                   "give that entity a name of its own");
    }
    const KnownClass& known = facts.entities().class_of(name.bearers.front());
    if (first.brush_model && known.is_stock && !is_solid_brush(facts.entities(), name.bearers.front()) &&
        first.origin() == Vec3{} && !(first.bounds.centre() == Vec3{})) {
        report.add(watch_no_origin, at,
                   fmt::format("{} is not solid and has no ORIGIN brush, so the line is measured from 0 0 0 "
                               "and not from its brushes",
                               describe(first)),
                   "add an ORIGIN brush to it, or watch an info_target");
    }
}

void check_watches(const MapFacts& facts, Reporter& report) {
    std::optional<NameSuggester> suggester;
    for (const EntityId id : facts.entities().catches()) {
        for (const Link& link : facts.links().from(id)) {
            if (link.pair->key == "watch" && !facts.entities()[id].damaged) {
                check_watch(facts, link, suggester, report);
            }
        }
    }
}

} // namespace

RuleFamily watch_rules() {
    return {RuleGroup::keys_and_links, {&watch_missing, &watch_ambiguous, &watch_no_origin}, check_watches};
}

} // namespace maplint
