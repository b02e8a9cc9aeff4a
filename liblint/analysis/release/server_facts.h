#pragma once

#include "liblint/site/file_cache.h"
#include "liblint/site/layout.h"
#include "libmap/content/map_cfg.h"

namespace maplint {

/// A map's name in the map cycle or the vote list.
struct ListedMap {
    std::string_view name;
    std::string_view list;
    SourceLocation location;
};

/// A whole server, as `audit` sees it.
struct ServerFacts {
    const Layout& layout;
    const FileCache& cache;
    /// What lies in the audited roots, where the files of maps do.
    std::vector<const File*> files;
    /// The lists of maps and plugins, and the default settings.
    std::vector<SideFile> lists;
    std::vector<ListedMap> listed_maps;
    std::unique_ptr<const MapCfg> default_cfg;        ///< Null when there is none.
    std::vector<std::string> plugin_scripts;          ///< The paths of those that the list of plugins loads.
    std::vector<const File*> settings_files;          ///< All that were read for the above.
    std::vector<std::string> unread;                  ///< Words for each of those that could not be.
    std::vector<std::shared_ptr<const Source>> texts; ///< The names above point into these.
};

/// Throws FileError when a list of maps cannot be read.
ServerFacts read_server(const Layout& layout, const FileCache& cache,
                        const std::vector<const Root*>& audited_roots);

} // namespace maplint
