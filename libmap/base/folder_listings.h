#pragma once

#include "libmap/base/disk.h"
#include "libmap/base/once_cache.h"

namespace maplint {

/// Lists each folder once. A server's maps/ is large, and is looked in for the game, for the map's own file
/// and as part of a root. Safe to share between threads.
class FolderListings {
public:
    /// In the order of the names. An empty path is the working folder. Throws FileError.
    const std::vector<DiskEntry>& of(const fs::path& folder) const;
    /// The entry of `folder` with that name: as spelt if there is one, else in any case.
    std::optional<fs::path> find(const fs::path& folder, std::string_view name) const;

private:
    OnceCache<std::string, std::vector<DiskEntry>> known_;
};

inline std::optional<fs::path> find_in_folder(const fs::path& folder, std::string_view name) {
    return FolderListings().find(folder, name);
}

} // namespace maplint
