#pragma once

#include "liblint/jobs/session.h"
#include "liblint/jobs/sync/prepare.h"

namespace maplint {

struct SyncCounts {
    std::size_t maps = 0;
    std::size_t changed = 0; ///< Files.
    std::size_t unfinished = 0;
};

using ShowSync = std::function<void(std::string_view map, const SyncResult& result)>;

/// Writes the files of each map, and then calls `show` for it.
SyncCounts sync_maps(Session& session, const SyncOptions& options, bool with_campaign, const ShowSync& show);

} // namespace maplint
