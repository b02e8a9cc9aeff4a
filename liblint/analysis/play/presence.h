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
    /// The search that the play has made. Null where walls do not count.
    const Search* played() const;
    /// The same, once players have flown and all that is in doubt has come about. Null where that fails.
    Search* widest();
    bool is_in_sight(const Bounds& box);

    const MapFacts& facts_;
    const Level& level_;
    bool heeds_walls_;
    const Search* without_walls_ = nullptr; ///< Null where players meet everything.
    bool has_widened_ = false;
    std::optional<Search> widest_;
    bool has_looked_ = false;
    std::optional<Air> sight_;
};

} // namespace maplint
