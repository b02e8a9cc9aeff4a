#pragma once

#include "libplay/search/journal.h"

#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

namespace maplint {

/// Whether it may be out of the place where it starts.
bool has_left(const Profile& profile, const EntityState& state);

/// The least fixed point of what may be fired, and how often. It is monotone: whatever may act does, and
/// nothing is ever shut again, so it holds all that any run from its first state can do.
class Propagation {
public:
    /// It begins with what goes on by itself in that state.
    Propagation(const Level& level, const RunState& state);
    /// Nothing has begun, and no master or counter holds anything up.
    explicit Propagation(const Level& level);

    Progress& progress() { return progress_; }
    const Progress& progress() const { return progress_; }
    const Milestones& milestones(EntityId id) const { return progress_.milestones[id]; }
    const std::vector<PossibleChanges>& changes() const { return changes_; }
    bool is_locked(EntityId id) const;
    /// In the first state.
    bool is_removed(EntityId id) const { return inner_[id].is_removed; }
    /// When it first acts after that state.
    EventId begun(EntityId id) const { return inner_[id].begun; }
    /// Whether the global state that it needs, if any, may be on.
    bool has_its_global(EntityId id) const;

    /// Players then keep their hands off all others.
    void allow_only(std::vector<bool> allowed) { allowed_ = std::move(allowed); }
    bool allows(EntityId id) const {
        return (allowed_.empty() || allowed_[id]) && (!is_removed(id) || inner_[id].owed > 0);
    }

    /// A player has got at the entity. What follows waits for run().
    void meet(EntityId id, Action action, EventId cause);
    /// Something other than a player has set it off, or killed it.
    void set_off(EntityId id, EventId cause);
    /// Its name is fired any number of times, from outside the map.
    void fire(EntityId id, UseType use);
    /// It acts, whatever it waits for, and is out of the way.
    void force(EntityId id, EventId cause);
    void unveil(EntityId id, EventId cause);
    /// Its master does not count.
    void unlock(EntityId id);
    /// Lets all that a script knows by name, and all that often acts unseen, do so.
    void start_the_unseen();
    /// Until nothing changes. Throws TooLarge.
    void run();
    /// Those that have first acted, or been fired on, since the last call.
    std::vector<EntityId> take_newly_acted() { return std::exchange(newly_acted_, {}); }
    /// For a spawn point: when it was first switched on.
    EventId switched_on(EntityId id) const { return inner_[id].switched_on; }

private:
    struct Inner {
        EventId stimulus = no_event; ///< The first thing that set it off.
        EventId switched_on = no_event;
        EventId begun = no_event; ///< When it first acts in the search.
        Action action = Action::none;
        bool is_started = false;
        bool is_forced = false;
        bool is_unlocked = false;
        bool is_removed = false;
        bool is_off = false; ///< In the first state, as are the next two.
        bool is_spent = false;
        bool is_stranded = false;
        std::optional<UseType> idle_use; ///< Until it has had another.
        bool is_on_a_path = false;
        bool is_queued = false;
        std::uint32_t counted = 0; ///< By a counter, before the first state.
        std::uint32_t owed = 0;    ///< How often it will act for what it has had by then.
        std::uint32_t kills = 0;
        std::uint32_t updates = 0;
    };
    /// One entity that has fired a counter or a gate.
    struct Feed {
        EntityId from = 0;
        EventId event = no_event;
    };

    void resume(EntityId id, const RunState& run, std::uint32_t tasks);
    void resume_place(EntityId id, const EntityState& state, bool is_veiled);
    void resume_gate(EntityId id, const RunState& state);
    void start(EntityId id, EventId cause);
    void queue(EntityId id);
    void update(EntityId id);
    std::uint32_t times_fired(EntityId id) const;
    bool has_all_inputs(EntityId id) const;
    void begin_to_act(EntityId id);
    void affect_others(EntityId id, EventId cause);
    void open(EntityId id, EventId cause);
    void remove(EntityId id, EventId cause);
    /// A catch has no line once what it watches is gone.
    void free_watchers_of(EntityId id, EventId cause);
    void send(const Link& link, std::uint32_t times, EventId cause);
    void receive(EntityId id, EntityId from, UseType use, std::uint32_t times, EventId cause);
    void hand_on_target(EntityId changed, EntityId changer, EventId cause);
    void spend(std::size_t steps);
    void follow_path(EntityId stop, EventId cause);
    void change(EntityId id, EntityId changer, EventId cause);

    const Level* level_;
    bool heeds_locks_ = false;
    Progress progress_;
    std::vector<Inner> inner_;
    std::vector<PossibleChanges> changes_;
    std::vector<bool> allowed_;
    std::unordered_map<EntityId, std::vector<Feed>> feeds_;
    std::unordered_map<std::string_view, EventId> globals_on_;
    std::deque<EntityId> queue_;
    std::vector<EntityId> newly_acted_;
    std::size_t steps_ = 0;
};

} // namespace maplint
