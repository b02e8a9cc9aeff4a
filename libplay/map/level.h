#pragma once

#include "libplay/map/links.h"
#include "libplay/map/possible_changes.h"

#include <set>

// libplay is a map that runs. It is given entities, hulls, settings and what scripts may touch, and knows no
// file, finding or wording. A Level is what never changes: who names whom, and who locks whom. A Run plays it
// exactly, and the Search over-approximates all that could follow from a state of a run.
namespace maplint {

/// The server's settings for a map, by their names in lower case.
using Settings = std::map<std::string, std::string_view, std::less<>>;

class Level {
public:
    /// Without a `bsp`, a brush entity fills its box.
    Level(const Links& links, Settings settings, const BspFile* bsp = nullptr);

    const Links& links() const { return links_; }
    const MapEntities& entities() const { return links_.entities(); }
    const ScriptReach& scripts() const { return entities().scripts(); }
    const PlayTable& table() const { return entities().game().play; }
    /// Throws DamagedTree.
    const Hulls* hulls() const;
    const Profile& operator[](EntityId id) const { return *wiring_[id].profile; }
    EntityId size() const { return entities().size(); }

    const Settings& settings() const { return settings_; }
    double setting(std::string_view name, double otherwise) const;
    bool has_any_setting(const Names& names) const;
    /// Otherwise only what is usual is known of its classes.
    bool has_valves_code() const {
        return entities().game().has.known_classes && !entities().game().has.extended_entities;
    }
    /// Whether something may happen that nothing in the map shows: a script moves a player, or the map before
    /// fires a name.
    bool has_hidden_ways() const;
    bool script_moves_things() const;
    bool has_survival_mode() const;
    /// Whether an earlier map may have set the global state.
    bool may_inherit(std::string_view global) const;

    const std::vector<EntityId>& exits() const { return exits_; }
    /// Without those that lead back to the map before.
    const std::vector<EntityId>& onward_exits() const { return onward_exits_; }
    /// Those of the onward exits that lead where this one does.
    std::vector<EntityId> exits_like(EntityId exit) const;
    bool is_exit(EntityId id) const { return std::ranges::binary_search(exits_, id); }
    /// Those of the class that the game uses in this map, on or off.
    const std::vector<EntityId>& spawn_points() const { return spawn_points_; }
    /// The multisource that locks it, or `no_entity`.
    EntityId master_of(EntityId id) const { return wiring_[id].master; }
    /// Those that a multisource waits for, in the order of its slots.
    std::span<const EntityId> inputs_of(EntityId id) const { return wiring_[id].inputs; }
    /// With the triggers that a monster or a pushable of this map may get to.
    Unseen unseen_of(EntityId id) const { return wiring_[id].unseen; }
    /// Whether the map has nothing that could be its `leader`.
    bool lacks_leader(EntityId id) const { return wiring_[id].lacks_leader; }
    bool is_open_to_a_script(EntityId id) const {
        return links_.name_of(id) != no_name && links_.name(links_.name_of(id)).is_open_to_a_script;
    }
    const PossibleChanges& changes_of(EntityId id) const {
        return changes_.get([this] { return find_possible_changes(*this); })[id];
    }
    /// What the map has surely done by the time that a player can join.
    const RunState& start() const;

    /// Whether it fires, removes or sends on what the link names, when the link's entity acts.
    bool is_live(const Link& link) const;
    /// Whether the link waits until a player has got at the monster.
    bool waits_for_a_kill(const Link& link) const;
    /// The live links that lead to the entity.
    std::vector<const Link*> callers(EntityId id) const;
    bool has_caller(EntityId id) const;
    /// Only firing sets it off, and nothing does that.
    bool is_orphan(EntityId id) const;

    /// Calls `visit` with each entity that the name stands for.
    template <class Visit>
    void for_each_bearer(NameId name, Visit visit) const {
        std::ranges::for_each(links_.name(name).bearers, visit);
        for (const NameId match : links_.name(name).matches) {
            std::ranges::for_each(links_.name(match).bearers, visit);
        }
    }

    /// A copy of a text that a run has made. It lasts as long as this does.
    std::string_view keep(std::string_view text) const { return *kept_.emplace(text).first; }

private:
    struct Wiring {
        const Profile* profile = nullptr;
        EntityId master = no_entity;
        std::vector<EntityId> inputs;
        Unseen unseen = Unseen::never;
        bool lacks_leader = false;
    };

    void add_locks(EntityId id);
    void find_touchers();
    /// Empty for an exit that names none.
    std::string_view map_of(EntityId exit) const;
    void find_exits();
    /// Whether only the death of a friendly monster sets it off.
    bool follows_a_lost_ally(EntityId id) const;
    void find_spawn_points();
    void find_onward_exits();

    const Links& links_;
    Settings settings_;
    const BspFile* bsp_;
    std::vector<Wiring> wiring_;
    std::vector<bool> is_called_; ///< For each name.
    std::vector<EntityId> exits_;
    std::vector<EntityId> onward_exits_;
    std::vector<EntityId> spawn_points_;
    ViewSet own_globals_;
    Once<Hulls> hulls_;
    Once<std::vector<PossibleChanges>> changes_;
    Once<RunState> start_;
    mutable std::set<std::string, std::less<>> kept_;
};

/// Its brushes, or its origin.
Bounds box_of(const Entity& entity);
/// Its origin, or the middle of its brushes.
Vec3 place_of(const Entity& entity);

} // namespace maplint
