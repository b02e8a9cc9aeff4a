#pragma once

#include "libbsp/fingerprint.h"
#include "liblint/analysis/package_listing.h"
#include "libmap/base/disk.h"
#include "libmap/content/memory_content.h"

namespace maplint {

/// An archive in memory, with only those bytes of each file that a check reads.
struct Package {
    PackageListing listing;
    std::unique_ptr<MemoryContent> content;
    std::map<std::string, Fingerprint> fingerprints; ///< By path.
};

/// Of a file that is not held, only the size is kept. A .cfg is always held.
struct PackageReading {
    bool holds_maps = true;
    bool holds_other_files = true;
    bool takes_fingerprints = false;
};

bool is_archive_name(std::string_view name);

/// Unpacks nothing to disk. Throws FileError.
Package read_package(const fs::path& path, const PackageReading& reading = {});

} // namespace maplint
