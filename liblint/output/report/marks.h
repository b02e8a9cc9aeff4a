#pragma once

#include "liblint/analysis/map_facts.h"
#include "liblint/output/report/view.h"

#include <set>

namespace maplint {

/// A kind of thing in the picture. The style is a class in report.css.
struct MarkKind {
    std::string_view style;
    std::string_view words;
};

/// SVG for the catches, spawn points and trigger_hurts, with their labels. Adds each kind that it draws.
std::string draw_marks(const MapFacts& facts, const View& view, const Bounds& frame,
                       std::set<const MarkKind*>& drawn);

} // namespace maplint
