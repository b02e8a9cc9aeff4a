#pragma once

#include "liblint/analysis/surroundings.h"
#include "libmap/content/map_cfg.h"

namespace maplint {

/// A map's name in mapcycle.txt or mapvote.cfg.
struct ListedMap {
    std::string_view name;
    std::string_view list;
    SourceLocation location;
};

/// A whole server, as `audit` sees it.
struct ServerFacts {
    /// Throws FileError.
    ServerFacts(const Surroundings& surroundings, const std::vector<const Root*>& audited_roots);

    const Surroundings& around;
    /// What lies in the audited roots, where the files of maps do.
    std::vector<const File*> files;
    std::vector<MapCfg> lists;
    std::vector<ListedMap> listed_maps;
};

} // namespace maplint
