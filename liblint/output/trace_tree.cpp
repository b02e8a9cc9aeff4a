#include "liblint/output/console.h"
#include "liblint/output/trace.h"
#include "liblint/output/trace_labels.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr std::int64_t most_lines = 20'000;

/// Each entity and name is opened once, so the tree is never larger than the map.
class TraceTree {
public:
    TraceTree(const Links& links, const TraceLabels& labels, std::int64_t& lines_left)
        : links_(links), labels_(labels), lines_left_(lines_left), opened_(links.node_count()) {}

    std::string causes(std::uint32_t root) {
        if (root < links_.entities().size()) {
            return "";
        }
        add_causes(root - links_.entities().size(), 1);
        return std::move(text_);
    }

    std::string effects(std::span<const EntityId> entities) {
        for (const EntityId id : entities) {
            opened_[id] = true;
        }
        for (const EntityId id : entities) {
            if (entities.size() > 1 && !links_.from(id).empty()) {
                add_line(1, labels_.entity(id));
            }
            add_effects(id, labels_.activator_of(id), entities.size() > 1 ? 2 : 1);
        }
        return std::move(text_);
    }

private:
    static constexpr std::size_t deepest = 48;

    void add_line(std::size_t depth, const std::string& text) {
        if (--lines_left_ >= 0) {
            text_.append(2 * depth, ' ').append(printable(text)).append("\n");
        }
    }

    bool open(std::uint32_t node) {
        const bool was_open = opened_[node];
        opened_[node] = true;
        return !was_open;
    }

    std::string step(const Link& link, TracedActivator activator) const {
        return link.kind == LinkKind::fires
                   ? fmt::format("[{}; activator: {}]", labels_.action(link), activator.words())
                   : "[" + labels_.action(link) + "]";
    }

    void add_causes(NameId id, std::size_t depth) {
        if (depth > deepest) {
            add_line(depth, "... the chain goes on: trace a name from here");
            return;
        }
        opened_[links_.node_of_name(id)] = true;
        if (links_.entities().game().fired_names.contains(links_.text(id))) {
            add_line(depth, contains(links_.text(id), "player") ? "<- the game  [activator: the player]"
                                                                : "<- the game");
        }
        if (links_.name(id).in_script) {
            add_line(depth, "<- a script mentions this name");
        }
        add_links_to(id, depth);
        for (const NameId wildcard : links_.name(id).wildcards) {
            if (open(links_.node_of_name(wildcard))) {
                add_links_to(wildcard, depth);
            }
        }
    }

    void add_links_to(NameId id, std::size_t depth) {
        for (const LinkId link_id : links_.name(id).links) {
            if (lines_left_ < 0) {
                return;
            }
            const Link& link = links_.all()[link_id];
            if (depth > 1 && link.kind != LinkKind::fires) {
                continue;
            }
            const NameId next = link.kind == LinkKind::path || link.pair->key == "watch"
                                    ? no_name
                                    : links_.name_of(link.from);
            const bool repeats = next != no_name && opened_[links_.node_of_name(next)];
            add_line(depth,
                     fmt::format("<- {}  {}{}", labels_.entity(link.from),
                                 step(link, labels_.activator_after(link, labels_.activator_of(link.from))),
                                 repeats ? " (see above)" : ""));
            if (next != no_name && !repeats) {
                add_causes(next, depth + 1);
            }
        }
    }

    void add_effects(EntityId id, TracedActivator activator, std::size_t depth) {
        if (depth > deepest) {
            add_line(depth, "... the chain goes on: trace a name from here");
            return;
        }
        std::vector<const Link*> in_time;
        for (const Link& link : links_.from(id)) {
            if (link.importance != LinkImportance::none || links_.exists(link.name)) {
                in_time.push_back(&link);
            }
        }
        std::ranges::stable_sort(in_time, {}, &Link::delay);
        for (const Link* link : in_time) {
            add_target(*link, link->name, labels_.activator_after(*link, activator), activator, depth);
        }
    }

