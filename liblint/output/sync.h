#pragma once

#include "liblint/jobs/sync/sync.h"
#include "liblint/output/console.h"

namespace maplint {

void write_sync_result(std::string_view map, const SyncResult& result, Console& console);
std::string sync_summary(const SyncCounts& counts, bool only_check);

} // namespace maplint
