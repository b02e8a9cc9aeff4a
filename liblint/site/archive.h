#pragma once

#include "libbsp/fingerprint.h"
#include "libgame/game.h"
#include "liblint/site/archive_listing.h"
#include "libmap/base/disk.h"
#include "libmap/content/memory_content.h"

#include <functional>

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

/// Reads a file that can be read only once, from start to end, and keeps what a check will ask for: the
/// headers and tables of a model, sprite, sound or WAD, the lumps of a map without its pixels, and all of a
/// text file.
HeldFile hold_needed_ranges(const std::string& path, std::uint64_t claimed_size,
                            const std::function<std::string_view()>& read);

/// Whether `hold_needed_ranges` keeps all of such a file.
bool is_held_whole(const std::string& path, std::uint64_t size);

} // namespace maplint
