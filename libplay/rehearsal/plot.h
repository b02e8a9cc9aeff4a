#pragma once

#include "libplay/search/search.h"
#include "libplay/walk/influence.h"

namespace maplint {

/// Something that the hopeful search lets a player do.
struct Cue {
    EntityId entity = no_entity;
    Action action = Action::none;
    EventId event = Journal::map_start;
    std::optional<Vec3> origin; ///< Of a standing player who does it.
    bool is_needed = false;     ///< By the search's way to its exit.
    bool is_mischief = false;   ///< It breaks a floor of the way, or may lose the game. So it is only tried.
    bool has_a_twin = false;    ///< The next is a trigger in the same place, and is touched with it.
};

/// All that matters of what players can do, in the order of one who hurries: they go as far as they can,
/// through each trigger, before they use or fight anything. Without a terrain, the nearest comes first.
std::vector<Cue> plot_of(const Search& search, const Influence& influence);

/// Whether it is a bridge or a hatch, and no crate.
bool spans_a_drop(const Terrain& terrain, EntityId id);
/// For each event, whether the search's way to its exit needs it. None is without an exit.
std::vector<bool> needed_events_of(const Search& search);
/// For each entity, whether that way needs it to act, or goes over or through it.
std::vector<bool> needed_entities_of(const Search& search);

} // namespace maplint
