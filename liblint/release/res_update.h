#pragma once

#include "liblint/release/sync.h"

namespace maplint {

/// The text that the map's .res should have. Every byte that need not change is kept.
std::string updated_res(const MapFacts& facts, const SyncOptions& options, SyncPlan& plan);

} // namespace maplint
