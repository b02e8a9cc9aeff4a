#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/findings/finding.h"
#include "liblint/findings/outcome.h"

namespace maplint {

/// One HTML page that needs no other file.
std::string report_page(const MapFacts& facts, const Outcome& outcome);

struct Drawing {
    std::string figures; ///< A top view and a side view, with inline SVG.
    std::string legend;  ///< An item for each kind of thing that they show.
};

Drawing draw_views(const MapFacts& facts);

/// The custom files that a map needs, or that its .res lists.
struct FilesTable {
    std::string counts; ///< "12 files, 2 missing"
    std::string totals;
    std::string rows;
};

FilesTable files_table(const MapFacts& facts);

/// A card for each finding, with all its places and all that its message lists.
std::string findings_list(const std::vector<Finding>& findings);

/// The same kind of card, with the steps of the route as its places. Empty when there are none.
std::string route_card(const MapFacts& facts);

/// By the first bytes of a file.
inline bool is_report_page(std::string_view start) {
    return contains(start, R"(<meta name="generator" content="maplint )");
}

} // namespace maplint
