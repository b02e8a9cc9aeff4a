#include "liblint/rules/keys_and_links/meant_names.h"

#include "libgame/naming.h"
#include "liblint/analysis/play/play.h"
#include "libmap/base/wording.h"
#include "libplay/map/masters.h"

#include <fmt/core.h>

namespace maplint {
namespace {

using NameReach = NameSuggester::Reach;

std::string without_digits(std::string_view name) {
    std::string rest = lower(name);
    std::erase_if(rest, is_digit);
    return rest;
}

/// A mapper switches a link off by typing a letter before it, and copies an entity to the next number. Two
/// letters in place of two others make another word, as in snd_door and spr_door.
bool is_changed_on_purpose(std::string_view wrong, std::string_view name) {
    const bool is_another_word =
        wrong.size() == name.size() && !NameSuggester({name}).nearest(wrong, NameReach::one_slip);
    return !iequals(wrong, name) &&
           (wrong.substr(1) == name || without_digits(wrong) == without_digits(name) || is_another_word ||
            iequals(wrong, std::string(name) + "_x"));
}

} // namespace

NameSuggester& MeantNames::all_names() {
    return all_names_ ? *all_names_ : all_names_.emplace(links_.existing_names());
}

NameSuggester& MeantNames::unused_names() {
    if (unused_names_) {
        return *unused_names_;
    }
    std::vector<std::string_view> unused;
    for (const auto& [text, name] : links_.names()) {
        const bool is_used = std::ranges::any_of(name.links, [&](LinkId id) {
            const Link& link = links_.all()[id];
            return link.kind != LinkKind::kills && links_.name_of(link.from) != link.name;
        });
        if (!name.bearers.empty() && !is_used && name.wildcards.empty() && !name.is_open_to_a_script) {
            unused.push_back(text);
        }
    }
    return unused_names_.emplace(unused);
}

bool MeantNames::could_serve(const Link& link, std::string_view name) const {
    // Where the same entity fires the right name at the same time, the wrong one is only left over.
    const bool is_left_over =
        link.kind != LinkKind::path && std::ranges::any_of(links_.from(link.from), [&](const Link& other) {
            return other.kind == link.kind && other.delay == link.delay && other.use == link.use &&
                   links_.text(other.name) == name;
        });
    return !is_left_over && name != entities_[link.from].targetname;
}

std::optional<std::string_view> MeantNames::slip_in(const Link& link) {
    const std::string_view text = links_.text(link.name);
    const auto fits = [&](std::optional<std::string_view> name) {
        return name && could_serve(link, *name) && !is_changed_on_purpose(text, *name);
    };
    if (const auto unused = unused_names().nearest(text, NameReach::strict); fits(unused)) {
        return unused;
    }
    if (const auto near = all_names().nearest(text, NameReach::sure);
        near && fits(near) && without_off_mark(text) != *near && without_off_mark(*near) != text) {
        return near;
    }
    for (const EntityId id :
         entities_.catches().first(std::min<std::size_t>(entities_.catches().size(), 64))) {
        if (const auto near = NameSuggester({entities_[id].targetname}).nearest(text, NameReach::strict);
            fits(near)) {
            return near;
        }
    }
    constexpr std::size_t telling_end = 10;
    const auto by_its_end = link.kind == LinkKind::fires ? unused_names().by_its_end(text) : std::nullopt;
    return by_its_end && std::min(by_its_end->size(), text.size()) >= telling_end && fits(by_its_end)
               ? by_its_end
               : std::nullopt;
}

std::optional<std::string_view> MeantNames::guess_for(const Link& link) {
    const auto unused = unused_names().nearest(links_.text(link.name));
    auto near = unused ? unused : all_names().nearest(links_.text(link.name), NameReach::strict);
    near = near ? near : unused_names().by_its_end(links_.text(link.name));
    return near && could_serve(link, *near) ? near : std::nullopt;
}

std::optional<std::string> MeantNames::swapped_key_of(const Link& link) const {
    const Entity& entity = entities_[link.from];
    const Name* other = links_.names().find(entity.get("netname"));
    const bool names_a_value = link.pair->key == "target" && link.kind == LinkKind::refers &&
                               entities_.game().keys.links.find(entity.classname, "netname") == nullptr &&
                               entities_.traits(link.from).naming_key != "netname";
    if (!names_a_value || other == nullptr || other->bearers.empty()) {
        return std::nullopt;
    }
    return fmt::format(R"(an entity has the name {}, which is in "netname"; swap "target" and "netname")",
                       quote(entity.get("netname")));
}

std::optional<std::string> MeantNames::actor_at(const Link& link) {
    constexpr double on_it = 16;
    if (link.pair->key != entities_.traits(link.from).actor_key) {
        return std::nullopt;
    }
    const auto walks = [](const ClassTraits& traits) { return traits.body.has_value(); };
    for (const EntityId id : monsters_ ? *monsters_ : monsters_.emplace(entities_.where(walks))) {
        const NameId name = links_.name_of(id);
        if ((name == no_name || links_.name(name).links.empty()) &&
            length(entities_[id].origin() - entities_[link.from].origin()) <= on_it) {
            return fmt::format("{} stands on this sequence; give it that name", describe(entities_[id]));
        }
    }
    return std::nullopt;
}

std::optional<std::string> MeantNames::short_counter_for(const Link& link) {
    if (link.kind != LinkKind::fires) {
        return std::nullopt;
    }
    for (const EntityId counter :
         short_counters_ ? *short_counters_ : short_counters_.emplace(find_short_counters(facts_))) {
        const bool is_fed_alike =
            std::ranges::any_of(facts_.level().callers(counter), [&](const Link* feeder) {
                return feeder->pair->key == link.pair->key && entities_.profile(feeder->from).is_creature ==
                                                                  entities_.profile(link.from).is_creature;
            });
        if (is_fed_alike) {
            return fmt::format("{} is not fired often enough; maybe that is meant",
                               describe(entities_[counter]));
        }
    }
    return std::nullopt;
}

std::optional<std::string> MeantNames::idle_spawn_point_for(const Link& link) const {
    const Level& level = facts_.level();
    const bool switches_spawn_points =
        link.kind == LinkKind::fires && std::ranges::any_of(links_.from(link.from), [&](const Link& other) {
            const std::vector<EntityId>& bearers = links_.name(other.name).bearers;
            return !bearers.empty() && entities_.traits(bearers.front()).spawn_tier > 0;
        });
    for (const EntityId id :
         switches_spawn_points ? std::span(level.spawn_points()) : std::span<const EntityId>{}) {
        const PossibleChanges& changes = level.changes_of(id);
        if (level[id].starts_off && links_.name_of(id) != no_name && !changes.switched_on &&
            changes.keeps_its_keys()) {
            return fmt::format("nothing switches on the spawn point {}; maybe that is meant",
                               quote(entities_[id].targetname));
        }
    }
    return std::nullopt;
}

std::optional<std::string> MeantNames::other_sign_for(const Link& link) {
    std::optional<std::string> sign = swapped_key_of(link);
    if (!sign && searches_left_-- > 0) {
        sign = actor_at(link);
        sign = sign ? sign : short_counter_for(link);
        sign = sign ? sign : idle_spawn_point_for(link);
    }
    return sign;
}

bool MeantNames::is_switched_off(std::string_view text) const {
    const Name* name = text.ends_with('_') ? nullptr : links_.names().find(without_off_mark(text));
    return name != nullptr && !name->bearers.empty();
}

bool MeantNames::has_a_master(const Name& name) const {
    return std::ranges::any_of(name.bearers, [this](EntityId id) { return entities_.profile(id).is_master; });
}

std::optional<std::string_view> MeantNames::master_for(std::string_view text) {
    const auto is_a_master = [this](std::optional<std::string_view> near, bool must_be_unused) {
        const Name* name = near ? links_.names().find(*near) : nullptr;
        return name != nullptr && has_a_master(*name) &&
               !(must_be_unused && callers_of(links_, *name).locks_something);
    };
    if (const auto sure = all_names().nearest(text, NameReach::sure); is_a_master(sure, false)) {
        return sure;
    }
    auto near = all_names().nearest(text);
    near = near ? near : all_names().by_its_end(text);
    return is_a_master(near, true) ? near : std::nullopt;
}

} // namespace maplint
