#pragma once

#include "libbsp/fingerprint.h"
#include "liblint/game/game.h"
#include "liblint/site/archive_listing.h"
#include "libmap/base/disk.h"
#include "libmap/content/memory_content.h"

namespace maplint {

/// An archive in memory, with only those bytes of each file that a check reads.
struct HeldArchive {
    ArchiveListing listing;
    std::unique_ptr<MemoryContent> content;
    std::map<std::string, Fingerprint> fingerprints; ///< By path.
};

/// Of a file that is not held, only the size is kept. A .cfg is always held.
struct ArchiveReading {
    bool holds_maps = true;
    bool holds_other_files = true;
    bool takes_fingerprints = false;
};

bool is_archive_name(std::string_view name);

/// Unpacks nothing to disk. Throws FileError.
HeldArchive read_archive(const Game& game, const fs::path& path, const ArchiveReading& reading = {});

} // namespace maplint
