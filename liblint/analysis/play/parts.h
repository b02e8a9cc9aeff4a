#pragma once

#include "liblint/analysis/links/links.h"
#include "liblint/analysis/map_facts.h"

#include <cstdint>
#include <vector>

namespace maplint {

constexpr EntityId no_entity = ~EntityId{0};
/// Any number of times.
constexpr std::uint32_t endless = 1U << 20;

/// The part that one entity has in playing its map.
struct Part {
    const PlayClass* row = nullptr; ///< Never null.
    Action action = Action::none;   ///< What sets it off, or for a monster what fires its trigger target.
    PlayEffect effect = PlayEffect::none;
    bool can_be_shot = false;
    bool starts = false;
    bool waits_to_be_on = false;
    bool acts_unseen = false;
    bool may_act_unseen = false;
    bool is_unknown = false; ///< Its class is a script's, or one that we know nothing of.
    bool opens = false;      ///< It stops being in the way when it acts.
    std::uint32_t most_times = endless;
    std::uint32_t goal = 0; ///< For a counter, how often it must be fired.
    EntityId master = no_entity;
    bool is_gate = false;         ///< A multisource.
    std::vector<EntityId> inputs; ///< Those that a gate waits for.

    bool is_creature() const { return !row->condition_key.empty(); }
};

/// The entities of a map, as players and other entities can set them off.
class Parts {
public:
    explicit Parts(const MapFacts& facts);

    const MapFacts& facts() const { return facts_; }
    const Links& links() const { return links_; }
    const MapEntities& entities() const { return links_.entities(); }
    const PlayTable& table() const { return facts_.game().play; }
    const Part& operator[](EntityId id) const { return parts_[id]; }
    EntityId size() const { return entities().size(); }
    const std::vector<EntityId>& exits() const { return exits_; }
    const std::string& script_doubt() const { return script_doubt_; }
    /// Whether something may happen that nothing in the map shows: a script moves a player, or the map before
    /// fires a name.
    bool has_hidden_ways() const;
    bool script_moves_things() const;
    bool has_survival_mode() const;
    /// The number that the cfg gives to a setting.
    double setting(std::string_view name, double otherwise) const;
    bool has_any_setting(const Names& names) const;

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

private:
    Part part_of(EntityId id, const PlayClass* row) const;
    void add_locks(EntityId id);

    const MapFacts& facts_;
    const Links& links_;
    std::vector<Part> parts_;
    std::vector<bool> is_called_; ///< For each name.
    std::vector<EntityId> exits_;
    std::string script_doubt_;
};

/// Words for a script that may end the map, or may do anything. Empty when there is none.
std::string find_script_doubt(const MapFacts& facts);

/// Its brushes, or its origin.
Bounds box_of(const Entity& entity);
/// Its origin, or the middle of its brushes.
Vec3 place_of(const Entity& entity);
/// `func_button "left" at 412 252 60`
std::string describe_with_place(const Entity& entity);

} // namespace maplint
