#pragma once

#include "libplay/map/built_names.h"

#include <map>

namespace maplint {

using NameId = std::uint32_t;
using LinkId = std::uint32_t;
constexpr NameId no_name = ~NameId{0};

struct Link {
    EntityId from = 0;
    NameId name = 0;
    const Pair* pair = nullptr;
    LinkKind kind = LinkKind::fires;
    LinkImportance importance = LinkImportance::ordinary;
    bool may_fire = false;
    UseType use = UseType::toggle;
    double delay = 0;
    bool is_ignored = false; ///< Its class fires the key only with another flag, or never.
    bool touches = false;    ///< It makes a player touch the entity, in place of firing it.
};

/// Links lead to names, not to entities, so that many namesakes cost no more than one.
struct Name {
    std::vector<EntityId> bearers;
    std::vector<LinkId> links;
    std::vector<NameId> matches;            ///< For a wildcard, the names that it stands for.
    std::vector<NameId> wildcards;          ///< Those that stand for this name.
    const Entity* maker = nullptr;          ///< Gives the name to something while the map runs.
    const Entity* removed_bearer = nullptr; ///< The game removes it as it spawns.
    const NameBuilder* builder = nullptr;   ///< Set only where nothing else accounts for the name.
    bool in_script = false;                 ///< A script has it as a string, or in a file that it reads.
    bool in_unknown_key = false;            ///< A class that we know nothing of has it as a value.
    bool is_open_to_a_script = false;       ///< For either cause, or since a script may build it.
    bool is_pronoun = false;                ///< !activator or !caller.
};

/// Who names whom in one map.
class Links {
public:
    explicit Links(const MapEntities& entities);

    const MapEntities& entities() const { return entities_; }
    const std::vector<Link>& all() const { return links_; }
    std::span<const Link> from(EntityId id) const {
        return std::span(links_).subspan(first_link_[id], first_link_[id + 1] - first_link_[id]);
    }

    const ViewMap<Name>& names() const { return names_; }
    const Name& name(NameId id) const { return names_.at(id); }
    std::string_view text(NameId id) const { return names_.key_at(id); }
    NameId name_of(EntityId id) const { return name_of_[id]; }
    /// Whether something bears the name, or can come to.
    bool exists(NameId id) const;
    /// The names that something bears, or can come to.
    std::vector<std::string_view> existing_names() const;
    /// What makes names of which no part is known.
    const NameBuilder* blind_builder() const { return built_names_.blind_builder(); }

    /// Calls `visit` with the entity's name and each wildcard for it.
    template <class Visit>
    void for_each_name_of(EntityId id, Visit visit) const {
        if (name_of_[id] != no_name) {
            visit(name_of_[id]);
            std::ranges::for_each(name(name_of_[id]).wildcards, visit);
        }
    }

    // For walks, entities and names are the nodes of one graph: entities first.
    std::uint32_t node_count() const { return entities_.size() + static_cast<std::uint32_t>(names_.size()); }
    std::uint32_t node_of_name(NameId id) const { return entities_.size() + id; }
    /// Calls `visit(next)` for each node that firing `node` reaches over links that `follows` accepts.
    template <class Follows, class Visit>
    void for_each_next(std::uint32_t node, Follows follows, Visit visit) const {
        if (node < entities_.size()) {
            for (const Link& link : from(node)) {
                if (follows(link)) {
                    visit(node_of_name(link.name));
                }
            }
            return;
        }
        const Name& named = name(node - entities_.size());
        std::ranges::for_each(named.bearers, visit);
        for (const NameId match : named.matches) {
            visit(node_of_name(match));
        }
    }
    /// Marks each node that can be reached from `starts`.
    template <class Follows>
    std::vector<bool> reach(std::vector<std::uint32_t> starts, Follows follows) const {
        std::vector<bool> reached(node_count());
        while (!starts.empty()) {
            const std::uint32_t node = starts.back();
            starts.pop_back();
            if (!reached[node]) {
                reached[node] = true;
                for_each_next(node, follows, [&](std::uint32_t next) { starts.push_back(next); });
            }
        }
        return reached;
    }

private:
    NameId intern(std::string_view name) { return names_.insert(name).first; }
    void add_link(EntityId id, const Pair& pair, std::string_view name, const LinkKey& meaning);
    void add_keyed_links(EntityId id);
    void add_own_links(EntityId id);
    void add_manager_links(EntityId id);
    void add_created_links(EntityId id);
    void add_changed_values(EntityId id);
    void note_mentions();
    void match_wildcards();
    void match_builders();

    const MapEntities& entities_;
    std::vector<Link> links_;
    std::vector<std::size_t> first_link_;
    ViewMap<Name> names_;
    std::vector<NameId> name_of_;
    BuiltNames built_names_;
    std::map<const OwnNames*, ViewSet> borne_own_names_; ///< Those of each row that the map has.
};

} // namespace maplint
