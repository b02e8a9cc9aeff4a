#pragma once

#include "liblint/jobs/sync/sync.h"
#include "liblint/output/console.h"

namespace maplint {

void write_sync_result(std::string_view map, const SyncResult& result, Console& console);
std::string sync_summary(const SyncCounts& counts, bool only_check);

/// A unified diff with three lines of context. It is short when lines were only added, removed or changed in
/// place.
void write_diff(std::string_view name, bool is_new, std::string_view before, std::string_view after,
                Console& console);

} // namespace maplint
