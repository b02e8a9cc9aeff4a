#pragma once

#include "liblint/release/sync.h"

namespace maplint {

/// Gives the map a map_script line for each placed class that needs one, and returns the map as it then is.
/// Null when the cfg stays as it is.
std::unique_ptr<MapFacts> add_map_scripts(const MapFacts& facts, const MapFile& file,
                                          std::string_view chosen_script, SyncPlan& plan);

} // namespace maplint
