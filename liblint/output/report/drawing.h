#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

struct Drawing {
    std::string figures; ///< A top view and a side view, with inline SVG.
    std::string legend;  ///< An item for each kind of thing that they show.
};

Drawing draw_views(const MapFacts& facts);

} // namespace maplint
