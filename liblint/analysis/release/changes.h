#pragma once

#include "liblint/analysis/release/wider_facts.h"
#include "liblint/site/file_cache.h"
#include "liblint/site/map_site.h"

namespace maplint {

struct EarlierRelease : EarlierContent {
    const Game* game = nullptr;
    const FileCache* files = nullptr;
    std::vector<MapSummary> maps; ///< Only of a folder.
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
