#include "liblint/output/console.h"
#include "liblint/output/trace.h"
#include "liblint/output/trace_labels.h"
#include "libmap/base/wording.h"
#include "libplay/entities/hurt.h"

#include <fmt/core.h>

#include <set>

namespace maplint {
namespace {

/// In a label, a backslash starts an escape and & an HTML entity.
std::string dot_text(std::string_view text) {
    return replace_all(replace_all(replace_all(printable(text), "\\", "\\\\"), "\"", "\\\""), "&", "&amp;");
}

class TraceGraph {
public:
    TraceGraph(const Links& links, const std::vector<std::uint32_t>& roots) : links_(links), labels_(links) {
        const std::vector<bool> fired =
            links.reach(roots, [](const Link& link) { return link.kind == LinkKind::fires; });
        for (const Link& link : links.all()) {
            if (fired[link.from] && (link.importance != LinkImportance::none || links.exists(link.name))) {
                shown_.insert(&link);
            }
        }
        for (const std::uint32_t root : roots) {
            nodes_.insert(drawn_node(root));
            roots_.insert(drawn_node(root));
        }
        add_causes(roots);
    }

    std::string draw() {
        constexpr std::size_t most_links = 20'000;
        if (shown_.size() > most_links) {
            throw std::runtime_error(
                fmt::format("this graph has {} links, and at most {} are drawn; leave out --format dot",
                            shown_.size(), most_links));
        }
        std::string edges;
        for (const Link* link : shown_) {
            const std::uint32_t to = drawn_node(links_.node_of_name(link->name));
            nodes_.insert({link->from, to});
            const std::string activator =
                labels_.activator_after(*link, labels_.activator_of(link->from)).words();
            constexpr std::array styles{"", ", color=firebrick, arrowhead=tee", ", style=dashed",
                                        ", style=dotted"};
            edges += fmt::format("  n{} -> n{} [label=\"{}{}\"{}];\n", link->from, to,
                                 dot_text(labels_.action(*link)),
                                 link->kind == LinkKind::fires ? "\\nactivator: " + dot_text(activator) : "",
                                 styles[static_cast<std::size_t>(link->kind)]);
        }
        for (std::vector<std::uint32_t> pending(nodes_.begin(), nodes_.end()); !pending.empty();) {
            const std::uint32_t node = pending.back();
            pending.pop_back();
            links_.for_each_next(
                node, [](const Link&) { return false; },
                [&](std::uint32_t next) {
                    edges +=
                        fmt::format("  n{} -> n{} [arrowhead=none, color=gray];\n", node, drawn_node(next));
                    if (nodes_.insert(drawn_node(next)).second) {
                        pending.push_back(drawn_node(next));
                    }
                });
        }
        std::string text = "digraph trace {\n  node [shape=box, style=rounded, fontname=Helvetica];\n  edge "
                           "[fontname=Helvetica, fontsize=10];\n";
        for (const std::uint32_t node : nodes_) {
            text += fmt::format("  n{} [{}{}];\n", node, attributes(node),
                                roots_.contains(node) ? ", style=\"rounded,filled\", fillcolor=gold" : "");
        }
        return text + edges + "}\n";
    }

private:
    /// A name with one bearer is drawn as that entity.
    std::uint32_t drawn_node(std::uint32_t node) const {
        const Name* name =
            node < links_.entities().size() ? nullptr : &links_.name(node - links_.entities().size());
        return name != nullptr && name->bearers.size() == 1 && name->matches.empty() ? name->bearers.front()
                                                                                     : node;
    }

    void add_causes(const std::vector<std::uint32_t>& roots) {
        std::vector<std::pair<NameId, bool>> pending;
        for (const std::uint32_t root : roots) {
            if (root >= links_.entities().size()) {
                pending.emplace_back(root - links_.entities().size(), true);
            }
        }
        std::set<NameId> seen;
        for (std::size_t next = 0; next < pending.size(); ++next) {
            const auto [id, is_root] = pending[next];
            if (!seen.insert(id).second) {
                continue;
            }
            for (const NameId wildcard : links_.name(id).wildcards) {
                pending.emplace_back(wildcard, is_root);
            }
            for (const LinkId link_id : links_.name(id).links) {
                const Link& link = links_.all()[link_id];
                if (is_root || link.kind == LinkKind::fires) {
                    shown_.insert(&link);
                    if (link.kind != LinkKind::path && links_.name_of(link.from) != no_name) {
                        pending.emplace_back(links_.name_of(link.from), false);
                    }
                }
            }
        }
    }

    std::string attributes(std::uint32_t node) const {
        if (node < links_.entities().size()) {
            // What a trigger_hurt does to players is too long for the same line.
            const std::string harm = labels_.effect(node);
            return harm.empty() || Hurt(links_.entities()[node]).damage < 0
                       ? fmt::format("label=\"{}\"", dot_text(labels_.entity(node)))
                       : fmt::format(R"(label="{}\n{}")", dot_text(labels_.identity(node)), dot_text(harm));
        }
        const NameId id = node - links_.entities().size();
        return fmt::format(
            "label=\"{}\", shape=ellipse{}",
            dot_text(links_.name(id).bearers.empty() ? labels_.bare_name(id) : quote(links_.text(id))),
            links_.exists(id) ? "" : ", color=red, fontcolor=red");
    }

    const Links& links_;
    TraceLabels labels_;
    std::set<const Link*> shown_;
    std::set<std::uint32_t> nodes_;
    std::set<std::uint32_t> roots_;
};

} // namespace

std::string trace_dot(const Links& links, const std::vector<std::uint32_t>& roots) {
    return TraceGraph(links, roots).draw();
}

} // namespace maplint
