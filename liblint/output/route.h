#pragma once

#include "liblint/analysis/play/route.h"
#include "liblint/output/console.h"

#include <string>
#include <vector>

namespace maplint {

/// One line of a route, for one step or for several of a kind.
struct RouteLine {
    std::string doing;
    std::string result;
    std::span<const RouteStep> steps; ///< With the ride that follows them, if the line has it.
};

/// In lower case, with no full stop.
std::string route_headline(const MapFacts& facts);
std::vector<RouteLine> route_lines(const MapEntities& entities, std::span<const RouteStep> steps);
std::string route_text(const MapFacts& facts);
/// One map's entry, for write_routes_json().
std::string route_json(const MapFacts& facts);
void write_routes_json(const std::vector<std::string>& maps, Console& console);

} // namespace maplint
