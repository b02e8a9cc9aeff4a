#pragma once

#include "liblint/jobs/sync/prepare.h"

namespace maplint {

/// The text that the map's .res should have. Every byte that need not change is kept.
std::string updated_res(const Plan& plan, bool prune, SyncResult& result);

} // namespace maplint
