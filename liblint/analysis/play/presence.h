#pragma once

#include "liblint/analysis/map_facts.h"
#include "libplay/search/air.h"
#include "libplay/search/search.h"

#include <optional>

namespace maplint {

/// What players can ever meet of a map, however they play it. In doubt, they meet everything. The searches
/// that a check makes anyway settle nearly every entity, so a wider one is made only for one that they do
/// not.
class Presence {
public:
    /// Without `heeds_walls`, only the links between entities count, which is much faster.
    Presence(const MapFacts& facts, bool heeds_walls);

    bool may_act(EntityId id);
    /// Or be heard, or touched.
    bool may_be_seen(EntityId id);

private:
    // Each search is null where it tells nothing.
    const Search* without_walls() const;
    const Search* played() const;
    /// The played one, once players have flown and all that is in doubt has come about.
    Search* widest();
    bool is_in_sight(const Bounds& box);

    const MapFacts& facts_;
    const Level& level_;
    bool heeds_walls_;
    bool is_known_whole_; ///< No part of the map, of its cfg or of its scripts is missing.
    bool has_widened_ = false;
    std::optional<Search> widest_;
    bool has_looked_ = false;
    std::optional<Air> sight_;
};

} // namespace maplint
