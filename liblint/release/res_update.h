#pragma once

#include "liblint/release/sync.h"

namespace maplint {

/// The text that the map's .res should have. Every byte that need not change is kept.
std::string updated_res(const Plan& plan, bool prune, SyncResult& result);

} // namespace maplint
