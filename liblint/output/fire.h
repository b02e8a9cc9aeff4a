#pragma once

#include "liblint/output/console.h"
#include "libplay/run/run.h"

namespace maplint {

/// A run in which a player has joined, fired a name, and then stood still.
struct FiredRun {
    /// Throws DamagedTree.
    FiredRun(const Level& level, std::string_view name, double seconds);

    static constexpr double fire_time = 5;

    Run run;
    std::size_t first_happening = 0; ///< The first ones after the firing.
    std::size_t first_fired = 0;
};

/// What would have happened in `unfired` too is left out.
std::string fire_text(const FiredRun& fired, const FiredRun& unfired);
void write_fire_json(const FiredRun& fired, Console& console);

} // namespace maplint
