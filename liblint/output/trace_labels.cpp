#include "liblint/output/trace_labels.h"

#include "liblint/analysis/hurt.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {

TraceLabels::TraceLabels(const Links& links) : links_(links), activators_(links.node_count()) {
    // Each node goes from no activator to one, and then at most to "varies", so this ends.
    std::vector<std::uint32_t> pending;
    const auto offer = [&](std::uint32_t node, const std::string& activator) {
        std::string& known = activators_[node];
        if (known != activator && known != "varies") {
            known = known.empty() ? activator : "varies";
            pending.push_back(node);
        }
    };
    for (const Link& link : links.all()) {
        if (link.kind == LinkKind::fires && passing_of(link, links.entities()) != Passing::kept) {
            offer(links.node_of_name(link.name), activator_after(link, ""));
        }
    }
    for (NameId id = 0; id < links.names().size(); ++id) {
        if (is_fired_by_game(links.text(id))) {
            offer(links.node_of_name(id), "the player");
        }
    }
    while (!pending.empty()) {
        const std::uint32_t node = pending.back();
        pending.pop_back();
        const std::string activator = activators_[node];
        links.for_each_next(
            node,
            [&](const Link& link) {
                return link.kind == LinkKind::fires && passing_of(link, links.entities()) == Passing::kept;
            },
            [&](std::uint32_t next) { offer(next, activator); });
    }
}

std::string TraceLabels::activator_after(const Link& link, const std::string& before) const {
    const Entity& from = links_.entities()[link.from];
    switch (passing_of(link, links_.entities())) {
    case Passing::player:
        return "the player";
    case Passing::kept:
        return before.empty() ? "unchanged" : before;
    case Passing::replaced:
        return describe(from);
    case Passing::maybe_replaced:
        return "may be lost in the delay";
    case Passing::unknown:
        break;
    }
    return "not known";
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
    const Entity& shown = links_.entities()[id];
    std::string text = describe(shown);
    if (shown.targetname.empty() || links_.name(links_.name_of(id)).bearers.size() > 1) {
        text += " at " + show(shown.origin() + shown.bounds.centre());
    }
    if (shown.classname == fgd::hurt::classname) {
        const Hurt hurt(shown);
        text += fmt::format(" ({}{})", hurt.effect(),
                            hurt.harms_players() ? "; players: " + hurt.survival() : "");
    }
    return text;
}

std::string TraceLabels::bare_name(NameId id) const {
    const Name& name = links_.name(id);
    std::string what = "nothing has this name";
    if (name.is_pronoun) {
        return std::string(links_.text(id));
    }
    if (!name.matches.empty()) {
        what = "wildcard";
    } else if (name.maker != nullptr) {
        what = "named while the map runs, by " + describe(*name.maker);
    } else if (name.in_script) {
        what = "a script mentions it";
    }
    return fmt::format("{} ({})", quote(links_.text(id)), what);
}

} // namespace maplint
