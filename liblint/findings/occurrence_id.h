#pragma once

#include "liblint/findings/fault_site.h"
#include "liblint/findings/rule.h"

#include <array>
#include <compare>

namespace maplint {

/// What a baseline knows an occurrence by: the same in a .map and its .bsp, and after other edits.
struct OccurrenceId {
    using Point = std::array<std::int64_t, 3>;

    std::string rule;
    std::string subject;
    std::string classname;
    std::string targetname;
    std::string key;
    std::string file;              ///< The name of the side file or script, where there is no entity.
    std::optional<Point> position; ///< Of an entity without a name. An .ent has none for a brush entity.

    friend auto operator<=>(const OccurrenceId&, const OccurrenceId&) = default;
};

OccurrenceId id_of(const Rule& rule, const FaultSite& site, std::string_view map_path);

/// None for a point that is not finite.
std::optional<OccurrenceId::Point> rounded(Vec3 point);
/// "0 0 -128"
std::string show(const OccurrenceId::Point& point);

} // namespace maplint
