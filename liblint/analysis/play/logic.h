#pragma once

#include "liblint/analysis/play/journal.h"

#include <deque>
#include <unordered_map>
#include <utility>
#include <vector>

namespace maplint {

/// Runs a map's entities, hopefully: whatever may be fired is fired, and nothing is ever shut again.
class Logic {
public:
    /// It begins with what starts with the map.
    explicit Logic(const Parts& parts);

    Progress& progress() { return progress_; }
    const Progress& progress() const { return progress_; }
    const Fate& fate(EntityId id) const { return progress_.fates[id]; }
    bool is_locked(EntityId id) const;

    /// Players then keep their hands off all others.
    void allow_only(std::vector<bool> allowed) { allowed_ = std::move(allowed); }
    bool allows(EntityId id) const { return allowed_.empty() || allowed_[id]; }

    /// A player has got at the entity. What follows waits for run().
    void meet(EntityId id, Action action, EventId cause);
    /// Something other than a player has set it off, or killed it.
    void set_off(EntityId id, EventId cause);
    /// It acts, whatever it waits for, and is out of the way.
    void force(EntityId id, EventId cause);
    /// Lets all that a script knows by name, and all that may act unseen, do so.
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
        Action action = Action::none;
        bool is_started = false;
        bool is_forced = false;
        bool is_unlocked = false;
        bool is_queued = false;
        std::uint32_t kills = 0;
        std::uint32_t updates = 0;
    };
    /// One entity that has fired a counter or a gate.
    struct Feed {
        EntityId from = 0;
        EventId event = no_event;
    };

    void start(EntityId id, EventId cause);
    void queue(EntityId id);
    void update(EntityId id);
    std::uint32_t times_fired(EntityId id) const;
    bool gate_is_open(EntityId id) const;
    void begin_to_act(EntityId id);
    void open(EntityId id, EventId cause);
    void send_all(EntityId id, bool after_a_kill, std::uint32_t times, EventId cause);
    void receive(EntityId id, EntityId from, std::uint32_t times, EventId cause);
    void change(EntityId id, EntityId changer, EventId cause);

    const Parts* parts_;
    Progress progress_;
    std::vector<Inner> inner_;
    std::vector<bool> allowed_;
    std::unordered_map<EntityId, std::vector<Feed>> feeds_;
    std::deque<EntityId> queue_;
    std::vector<EntityId> newly_acted_;
    std::size_t steps_ = 0;
};

} // namespace maplint
