#include "liblint/output/trace_labels.h"

#include "liblint/analysis/landing/hurt_words.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

bool TracedActivator::same_as(const TracedActivator& other) const {
    return kind == other.kind && (kind != Kind::entity || (entity->classname == other.entity->classname &&
                                                           entity->targetname == other.entity->targetname));
}

std::string TracedActivator::words() const {
    constexpr std::array texts{"",          "unchanged", "the player", "", "may be lost in the delay",
                               "not known", "varies"};
    return kind == Kind::entity ? describe(*entity) : texts[static_cast<std::size_t>(kind)];
}

TraceLabels::TraceLabels(const Links& links) : links_(links), activators_(links.node_count()) {
    using Kind = TracedActivator::Kind;
    // Each node goes from no activator to one, and then at most to several, so this ends.
    std::vector<std::uint32_t> pending;
    const auto offer = [&](std::uint32_t node, TracedActivator activator) {
        TracedActivator& known = activators_[node];
        if (!known.same_as(activator) && known.kind != Kind::varies) {
            known = known.kind == Kind::unset ? activator : TracedActivator{Kind::varies};
            pending.push_back(node);
        }
    };
    for (const Link& link : links.all()) {
        if (link.kind == LinkKind::fires && passing_of(link, links.entities()) != Passing::kept) {
            offer(links.node_of_name(link.name), activator_after(link, {}));
        }
    }
    for (NameId id = 0; id < links.names().size(); ++id) {
        if (links.entities().game().fired_names.contains(links.text(id))) {
            offer(links.node_of_name(id), {Kind::player});
        }
    }
    while (!pending.empty()) {
        const std::uint32_t node = pending.back();
        pending.pop_back();
        const TracedActivator activator = activators_[node];
        links.for_each_next(
            node,
            [&](const Link& link) {
                return link.kind == LinkKind::fires && passing_of(link, links.entities()) == Passing::kept;
            },
            [&](std::uint32_t next) { offer(next, activator); });
    }
}

TracedActivator TraceLabels::activator_after(const Link& link, TracedActivator before) const {
    using Kind = TracedActivator::Kind;
    switch (passing_of(link, links_.entities())) {
    case Passing::player:
        return {Kind::player};
    case Passing::kept:
        return before.kind == Kind::unset ? TracedActivator{Kind::unchanged} : before;
    case Passing::replaced:
        return {Kind::entity, &links_.entities()[link.from]};
    case Passing::maybe_replaced:
        return {Kind::maybe_lost};
    case Passing::nobody:
    case Passing::unknown:
        break;
    }
    return {Kind::unknown};
}

std::string TraceLabels::action(const Link& link) const {
    constexpr std::array uses{"off", "on", "toggle", "set"};
    const std::array<std::string_view, 4> verbs{uses[static_cast<std::size_t>(link.use)], "kill", "refers",
                                                "path"};
    const std::string_view key = links_.entities().traits(link.from).keys_are_targets ? "" : link.pair->key;
    return fmt::format(
        "{}{}{}{}", key, key.empty() ? "" : ": ", verbs[static_cast<std::size_t>(link.kind)],
        link.delay > 0 && link.kind <= LinkKind::kills ? fmt::format(" after {} s", show(link.delay)) : "");
}

std::string TraceLabels::entity(EntityId id) const {
    const std::string does = effect(id);
    return does.empty() ? identity(id) : identity(id) + " " + does;
}

std::string TraceLabels::identity(EntityId id) const {
    const Entity& shown = links_.entities()[id];
    std::string text = describe(shown);
    if (links_.name_of(id) == no_name || links_.name(links_.name_of(id)).bearers.size() > 1) {
        text += " at " + show(shown.origin() + shown.bounds.centre());
    }
    return text;
}

std::string TraceLabels::effect(EntityId id) const {
    if (links_.entities()[id].classname != fgd::hurt::classname) {
        return "";
    }
    const Hurt hurt(links_.entities()[id]);
    return fmt::format("({}{})", effect_words(hurt),
                       hurt.harms_players() ? "; players: " + survival_words(hurt) : "");
}

std::string TraceLabels::bare_name(NameId id) const {
    const Name& name = links_.name(id);
    std::string what = "no entity has this name";
    if (name.is_pronoun) {
        return std::string(links_.text(id));
    }
    if (!name.matches.empty()) {
        what = "wildcard";
    } else if (name.maker != nullptr) {
        what = "named while the map runs, by " + describe(*name.maker);
    } else if (name.builder != nullptr) {
        what = name.builder->words() + " may build it";
    } else if (name.in_script) {
        what = "a script mentions it";
    }
    return fmt::format("{} ({})", quote(links_.text(id)), what);
}

} // namespace maplint
