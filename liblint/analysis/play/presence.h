#pragma once

#include "liblint/analysis/map_facts.h"
#include "libplay/search/air.h"
#include "libplay/search/search.h"

#include <optional>

namespace maplint {

/// What players can ever meet of a map, however they play it. In doubt, they meet everything.
class Presence {
public:
    /// Without `heeds_walls`, only the links between entities count, which is much faster.
    Presence(const MapFacts& facts, bool heeds_walls);

    bool may_act(EntityId id) const;
    /// Or be heard, or touched.
    bool may_be_seen(EntityId id) const;

private:
    const Level& level_;
    std::optional<Search> search_;
    std::optional<Air> air_;
};

} // namespace maplint
