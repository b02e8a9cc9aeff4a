#pragma once

#include "liblint/analysis/release/wider_facts.h"
#include "liblint/site/file_cache.h"

namespace maplint {

/// What players or a server have already: an archive, or content folders.
struct EarlierRelease {
    std::string name;
    std::vector<const Root*> roots;
    const FileCache* files = nullptr;
    /// A folder may be a server's, with many files that never were part of this release.
    bool is_folder = false;
    std::vector<MapSummary> maps; ///< Only of a folder.

    /// Throws FileError when it is not known whether there is such a file.
    const File* find(std::string_view path) const;
};

struct NewRelease {
    std::span<const MapSummary> maps;
    PackList more_files; ///< What it holds, needed or not.
    bool all_maps_were_read = true;
};

struct ChangedFile {
    const File* file = nullptr;
    bool is_download = false;
    /// The maps of the earlier folder that need it, and that the new release does not bring.
    std::vector<std::string> other_maps;
};

/// How a release differs from an earlier one.
struct Changes {
    std::string against;
    PackList added;
    std::map<std::string, ChangedFile> changed;
    std::size_t same = 0;
    /// None when it is not known all that the new release needs.
    std::optional<std::vector<std::string>> no_longer_needed;

    /// What turns the earlier release into the new one.
    PackList patch() const;
};

/// Throws FileError.
Changes find_changes(const EarlierRelease& earlier, const NewRelease& release);

} // namespace maplint