    void add_target(const Link& link, NameId id, TracedActivator activator, TracedActivator before,
                    std::size_t depth) {
        if (lines_left_ < 0) {
            return;
        }
        const Name& name = links_.name(id);
        const bool is_many = name.bearers.size() + name.matches.size() > 1;
        if (is_many && !open(links_.node_of_name(id))) {
            add_line(depth,
                     fmt::format("-> {}  {} (see above)", quote(links_.text(id)), step(link, activator)));
            return;
        }
        if (name.bearers.empty()) {
            const bool explains = links_.text(id) == "!activator" &&
                                  before.kind != TracedActivator::Kind::unset && link.kind != LinkKind::fires;
            add_line(depth, fmt::format("-> {}{}  {}", labels_.bare_name(id),
                                        explains ? " (" + before.words() + ")" : "", step(link, activator)));
        }
        for (const EntityId bearer : name.bearers) {
            const bool follows = link.kind == LinkKind::fires && !links_.from(bearer).empty();
            const bool is_new = follows && open(bearer);
            add_line(depth, fmt::format("-> {}  {}{}", labels_.entity(bearer), step(link, activator),
                                        follows && !is_new ? " (see above)" : ""));
            if (is_new) {
                add_effects(bearer, activator, depth + 1);
            }
        }
        for (const NameId match : name.matches) {
            add_target(link, match, activator, before, depth + 1);
        }
    }

    const Links& links_;
    const TraceLabels& labels_;
    std::int64_t& lines_left_;
    std::vector<bool> opened_;
    std::string text_;
};

} // namespace

std::vector<std::uint32_t> find_trace_roots(const Links& links, std::string_view query) {
    std::vector<std::uint32_t> roots;
    for (NameId id = 0; id < links.names().size(); ++id) {
        if (links.text(id) == query) {
            return {links.node_of_name(id)};
        }
    }
    for (const EntityId id : links.entities().of_class(query)) {
        roots.push_back(links.name_of(id) == no_name ? id : links.node_of_name(links.name_of(id)));
    }
    std::ranges::sort(roots);
    roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
    return roots;
}

std::string trace_tree(const Links& links, const std::vector<std::uint32_t>& roots) {
    const TraceLabels labels(links);
    constexpr std::size_t most_roots = 64;
    std::int64_t lines_left = most_lines;
    std::string text;
    for (const std::uint32_t& root : std::span(roots).first(std::min(roots.size(), most_roots))) {
        const bool is_entity = root < links.entities().size();
        const std::span<const EntityId> entities =
            is_entity ? std::span(&root, 1) : links.name(root - links.entities().size()).bearers;
        text += text.empty() ? "" : "\n";
        for (const EntityId id : entities) {
            text += printable(labels.entity(id)) + "\n";
        }
        if (entities.empty()) {
            text += printable(labels.bare_name(root - links.entities().size())) + "\n";
        }
        // Half of what is left is kept for the effects.
        const std::int64_t kept = lines_left / 2;
        lines_left -= kept;
        const std::string causes = TraceTree(links, labels, lines_left).causes(root);
        const bool causes_are_cut = lines_left < 0;
        lines_left = std::max<std::int64_t>(lines_left, 0) + kept;
        const std::string effects = TraceTree(links, labels, lines_left).effects(entities);
        text +=
            fmt::format("Fired or named by:\n{}Fires or names:\n{}", causes.empty() ? "  nothing\n" : causes,
                        effects.empty() ? "  nothing\n" : effects);
        if (causes_are_cut || lines_left < 2) {
            return text + fmt::format("\n... this was cut short, since a trace shows at most {} lines\n",
                                      most_lines);
        }
    }
    return roots.size() > most_roots
               ? text + fmt::format("\n... and {} more: trace one by its name\n", roots.size() - most_roots)
               : text;
}

} // namespace maplint
