#pragma once

#include "libbsp/cell_tree.h"
#include "libplay/map/level.h"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <vector>

namespace maplint {

using EventId = std::uint32_t;
constexpr EventId no_event = ~EventId{0};

/// Something that can come about while a map is played.
struct Event {
    enum class Kind : std::uint8_t {
        other,
        action,    ///< A player does something to the entity.
        effect,    ///< The entity acts, or is removed.
        pass,      ///< A player goes through where the entity stood.
        pass_veil, ///< The same, where it may come to stand.
        stand,     ///< A player stands on it, where it starts.
        script,
        forced, ///< It does not come about. A search asks what would follow if it did.
    };

    Kind kind = Kind::other;
    EntityId entity = no_entity;
    Action action = Action::none;
    std::uint32_t first_cause = 0;
    std::uint32_t cause_count = 0;
};

/// Why each event can come about. Causes come before what they cause.
class Journal {
public:
    static constexpr EventId map_start = 0;

    const Event& operator[](EventId id) const { return events_[id]; }
    EventId size() const { return static_cast<EventId>(events_.size()); }
    std::span<const EventId> causes_of(EventId id) const {
        return std::span(causes_).subspan(events_[id].first_cause, events_[id].cause_count);
    }

    /// Causes that are `no_event` are left out.
    EventId add(Event event, std::span<const EventId> causes) {
        event.first_cause = static_cast<std::uint32_t>(causes_.size());
        std::ranges::copy_if(causes, std::back_inserter(causes_),
                             [](EventId cause) { return cause != no_event; });
        event.cause_count = static_cast<std::uint32_t>(causes_.size()) - event.first_cause;
        events_.push_back(event);
        return size() - 1;
    }
    EventId add(const Event& event, std::initializer_list<EventId> causes) {
        return add(event, std::span(causes));
    }

    /// One that needs both.
    EventId join(EventId one, EventId other) {
        const auto [earlier, later] = std::minmax(one, other);
        const std::span<const EventId> known = causes_of(later);
        const bool has_it =
            earlier == later || earlier == map_start || std::ranges::find(known, earlier) != known.end();
        return has_it ? later : add({}, {earlier, later});
    }

    /// For each event up to `last`, whether that one depends on it. It depends on itself.
    std::vector<bool> needed_by(EventId last) const {
        std::vector<bool> needed(events_.size());
        needed[last] = true;
        for (EventId id = last; id > map_start; --id) {
            for (const EventId cause : needed[id] ? causes_of(id) : std::span<const EventId>{}) {
                needed[cause] = true;
            }
        }
        return needed;
    }

private:
    std::vector<Event> events_{Event{}};
    std::vector<EventId> causes_;
};

/// For one entity, the first event from which each fact may hold.
struct Milestones {
    EventId met = no_event;      ///< A player has got at it.
    EventId acted = no_event;    ///< Also before the state that the search starts from.
    EventId runs = no_event;     ///< It may be moving, and so be anywhere on its way.
    EventId open = no_event;     ///< It is out of the way; or a master no longer locks.
    EventId unveiled = no_event; ///< It is not at its veil.
    bool is_away = false;        ///< In the first state. Nobody stands on it where it starts, until it runs.
    std::uint32_t received = 0;
    std::uint32_t idle = 0; ///< Firings of a use type that does nothing to it, while it has had no other.
    std::uint32_t times = 0;
};

/// How far a play of the map has come.
struct Progress {
    Journal journal;
    std::vector<Milestones> milestones;

    /// From when it lets players into the cells that it covers.
    EventId lets_by(const Cover& cover) const {
        return cover.is_veil ? milestones[cover.owner].unveiled : milestones[cover.owner].open;
    }
};

} // namespace maplint
