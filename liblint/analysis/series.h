#pragma once

#include "liblint/analysis/map_facts.h"

#include <map>

namespace maplint {

/// By their names in lower case.
using Series = std::map<std::string, const MapTies*, std::less<>>;

/// Whether the names start with the same letters, as ship1 and ship_end do.
bool have_one_stem(std::string_view one, std::string_view other);

/// The other compiled maps beside this one whose names start with the same letters, and those that it leads
/// to.
Series find_series(const MapFacts& facts);

} // namespace maplint
