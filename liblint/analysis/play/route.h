#pragma once

#include "liblint/analysis/play/play.h"
#include "libplay/walk/walk.h"

namespace maplint {

struct RoutePoint {
    Vec3 feet;
    Gait by = Gait::spawn;
    std::size_t step = 0; ///< The one that it leads to.
    const Team* team = nullptr;
};

/// The way through a map: the walk's where that gets to the end, and otherwise the hopeful search's.
struct Route {
    bool is_shown = false;
    bool has_help = false; ///< Of a second player.
    bool may_have_detours = false;
    std::vector<RouteStep> steps;
    std::vector<RoutePoint> path;      ///< As far as the walk got.
    std::optional<Walk::End> walk_end; ///< None where no walk was tried.
    std::string_view next_map;
};

std::string_view name_of(Gait gait);

Route find_route(const MapFacts& facts);
std::vector<Walk> find_walks(const MapFacts& facts);
/// The exits that lead where the search's way does, and its steps.
Destination destination_of(const Search& search);
/// Null where no player can be walked.
const Space* space_to_walk_in(const MapFacts& facts);
/// What the exit depends on in the hopeful search, in an order that works. Nothing past a limit.
std::vector<RouteStep> hoped_steps(const Play& play);

/// The steps of a walk that got to its end, each with the deed that it is.
std::vector<std::pair<RouteStep, const Deed*>> steps_of(const Level& level, const Walk& walk);

} // namespace maplint
