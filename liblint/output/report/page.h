#pragma once

#include "liblint/analysis/play/tour.h"
#include "liblint/findings/finding.h"
#include "liblint/findings/outcome.h"

namespace maplint {

/// One HTML page that needs no other file. Without `wants_notes`, the notes are folded away.
std::string report_page(const MapFacts& facts, const Outcome& outcome, bool wants_notes = true);

/// The custom files that a map needs, or that its .res lists.
struct FilesTable {
    std::string counts; ///< "12 files, 2 missing"
    std::string totals;
    std::string rows;
};

FilesTable files_table(const MapFacts& facts);

/// A card for each finding, with all its places and all that its message lists.
std::string findings_list(const std::vector<Finding>& findings, bool wants_notes);

/// A card with the steps of the route as its places.
std::string route_card(const MapFacts& facts, const Tour& tour);
/// Cards for the game's limits, and for the places with the most in view.
std::string budget_cards(const MapFacts& facts);

/// By the first bytes of a file.
inline bool is_report_page(std::string_view start) {
    return contains(start, R"(<meta name="generator" content="maplint )");
}

} // namespace maplint
